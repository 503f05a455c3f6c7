// Drawing on the map, dragging its ends, and undo. The board changes at once, and the route follows from the worker.
import type { End, Kind, Role } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { textSource } from "../doc.ts";
import { byId, capital, isTyping, refill, segment } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import { centre, type Pointer, type Stroke } from "../pointer.ts";

type Brush = Exclude<Role, number> | "cost";

const BRUSHES: Record<Kind, Brush[]> = {
  maze: ["wall", "floor", "start", "goal"],
  mole: ["rock", "earth", "tunnel", "oil", "start", "goal"],
  costs: ["wall", "cost", "start", "goal"],
};
/** On a larger map the route follows when the stroke ends, since copying the map for each move would stall the page. */
const LIVE_CELLS = 2_000_000;

function setUpUndo(app: App): void {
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

/** Makes strokes, and turns each finished one into a new document. */
function pen(app: App): (role: Role, from: Point) => Stroke {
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
    const { text, keepsSymbols } = await engine.ask("Writing the map", "rewrite");
    const kept = keepsSymbols ? { ...options, start: undefined, goal: undefined } : {};
    app.settle({ source: textSource(text, "Your drawing"), options: kept });
    if (!keepsSymbols) app.answer({ solved: summary.solved });
    app.emit("shown", "drawn");
  });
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
        app.attempt(follow);
      },
    };
  };
}

export function setUpDrawing(app: App, pointer: Pointer): void {
  const { board } = app;
  const [toggle, brushes, cost] = [byId("draw"), byId("brushes"), byId<HTMLInputElement>("brush-cost")];
  const begin = pen(app);
  let brush: Brush = "wall";
  const isOn = () => toggle.ariaPressed === "true" && app.solved !== undefined;
  const role = (): Role => (brush === "cost" ? Math.min(Math.max(Math.round(cost.valueAsNumber) || 0, 0), 1e6) : brush);

  const showBrushes = () => {
    const names = BRUSHES[app.solved?.answer.kind ?? "maze"];
    if (!names.includes(brush)) brush = names[0] ?? "wall";
    const pick = (name: Brush) => () => {
      brush = name;
      showBrushes();
    };
    refill(
      brushes,
      names.map((name) => segment("brush", capital(name), name === brush, pick(name))),
    );
    brushes.hidden = !isOn();
    cost.hidden = !isOn() || brush !== "cost";
    board.canvas.classList.toggle("pointing", isOn());
  };
  toggle.onclick = () => {
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    showBrushes();
  };
  app.on("shown", (cause) => {
    if (cause === "opened" && app.doc.source.type === "blank") toggle.ariaPressed = "true";
    showBrushes();
  });

  const dab = (at: Point) => {
    const stroke = begin(role(), at);
    stroke.move(at);
    return stroke;
  };
  pointer.handlers.push({
    press(at) {
      const end = app.solved && board.stage.endNear(at.x, at.y, Math.max(0.5, 11 / board.scale));
      if (end) return begin(end, at);
      return isOn() ? dab(at) : undefined;
    },
    choose(at) {
      if (isOn()) dab(at).end();
      return isOn();
    },
    /** Shift with an arrow paints the next cell, or between thin walls, that side of this one. */
    arrow({ down, right }, withShift) {
      if (!isOn() || !withShift) return false;
      const { x, y } = centre(board.cursor ?? pointer.home);
      const isFencing = app.solved?.isThin === true && brush !== "start" && brush !== "goal";
      const reach = isFencing ? 0.45 : 1;
      dab({ x: x + right * reach, y: y + down * reach }).end();
      return isFencing;
    },
  });
  setUpUndo(app);
}
