// Check my answer: a claim typed in the box, or walked on the map.
import type { Cell } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { button, byId, capital, el, isTyping } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import type { Pointer } from "../pointer.ts";
import { toolPanel } from "./panel.ts";
import { Walk } from "./walk.ts";

/** Unbroken moves, after whatever a judge asks for before them. */
const PLAIN_MOVES = /^(\s*(?:yes\s+)?(?:\d+\s+)?)[dlru]+\s*$/i;

export function setUpCheck(app: App, pointer: Pointer): void {
  const [claim, verdict] = [byId<HTMLTextAreaElement>("claim"), byId("verdict")];
  const walk = new Walk(app, pointer, (moves) => {
    claim.value = moves ?? claim.value;
    refresh();
  });
  const isIdle = () => !claim.value.trim() && !walk.isOn;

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
    if (isIdle()) {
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
    const isUnderWay = walk.isOn && (judgement.verdict === "unfinished" || judgement.verdict === "illegal");
    app.board.progress = isUnderWay ? undefined : Number.POSITIVE_INFINITY;
  });
  const panel = byId<HTMLDetailsElement>("check-panel");
  const tell = (message: string) => verdict.replaceChildren(message);
  const refresh = toolPanel(app, panel.id, () => app.attempt(judge, tell), isIdle);

  let keepTimer = 0;
  claim.oninput = () => {
    walk.stop();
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
  panel.addEventListener("toggle", () => walk.stop());
  app.on("opening", (cause) => {
    if (cause === "recalled") claim.value = app.doc.claim ?? claim.value;
  });
}
