// Many routes on one map. The module takes and gives plain numbers, since making objects is quicker from this side.
import { RawGrid } from "../pkg/mazemole.js";
import { checkReady, memoryAsNumbers } from "./ready.js";

/** @typedef {import("../pkg/mazemole.js").Cell} Cell */

/**
 * Anything but a number becomes NaN, which the module refuses.
 * @param {unknown} value
 */
const number = (value) => (typeof value === "number" ? value : Number.NaN);

class Path {
  /** @param {number} address where the module left the cost, the steps, the number of corners and the corners */
  constructor(address) {
    const numbers = memoryAsNumbers();
    const first = address / Float64Array.BYTES_PER_ELEMENT;
    // `| 0` keeps the numbers small integers, which need no memory of their own.
    const whole = (/** @type {number} */ at) => (numbers[first + at] ?? 0) | 0;
    this.cost = numbers[first];
    this.steps = whole(1);
    /** @type {Cell[]} */
    this.corners = new Array(whole(2));
    for (let at = 0; at < this.corners.length; at++)
      this.corners[at] = { row: whole(3 + 2 * at), col: whole(4 + 2 * at) };
  }

  cells() {
    let { row, col } = /** @type {Cell} */ (this.corners[0]);
    const cells = [{ row, col }];
    for (const corner of this.corners) {
      while (row !== corner.row || col !== corner.col) {
        row += Math.sign(corner.row - row);
        col += Math.sign(corner.col - col);
        cells.push({ row, col });
      }
    }
    return cells;
  }
}

export class Grid {
  /** @type {RawGrid | undefined} */
  #raw;

  /** @param {import("../pkg/mazemole.js").Input} input @param {import("../pkg/mazemole.js").Options} [options] */
  constructor(input, options) {
    checkReady();
    this.#raw = new RawGrid(input, options);
    this.rows = this.#raw.rows();
    this.cols = this.#raw.cols();
  }

  get #live() {
    if (this.#raw) return this.#raw;
    const error = new Error("This Grid has been freed. Make a new one.");
    throw Object.assign(error, { code: "bad-option", choices: [] });
  }

  /** @param {Cell} start @param {Cell} goal */
  path(start, goal) {
    const address = this.#live.path(number(start?.row), number(start?.col), number(goal?.row), number(goal?.col));
    return address ? new Path(address) : undefined;
  }

  /** @param {Cell | readonly Cell[]} from */
  distances(from) {
    const cells = Array.isArray(from) ? from : [from];
    return this.#live.distances(Array.from(cells).flatMap((cell) => [number(cell?.row), number(cell?.col)]));
  }

  /** @param {Cell} cell @param {import("../pkg/mazemole.js").Role} role */
  set(cell, role) {
    this.#live.set(number(cell?.row), number(cell?.col), role);
  }

  free() {
    this.#raw?.free();
    this.#raw = undefined;
  }
}
