// Walking a route on the map, by arrow keys or a finger.
import type { Cell } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { byId, isTyping } from "../dom.ts";
import { type Pointer, WAYS, type Way } from "../pointer.ts";

export class Walk {
  /** The ways walked so far, while the user is walking. */
  private ways: Way[] | undefined;
  private readonly toggle = byId("walk");

  /** `onWalked` hears the moves so far after each change, and undefined when the user ends the walk. */
  constructor(
    private readonly app: App,
    private readonly pointer: Pointer,
    private readonly onWalked: (moves: string | undefined) => void,
  ) {
    // A press on the map either walks or draws, so each turns the other off.
    const draw = byId("draw");
    draw.addEventListener("click", () => draw.ariaPressed === "false" && this.stop(), { capture: true });
    this.toggle.onclick = () => {
      if (this.ways) {
        this.stop();
        return onWalked(undefined);
      }
      if (draw.ariaPressed === "true") draw.click();
      [this.ways, this.toggle.ariaPressed] = [[], "true"];
      app.board.canvas.focus();
      this.tell([]);
    };
    addEventListener("keydown", (event) => this.takeBack(event), { capture: true });
    app.on("opening", () => this.stop());
    pointer.handlers.push({
      arrow: (way) => {
        if (this.step(way, true)) app.board.reveal(this.here());
        return this.isOn;
      },
      press: (at) => {
        this.approach(at);
        return this.ways && { move: (to) => this.approach(to), end() {} };
      },
    });
  }

  get isOn(): boolean {
    return this.ways !== undefined;
  }

  stop(): void {
    if (!this.ways) return;
    [this.ways, this.toggle.ariaPressed, this.app.board.progress] = [undefined, "false", Number.POSITIVE_INFINITY];
    this.app.board.redraw();
  }

  private here(): Cell {
    return (this.ways ?? []).reduce(
      ({ row, col }, way) => ({ row: row + way.down, col: col + way.right }),
      this.app.solved?.answer.start ?? this.pointer.home,
    );
  }

  private tell(ways: Way[]): void {
    this.onWalked(ways.map(({ letter }) => letter).join(this.app.solved?.rules.diagonals === "none" ? "" : " "));
  }

  /** Going back the way one came takes the last move back. A key may walk into a wall, but a finger just stops. */
  private step(way: Way, mayBump: boolean): boolean {
    const { ways } = this;
    if (!ways) return false;
    const [last, { row, col }] = [ways.at(-1), this.here()];
    const isBack = last !== undefined && last.down === -way.down && last.right === -way.right;
    const bumps = !isBack && !this.app.board.stage.allows(row, col, way.down, way.right);
    if (bumps && !mayBump) return false;
    if (isBack) ways.pop();
    else if (!bumps) ways.push(way);
    this.tell(bumps ? [...ways, way] : ways);
    return true;
  }

  private approach(point: Point): void {
    const target = this.app.board.cellAt(point);
    for (let isMoving = this.isOn; target && isMoving; ) {
      const { row, col } = this.here();
      const gain = (way: Way) => way.down * (target.row - row) + way.right * (target.col - col);
      const nearer = Object.values(WAYS).filter((way) => gain(way) > 0);
      isMoving = nearer.sort((a, b) => gain(b) - gain(a)).some((way) => this.step(way, false));
    }
  }

  /** While walking, undo takes back a move and not the map. */
  private takeBack(event: KeyboardEvent): void {
    if (!this.ways || !(event.ctrlKey || event.metaKey) || event.key !== "z" || isTyping(event)) return;
    event.stopPropagation();
    event.preventDefault();
    this.ways.pop();
    this.tell(this.ways);
  }
}
