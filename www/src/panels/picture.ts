// The controls for a map that came from a picture.
import type { App } from "../app.ts";
import { isPicture } from "../doc.ts";
import { byId, field } from "../dom.ts";

/** The picture is only a guide under the map, so a large one is shrunk to keep frames quick. */
const WIDEST = 1600;

export function setUpPicture(app: App): void {
  const form = byId<HTMLFormElement>("picture");
  const [threshold, invert, overlay] = [field(form, "threshold"), field(form, "invert"), field(form, "overlay")];

  const showOverlay = async () => {
    const [{ source }, { tracing }] = [app.doc, app.summary];
    app.board.picture = undefined;
    if (overlay.checked && tracing && app.board.rows > 0 && source.type === "file") {
      const full = await createImageBitmap(source.blob);
      const shrink = Math.min(1, WIDEST / full.width);
      const bitmap =
        shrink < 1 ? await createImageBitmap(full, { resizeWidth: WIDEST, resizeQuality: "medium" }) : full;
      if (app.summary.tracing === tracing)
        app.board.picture = { bitmap, frame: tracing.frame.map((length) => length * shrink) };
    }
    app.board.redraw();
  };

  threshold.onchange = () => app.change({ threshold: threshold.valueAsNumber });
  invert.onchange = () => app.change({ invert: invert.checked });
  overlay.onchange = () => app.attempt(showOverlay);
  app.on("opening", () => {
    app.board.picture = undefined;
  });
  app.on("shown", (cause) => {
    const { tracing } = app.summary;
    form.hidden = !tracing || !isPicture(app.doc.source);
    if (tracing) {
      threshold.valueAsNumber = app.doc.options.threshold ?? (tracing.threshold || 128);
      invert.checked = app.doc.options.invert ?? tracing.invert;
      if (cause === "opened" || cause === "recalled") overlay.checked = tracing.freeform;
    }
    return showOverlay();
  });
}
