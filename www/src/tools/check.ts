// Check my answer: a claim typed in the box, or walked on the map.
import type { Cell } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { button, byId, capital, el } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import { type Pointer, WAYS, type Way } from "../pointer.ts";
import { toolPanel } from "./panel.ts";

export function setUpCheck(app: App, pointer: Pointer): void {
  const [claim, verdict, walk] = [byId<HTMLTextAreaElement>("claim"), byId("verdict"), byId("walk")];
  /** The ways walked so far, while the user is walking. */
  let walked: Way[] | undefined;

  const judge = latestOnly(async () => {
    if (!app.solved) return verdict.replaceChildren();
    if (!claim.value.trim() && !walked) {
      verdict.replaceChildren();
      return app.engine.ask("Clearing", "clear");
    }
    const { judgement, marked } = await app.engine.ask("Checking", "check", claim.value);
    const className = judgement.verdict === "best" || judgement.verdict === "tied" ? "good" : "bad";
    const show = marked ? [button("Show me", () => app.board.closeIn(marked), "plain")] : [];
    verdict.replaceChildren(
      el("strong", { className }, `${capital(judgement.verdict)}. `),
      `${judgement.text} `,
      ...show,
    );
    // The best route would give the game away until the walk is over.
    const isUnderWay = walked && (judgement.verdict === "unfinished" || judgement.verdict === "illegal");
    app.board.progress = isUnderWay ? undefined : Number.POSITIVE_INFINITY;
  });
  const refresh = () => app.attempt(judge, (message) => verdict.replaceChildren(message));
  const panel = toolPanel(app, "check-panel", refresh);

  const setWalking = (isWalking: boolean) => {
    if (walked && !isWalking) app.board.progress = Number.POSITIVE_INFINITY;
    walked = isWalking ? [] : undefined;
    walk.ariaPressed = String(isWalking);
    app.board.redraw();
  };
  const here = (): Cell =>
    (walked ?? []).reduce(
      ({ row, col }, way) => ({ row: row + way.down, col: col + way.right }),
      app.solved?.answer.start ?? pointer.home,
    );

  /** Going back the way one came takes the last move back. A key may walk into a wall, but a finger just stops. */
  const step = (way: Way, mayBump: boolean): boolean => {
    if (!walked) return false;
    const last = walked.at(-1);
    const isBack = last !== undefined && last.down === -way.down && last.right === -way.right;
    const { row, col } = here();
    if (isBack) walked.pop();
    else if (app.board.stage.allows(row, col, way.down, way.right)) walked.push(way);
    else if (!mayBump) return false;
    const hasBumped = !isBack && here().row === row && here().col === col;
    claim.value = [...walked, ...(hasBumped ? [way] : [])]
      .map(({ letter }) => letter)
      .join(app.solved?.rules.diagonals === "none" ? "" : " ");
    refresh();
    return true;
  };
  const walkTowards = (point: Point) => {
    const target = app.board.cellAt(point);
    for (let isMoving = true; target && isMoving; ) {
      const gain = (way: Way) => way.down * (target.row - here().row) + way.right * (target.col - here().col);
      const nearer = Object.values(WAYS).filter((way) => gain(way) > 0);
      isMoving = nearer.sort((a, b) => gain(b) - gain(a)).some((way) => step(way, false));
    }
  };

  claim.oninput = () => {
    setWalking(false);
    refresh();
  };
  walk.onclick = () => {
    setWalking(!walked);
    if (walked) {
      claim.value = "";
      app.board.canvas.focus();
    }
    refresh();
  };
  panel.addEventListener("toggle", () => setWalking(false));
  app.on("opening", () => setWalking(false));
  pointer.handlers.push({
    arrow(way) {
      if (step(way, true)) app.board.reveal(here());
      return walked !== undefined;
    },
    press(at) {
      if (walked) walkTowards(at);
      return walked && { move: walkTowards, end() {} };
    },
  });
}
