// Strokes. The board changes at once, and the route follows from the worker.
import type { End, Role } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { textSource } from "../doc.ts";
import { latestOnly, Refusal } from "../engine.ts";
import { toast } from "../notices.ts";
import type { Stroke } from "../pointer.ts";

/** On a larger map the route follows when the stroke ends, since copying the map for each move would stall the page. */
const LIVE_CELLS = 2_000_000;

/** Makes strokes, and turns each finished one into a new document. */
export function pen(app: App): (role: Role, from: Point) => Stroke {
  const { board, engine } = app;
  /** What the strokes since the last document have changed: just one end, or more. */
  let changed: End | "cells" | undefined;
  let isDown = false;

  const follow = latestOnly(async () => {
    const packed = changed && board.stage.pack();
    if (!packed) return;
    const [isFinal, before] = [!isDown, app.solved];
    const summary = await engine.ask("Solving", "adopt", packed);
    if (!before || !summary.solved) return;
    board.progress = Number.POSITIVE_INFINITY;
    app.answer({ ...app.summary, solved: { ...before, answer: summary.solved.answer } });
    if (!isFinal || isDown) return;

    const [end, { source, options }] = [changed, app.doc];
    changed = undefined;
    // A picture or a recipe stays what it is when only an end has moved.
    if ((end === "start" || end === "goal") && (source.type === "file" || source.type === "recipe")) {
      return app.change({ start: summary.solved.answer.start, goal: summary.solved.answer.goal });
    }
    const { text, keepsSymbols } = await engine.ask("Writing the map", "rewrite").catch((error: unknown) => {
      if (app.isShown && app.doc.source === source) changed = "cells";
      throw error;
    });
    const kept = keepsSymbols ? { ...options, start: undefined, goal: undefined } : {};
    app.settle({ source: textSource(text, "Your drawing"), options: kept });
    if (!keepsSymbols) app.answer({ solved: summary.solved });
    app.emit("shown", "drawn");
  });
  /** Only the board holds a stroke until it is followed. A worker that dies gets a second try, and never a silent loss. */
  const finish = async () => {
    try {
      await follow().catch((error: unknown) => (error instanceof Refusal ? follow() : Promise.reject(error)));
    } catch (error) {
      if (!changed) throw error;
      toast("The work stopped, so the last stroke is taken back.");
      app.open(app.doc, "undone");
    }
  };
  app.on("opening", () => {
    changed = undefined;
  });

  return (role, from) => {
    const own = role === "start" || role === "goal" ? role : "cells";
    let last = from;
    isDown = true;
    return {
      move(to) {
        if (!app.isShown) return;
        if (board.stage.stroke(last.x, last.y, to.x, to.y, role)) {
          changed = changed && changed !== own ? "cells" : own;
          board.redraw();
          if (board.rows * board.cols <= LIVE_CELLS) app.attempt(follow);
        }
        last = to;
      },
      end() {
        isDown = false;
        board.stage.release();
        app.attempt(finish);
      },
    };
  };
}
