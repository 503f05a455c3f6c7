import { expect, test } from "@playwright/test";
import { check, count_routes, Grid, solve, trace } from "mazemole";

const at = (row, col) => ({ row, col });
const ROWS = [
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, 0],
];

function codeOf(work) {
  try {
    work();
  } catch (error) {
    return error instanceof Error && error.code;
  }
}

test("every function takes arrays", () => {
  const cells = ROWS.flat();
  const inputs = [
    ["A#.", ".#.", "..B"],
    ["A#.", ".#.", "..B"].map((row) => [...row]),
    ROWS,
    ROWS.map((row) => Int16Array.from(row)),
    ...[cells, Uint8Array.from(cells), Float32Array.from(cells)].map((cells) => ({ rows: 3, cols: 3, cells })),
  ];
  for (const input of inputs) {
    expect(solve(input).moves).toBe("DDRR");
    expect(check(input, "DDRR").verdict).toBe("best");
    expect(count_routes(input)).toBe("1");
    expect(trace(input).answer.moves).toBe("DDRR");
    expect(new Grid(input).path(at(0, 0), at(0, 2)).steps).toBe(6);
  }
});

test("numbers follow the reader's rules, and every number is a cell", () => {
  const rows = (text) => text.split("/").map((row) => row.split(" ").map(Number));
  expect(solve(rows("1 0/1 1"), { legend: { 0: "wall" } }).moves).toBe("DR");
  expect(solve(rows("0 1/1 0"), { kind: "costs" }).cost).toBe(1);
  expect(solve(rows("1 2/30 4")).cost).toBe(6);
  expect(solve(rows("1 -1/3 4"), { legend: { "-1": "wall" } }).cost).toBe(7);
  expect(solve(rows("1 Infinity/3 4")).cost).toBe(7);
  expect(new Grid(rows("Infinity Infinity/3 4")).path(at(1, 0), at(1, 1)).cost).toBe(4);
  expect(solve(rows("12/34/56")).cost).toBe(90);
  expect(solve(rows("0 0 0")).moves).toBe("RR");
  // As text, the first row could be a size header, and the 0s an outer wall.
  expect(solve(rows("2 2/11 12/13 14")).rows).toBe(3);
  expect(solve(rows("0 0 0 0/0 1 1 0/0 1 1 0/0 0 0 0")).moves).toBe("DDDRRR");
});

test("bad arrays are coded errors", () => {
  const faults = [
    [[], "empty"],
    [[[]], "empty"],
    [[[0, 0], [0]], "ragged-row"],
    [[[0, 0], "00"], "bad-option"],
    [[0, 0], "bad-option"],
    [[[0, null]], "bad-option"],
    [[[0, 1n]], "bad-option"],
    [[[0, Number.NaN]], "unknown-symbol"],
    [[[3, 4, 1.5]], "bad-cost"],
    [{ rows: 0, cols: 0, cells: new Uint8Array() }, "empty"],
    [{ rows: 2, cols: 2, cells: new Uint8Array(3) }, "bad-option"],
    [{ rows: -1, cols: 1.5, cells: new Uint8Array(3) }, "bad-option"],
    [{ rows: 1e6, cols: 1e6, cells: new Uint8Array(3) }, "too-large"],
  ];
  for (const [input, code] of faults) {
    expect([codeOf(() => solve(input)), codeOf(() => new Grid(input))]).toEqual([code, code]);
  }
});

test("a grid gives paths and distances, and sees each change", () => {
  const grid = new Grid(ROWS);
  const path = grid.path(at(0, 0), at(0, 2));
  expect({ ...path }).toEqual({ cost: 6, steps: 6, corners: [at(0, 0), at(2, 0), at(2, 2), at(0, 2)] });
  expect(path.cells()).toEqual([at(0, 0), at(1, 0), at(2, 0), at(2, 1), at(2, 2), at(1, 2), at(0, 2)]);
  expect(grid.path(at(1, 0), at(1, 0)).cells()).toEqual([at(1, 0)]);
  expect(grid.path(at(0, 0), at(0, 1))).toBeUndefined();
  expect(grid.distances([at(0, 0), at(0, 2)])).toEqual(Float64Array.of(0, Infinity, 0, 1, Infinity, 1, 2, 3, 2));

  grid.set(at(2, 1), "wall");
  expect(grid.path(at(0, 0), at(0, 2))).toBeUndefined();
  expect(grid.distances(at(0, 0))[2]).toBe(Infinity);
  grid.set(at(0, 1), "floor");
  expect(grid.path(at(0, 0), at(0, 2)).steps).toBe(2);
});

test("a grid needs no ends, and takes diagonals with costs", () => {
  expect(new Grid(["#..", "..#"]).path(at(0, 2), at(1, 0)).steps).toBe(3);
  expect(new Grid(["#.#.#", "....#", "#.###"]).path(at(0, 3), at(2, 1)).steps).toBe(4);
  expect(new Grid(["00000", "01110", "00000"]).path(at(1, 0), at(1, 4)).steps).toBe(6);
  const grid = new Grid(["19", "93"], { diagonals: "octile" });
  expect(grid.path(at(0, 0), at(1, 1)).cost).toBeCloseTo(3 * Math.SQRT2, 12);
  grid.set(at(0, 1), 0);
  expect(grid.path(at(0, 0), at(1, 1)).cost).toBe(3);
});

test("a grid's faults are coded errors, and it works afterwards", () => {
  const grid = new Grid(ROWS);
  for (const cell of [at(3, 0), at(0, -1), at(0.5, 0), at(2 ** 32, 0), at("0", 0), [0, 0], null, undefined]) {
    const calls = [() => grid.path(cell, at(0, 0)), () => grid.distances(cell), () => grid.set(cell, "wall")];
    expect(calls.map(codeOf)).toEqual(["bad-end", "bad-end", "bad-end"]);
  }
  for (const role of [5, -1, "lava", "start", null]) expect(codeOf(() => grid.set(at(0, 0), role))).toBe("bad-option");
  expect(codeOf(() => new Grid(ROWS, { slide: true }))).toBe("bad-option");
  expect(grid.path(at(0, 0), at(2, 2)).steps).toBe(4);

  grid.free();
  grid.free();
  const calls = [() => grid.path(at(0, 0), at(0, 0)), () => grid.distances([]), () => grid.set(at(0, 0), "wall")];
  expect(calls.map(codeOf)).toEqual(["bad-option", "bad-option", "bad-option"]);
});

test("paths are right after the module's memory has grown, and earlier ones stay as they were", () => {
  const grid = new Grid(["...", ".#.", "..."]);
  const before = grid.path({ row: 0, col: 0 }, { row: 0, col: 2 });
  new Grid({ rows: 4000, cols: 4000, cells: new Uint8Array(16_000_000) }).free();
  const after = grid.path({ row: 2, col: 2 }, { row: 2, col: 1 });
  expect([before, after].map(({ corners }) => corners.map(({ row, col }) => `${row},${col}`).join(" "))).toEqual([
    "0,0 0,2",
    "2,2 2,1",
  ]);
});
