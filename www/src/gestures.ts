// Drag to pan, and pinch or scroll to zoom. A library for this would be a twentieth of the page's whole weight.
import type { Board, Point } from "./board.ts";

/** A press that moves less than this many pixels is a click. */
const SLACK = 5;

/** `onTap` hears of a press that ends without having panned, pinched or drawn. */
export function setUpGestures(board: Board, onTap: (at: Point) => void): void {
  const { canvas } = board;
  const pressed = new Map<number, Point>();
  let travelled = 0;

  /** The middle of the pressed pointers, and how far apart they are. */
  const grasp = (): Point & { spread: number } => {
    const [a = { x: 0, y: 0 }, b = a] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, board.pixelAt(event));
    travelled = pressed.size > 1 || board.isStroking || event.button === 1 ? SLACK : 0;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return;
    const before = grasp();
    pressed.set(event.pointerId, board.pixelAt(event));
    const after = grasp();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    if (travelled >= SLACK && !board.isStroking) board.moveView(before, after, after.spread / before.spread);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled < SLACK) onTap(board.pointAt(event));
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch comes as a wheel with Ctrl, in much smaller amounts.
      const rate = (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 0.002 : 0.05) * (event.ctrlKey ? 8 : 1);
      board.moveView(board.pixelAt(event), board.pixelAt(event), 2 ** (-event.deltaY * rate));
    },
    { passive: false },
  );
}
