// Mouse, finger and keyboard on the canvas. Tools say what they want of each, and the first to want it gets it.
import type { Cell } from "../../pkg/mazemole.js";
import type { Board, Point } from "./board.ts";
import { byId } from "./dom.ts";
import { setUpGestures } from "./gestures.ts";

export interface Stroke {
  move(to: Point): void;
  end(): void;
}

export interface Way {
  letter: string;
  down: number;
  right: number;
}

export interface Handler {
  /** A press, which becomes a stroke instead of a pan if this gives one. */
  press?(at: Point): Stroke | undefined;
  /** A click, a tap, or Enter on the cursor. True if it was used. */
  choose?(at: Point): boolean;
  /** An arrow key. True if it was used, and the cursor is not to move. */
  arrow?(way: Way, withShift: boolean): boolean;
  point?(cell: Cell): void;
}

export const WAYS = {
  ArrowDown: { letter: "D", down: 1, right: 0 },
  ArrowLeft: { letter: "L", down: 0, right: -1 },
  ArrowRight: { letter: "R", down: 0, right: 1 },
  ArrowUp: { letter: "U", down: -1, right: 0 },
} satisfies Record<string, Way>;

export const centre = ({ row, col }: Cell): Point => ({ x: col + 0.5, y: row + 0.5 });

export class Pointer {
  readonly handlers: Handler[] = [];
  /** Where the keyboard's cursor first appears. */
  home: Cell = { row: 0, col: 0 };
  private stroke: Stroke | undefined;

  constructor(private readonly board: Board) {
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => {
      // A second finger makes it a pinch.
      this.endStroke();
      if (!event.isPrimary || event.button !== 0) return;
      for (const handler of this.handlers) this.stroke ??= handler.press?.(board.pointAt(event));
      board.isStroking = this.stroke !== undefined;
      this.name(board.cellAt(board.pointAt(event)));
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      if (event.buttons === 0) this.endStroke();
      this.stroke?.move(board.pointAt(event));
      if (event.buttons === 0 || this.stroke) this.name(board.cellAt(board.pointAt(event)));
    });
    for (const ending of ["pointerup", "pointercancel", "lostpointercapture"])
      canvas.addEventListener(ending, () => this.endStroke());
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.name(undefined));
    setUpGestures(board, (at) => this.choose(at));
    canvas.addEventListener("keydown", (event) => this.key(event) && event.preventDefault());
    canvas.addEventListener("blur", () => this.moveCursor(undefined));
  }

  moveCursor(cell: Cell | undefined): void {
    this.board.cursor = cell;
    this.board.redraw();
    if (cell) this.board.reveal(cell);
    this.name(cell);
  }

  name(cell: Cell | undefined): void {
    const words = (cell && this.board.stage.describe(cell.row, cell.col)) ?? "";
    if (words === byId("readout").textContent) return;
    byId("readout").textContent = words;
    if (cell) for (const handler of this.handlers) handler.point?.(cell);
  }

  private choose(at: Point): void {
    this.handlers.some((handler) => handler.choose?.(at));
  }

  private endStroke(): void {
    const stroke = this.stroke;
    [this.stroke, this.board.isStroking] = [undefined, false];
    stroke?.end();
  }

  private key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { board } = this;
    const way: Way | undefined = WAYS[key as keyof typeof WAYS];
    if (ctrlKey || metaKey || altKey) return false;
    if (way) {
      if (this.handlers.some((handler) => handler.arrow?.(way, shiftKey))) return true;
      const { x, y } = centre(board.cursor ?? this.home);
      this.moveCursor(board.cellAt({ x: x + way.right, y: y + way.down }) ?? board.cursor ?? this.home);
    } else if (key === "Enter" || key === " ") {
      this.moveCursor(board.cursor ?? this.home);
      this.choose(centre(board.cursor ?? this.home));
    } else if (key === "+" || key === "=" || key === "-") board.zoomBy(key === "-" ? 1 / 1.6 : 1.6);
    else if (key === "0") board.fit();
    else return false;
    return true;
  }
}
