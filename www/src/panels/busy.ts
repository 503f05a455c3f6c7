// Progress, and the way out of long work. Quick work shows nothing at all.
import type { App } from "../app.ts";
import { byId } from "../dom.ts";

const PATIENCE_MS = 250;

export function setUpBusy(app: App): void {
  const panel = byId("busy");
  let [timer, began, doing] = [0, 0, ""];
  const tick = () => {
    panel.hidden = false;
    byId("busy-text").textContent = `${doing}… ${Math.round((performance.now() - began) / 1000)} s`;
    if (app.solved) return;
    // The map before must not pass for this one.
    app.board.canvas.classList.add("stale");
    byId("answer").replaceChildren();
  };
  app.engine.onBusy = (activity) => {
    if (activity === undefined) {
      clearInterval(timer);
      [timer, panel.hidden] = [0, true];
      return;
    }
    doing = activity;
    if (!timer) [timer, began] = [setInterval(tick, PATIENCE_MS), performance.now()];
  };
  app.on("shown", () => app.board.canvas.classList.remove("stale"));

  byId("cancel").onclick = () => {
    app.engine.cancel();
    app.emit("claimed", "nobody");
    if (app.isShown) return;
    app.fail({ code: "empty", message: "Stopped. Your map is kept.", choices: [{ label: "Try again", options: {} }] });
  };
}
