// Check my answer: a claim typed in the box, or walked on the map.
import type { Cell } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { button, byId, capital, el, isTyping } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import { type Pointer, WAYS, type Way } from "../pointer.ts";
import { toolPanel } from "./panel.ts";

/** Unbroken moves, after whatever a judge asks for before them. */
const PLAIN_MOVES = /^(\s*(?:yes\s+)?(?:\d+\s+)?)[dlru]+\s*$/i;

export function setUpCheck(app: App, pointer: Pointer): void {
  const [claim, verdict, walk, draw] = [
    byId<HTMLTextAreaElement>("claim"),
    byId("verdict"),
    byId("walk"),
    byId("draw"),
  ];
  /** The ways walked so far, while the user is walking. */
  let walked: Way[] | undefined;

  /** Goes to a move on the map, and in the box too if the claim is plain letters. */
  const showMove = (at: number, cell: Cell) => {
    const first = PLAIN_MOVES.exec(claim.value)?.[1]?.length;
    if (first !== undefined) {
      claim.setSelectionRange(first + at - 1, first + at);
      claim.focus();
    }
    app.board.closeIn(cell);
  };
  const judge = latestOnly(async () => {
    if (!app.solved) return verdict.replaceChildren();
    if (!claim.value.trim() && !walked) {
      verdict.replaceChildren();
      return app.engine.ask("Clearing", "clear");
    }
    const { judgement, marked } = await app.engine.ask("Checking", "check", claim.value);
    const className = judgement.verdict === "best" || judgement.verdict === "tied" ? "good" : "bad";
    const show = marked ? [button("Show me", () => showMove(...marked), "plain")] : [];
    verdict.replaceChildren(
      el("strong", { className }, `${capital(judgement.verdict)}. `),
      `${judgement.text} `,
      ...show,
    );
    // The best route would give the game away until the walk is over.
    const isUnderWay = walked && (judgement.verdict === "unfinished" || judgement.verdict === "illegal");
    app.board.progress = isUnderWay ? undefined : Number.POSITIVE_INFINITY;
  });
  const panel = byId<HTMLDetailsElement>("check-panel");
  const tell = (message: string) => verdict.replaceChildren(message);
  const refresh = toolPanel(
    app,
    panel.id,
    () => app.attempt(judge, tell),
    () => !claim.value.trim() && !walked,
  );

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

  const write = (ways: Way[]) => {
    claim.value = ways.map(({ letter }) => letter).join(app.solved?.rules.diagonals === "none" ? "" : " ");
    refresh();
  };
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
    write([...walked, ...(hasBumped ? [way] : [])]);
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

  let keepTimer = 0;
  claim.oninput = () => {
    setWalking(false);
    refresh();
    clearTimeout(keepTimer);
    keepTimer = setTimeout(() => app.annotate({ claim: claim.value }), 200);
  };
  // Moves pasted anywhere while the panel is open are a claim, and no new map.
  const takePaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!panel.open || isTyping(event) || !PLAIN_MOVES.test(text)) return;
    event.stopPropagation();
    claim.value = text;
    claim.dispatchEvent(new Event("input"));
  };
  addEventListener("paste", takePaste, { capture: true });
  walk.onclick = () => {
    setWalking(!walked);
    if (walked) {
      claim.value = "";
      if (draw.ariaPressed === "true") draw.click();
      app.board.canvas.focus();
    }
    refresh();
  };
  draw.addEventListener("click", () => draw.ariaPressed === "false" && setWalking(false), { capture: true });
  // While walking, undo takes back a move and not the map.
  const takeBack = (event: KeyboardEvent) => {
    if (!walked || !(event.ctrlKey || event.metaKey) || event.key !== "z" || isTyping(event)) return;
    event.stopPropagation();
    event.preventDefault();
    walked.pop();
    write(walked);
  };
  addEventListener("keydown", takeBack, { capture: true });
  panel.addEventListener("toggle", () => setWalking(false));
  app.on("opening", (cause) => {
    setWalking(false);
    if (cause === "recalled") claim.value = app.doc.claim ?? claim.value;
  });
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
