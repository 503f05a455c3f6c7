// Undo and redo, which go back and forth among whole documents.
import type { App } from "../app.ts";
import { byId, isTyping } from "../dom.ts";

export function setUpUndo(app: App): void {
  const [undo, redo] = [byId<HTMLButtonElement>("undo"), byId<HTMLButtonElement>("redo")];
  undo.onclick = () => app.travel(app.past, app.future);
  redo.onclick = () => app.travel(app.future, app.past);
  const update = () => {
    undo.hidden = redo.hidden = app.past.length + app.future.length === 0;
    [undo.disabled, redo.disabled] = [app.past.length === 0, app.future.length === 0];
  };
  app.on("opening", update);
  app.on("shown", update);
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
}
