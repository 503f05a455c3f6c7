// Every method on this map, side by side.
import type { Method, Run } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { button, byId, el, grouped } from "../dom.ts";
import { latestOnly, Refusal } from "../engine.ts";
import { METHODS, type Playback } from "./playback.ts";

const STANDINGS = { best: "Best", tied: "Tied", worse: "Worse", missing: "Missed" };

function figures({ visited, looks, result, standing, gaveUp }: Run): HTMLElement[] {
  const className = standing === "best" || standing === "tied" ? "good" : "bad";
  const verdict = el("strong", { className }, `${STANDINGS[standing]}${gaveUp ? ", gave up" : ""}: `);
  return [el("td", {}, grouped(visited)), el("td", {}, grouped(looks)), el("td", {}, verdict, result)];
}

export function setUpCompare(app: App, playback: Playback): void {
  const [panel, body] = [byId<HTMLDetailsElement>("compare-panel"), byId("comparison")];
  const tooLong = (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return [el("td", { colSpan: 3, title: error.message }, "Too long to record")];
  };
  const watch = (method: Method) => {
    playback.choose(method);
    app.board.canvas.scrollIntoView({ block: "nearest" });
  };
  const fill = latestOnly(async () => {
    body.replaceChildren();
    for (const [method, name] of Object.entries(METHODS) as [Method, string][]) {
      if (!panel.open || !app.solved) return;
      const cells = await app.engine.ask(`Comparing: ${name}`, "compare", method).then(figures, tooLong);
      // The button is for the keyboard. Its click reaches the row, as a click anywhere else in it does.
      body.append(
        el(
          "tr",
          { onclick: () => watch(method) },
          el(
            "th",
            { scope: "row" },
            button(name, () => {}, "plain"),
          ),
          ...cells,
        ),
      );
    }
  });
  panel.addEventListener("toggle", () => app.attempt(fill));
  app.on("shown", fill);
}
