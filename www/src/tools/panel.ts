// A folded tool that draws on the map while it is open. Only one such tool has the map at a time.
import type { App } from "../app.ts";
import { byId } from "../dom.ts";

/** `refresh` runs when the tool opens, and whenever the map changes while it is open. */
export function toolPanel(app: App, id: string, refresh: () => unknown): HTMLDetailsElement {
  const panel = byId<HTMLDetailsElement>(id);
  let hasMap = false;
  panel.addEventListener("toggle", () =>
    app.attempt(async () => {
      const wasChanged = panel.open !== hasMap;
      hasMap = panel.open;
      if (panel.open) app.emit("claimed", id);
      if (!wasChanged || !app.solved) return;
      await app.engine.ask("Clearing", "clear");
      if (panel.open) await refresh();
    }),
  );
  app.on("claimed", (tool) => {
    if (tool !== id) panel.open = hasMap = false;
  });
  app.on("shown", () => panel.open && refresh());
  return panel;
}
