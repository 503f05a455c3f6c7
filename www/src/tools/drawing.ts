// Drawing on the map and dragging its ends: the brushes, and which presses and keys use them.
import type { Kind, Role } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Point } from "../board.ts";
import { byId, capital, refill, segment } from "../dom.ts";
import { centre, type Pointer } from "../pointer.ts";
import { pen } from "./pen.ts";

type Brush = Exclude<Role, number> | "cost";

const BRUSHES: Record<Kind, Brush[]> = {
  maze: ["wall", "floor", "start", "goal"],
  mole: ["rock", "earth", "tunnel", "oil", "start", "goal"],
  costs: ["wall", "cost", "start", "goal"],
};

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
}
