// A folded tool that draws on the map while it is open. Only one such tool has the map at a time.
import type { App } from "../app.ts";
import { byId } from "../dom.ts";

/**
 * `refresh` runs when the tool opens, and whenever the map changes while it is open. A tool that `isIdle` has nothing
 * to draw yet, and leaves the map to whoever has it. Gives the function that takes the map if need be, and refreshes.
 */
export function toolPanel(app: App, id: string, refresh: () => unknown, isIdle = () => false): () => void {
  const panel = byId<HTMLDetailsElement>(id);
  let hasMap = false;
  const update = () =>
    app.attempt(async () => {
      const hadMap = hasMap;
      hasMap = panel.open && (hadMap || !isIdle());
      if (hasMap && !hadMap) app.emit("claimed", id);
      if (hasMap !== hadMap && app.solved) await app.engine.ask("Clearing", "clear");
      if (hasMap) await refresh();
    });
  panel.addEventListener("toggle", update);
  app.on("claimed", (tool) => {
    if (tool !== id) panel.open = hasMap = false;
  });
  app.on("shown", () => hasMap && refresh());
  return update;
}
