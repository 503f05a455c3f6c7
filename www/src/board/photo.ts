// The person's own photo: with the route over it, or straightened and laid over the map that was read from it.
import { computed, signal } from "@preact/signals-core";
import type { Tracing } from "../../../pkg/mazemole.js";
import { contextOf, el } from "../dom.ts";
import type { Photo } from "../protocol.ts";
import { mode, photo, puzzle, summary } from "../state/store.ts";
import type { Pane, Point } from "./camera.ts";

type Place = [number, number];
type Context = CanvasRenderingContext2D;

export const INKS = { route: "#f04e30", start: "#1fa463", goal: "#d6472c", doubt: "#b026e0", handle: "#1f6feb" };
/** A tracing's mesh has this many squares each way. */
const MESH = 16;
const STRAIGHTENED_SIDE = 1280;

export const prefersGrid = signal(false);
/** The corners while the person is placing them, in the photo's pixels. */
export const handles = signal<Point[] | undefined>(undefined);
/** The ends while one of them is being dragged. */
export const heldEnds = signal<(Point | undefined)[] | undefined>(undefined);

const pointOf = (place: Place | undefined): Point | undefined => place && { x: place[0], y: place[1] };

/** The start and the goal in the photo, as far as they are known. */
export const ends = computed(() => {
  const line = summary.value?.answer?.line;
  const { startAt, goalAt } = puzzle.value.options;
  return heldEnds.value ?? [pointOf(line?.[0]) ?? startAt, pointOf(line?.at(-1)) ?? goalAt];
});

function trace(context: Context, places: Place[], width: number, ink: string, dashes: number[] = []): void {
  context.beginPath();
  for (const [x, y] of places) context.lineTo(x, y);
  context.setLineDash(dashes);
  for (const [colour, share] of [
    ["#ffffffd0", 1.6],
    [ink, 1],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * share;
    context.stroke();
  }
  context.setLineDash([]);
}

function badge(context: Context, [x, y]: Place, radius: number, ink: string, letter: string): void {
  trace(
    context,
    [
      [x, y],
      [x + 0.01, y],
    ],
    1.5 * radius,
    ink,
  );
  context.fillStyle = "white";
  context.font = `700 ${1.1 * radius}px system-ui, sans-serif`;
  context.fillText(letter, x, y + 0.05 * radius);
}

/** Draws the first `share` of the line's length. The line has only the route's corners, so it cannot count moves. */
function drawRoute(context: Context, line: Place[], share: number, width: number): void {
  let length = 0;
  for (const [index, [x, y]] of line.entries())
    length += Math.hypot(x - (line[index - 1]?.[0] ?? x), y - (line[index - 1]?.[1] ?? y));
  if (share > 0) trace(context, line, width, INKS.route, share < 1 ? [share * length, 2 * length] : []);
}

export function drawPhoto(
  context: Context,
  view: Point & { scale: number },
  density: number,
  progress: number | undefined,
): void {
  const shown = photo.peek();
  if (!shown) return;
  const { answer, tracing } = summary.peek() ?? {};
  const place = ([x, y]: Place): Place => [view.x + x * view.scale, view.y + y * view.scale];
  context.imageSmoothingEnabled = (view.scale * shown.width) / shown.bitmap.width < 4;
  context.drawImage(shown.bitmap, view.x, view.y, shown.width * view.scale, shown.height * view.scale);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });

  const longest = Math.max(shown.width, shown.height) * view.scale;
  const cell = answer && !tracing?.freeform ? longest / Math.max(answer.rows, answer.cols) : longest / 25;
  const width = Math.max(1.5 * density, Math.min(cell * 0.3, longest / 70));
  if (answer?.line && progress !== undefined)
    drawRoute(context, answer.line.map(place), progress / (answer.steps || 1), width);
  if (!answer) for (const doubt of tracing?.doubts ?? []) trace(context, doubt.map(place), 3 * density, INKS.doubt);

  const [start, goal] = ends.peek();
  const radius = Math.max(12 * density, 1.6 * width);
  if (start) badge(context, place([start.x, start.y]), radius, INKS.start, "A");
  if (goal) badge(context, place([goal.x, goal.y]), radius, INKS.goal, "B");
  const corners = handles.peek()?.map(({ x, y }) => place([x, y])) ?? [];
  trace(context, [...corners, ...corners.slice(0, 1)], 1.5 * density, INKS.handle);
  for (const [index, corner] of corners.entries()) badge(context, corner, 14 * density, INKS.handle, `${index + 1}`);
}

export function photoPortrait(progress: number | undefined): HTMLCanvasElement {
  const { bitmap, width } = photo.peek() as Photo;
  // A small picture is enlarged, so that the line and the badges stay sharp.
  const zoom = Math.ceil(900 / Math.max(bitmap.width, bitmap.height));
  const canvas = el("canvas", { width: bitmap.width * zoom, height: bitmap.height * zoom });
  drawPhoto(contextOf(canvas), { x: 0, y: 0, scale: canvas.width / width }, 1, progress);
  return canvas;
}

/** Each square of the mesh is small enough to be straightened by one affine transform. */
function straighten({ bitmap, width, height }: Photo, { mesh }: Tracing): HTMLCanvasElement {
  const canvas = el("canvas", { width: STRAIGHTENED_SIDE, height: STRAIGHTENED_SIDE });
  const context = contextOf(canvas);
  const side = STRAIGHTENED_SIDE / MESH;
  for (let row = 0; row < MESH; row++) {
    for (let col = 0; col < MESH; col++) {
      const node = (down: number, across: number): Place => mesh[(row + down) * (MESH + 1) + col + across] ?? [0, 0];
      const [[x, y], [rightX, rightY], [downX, downY]] = [node(0, 0), node(0, 1), node(1, 0)];
      const { a, b, c, d, e, f } = new DOMMatrix([rightX - x, rightY - y, downX - x, downY - y, x, y]).inverse();
      context.save();
      context.setTransform(side, 0, 0, side, col * side, row * side);
      context.beginPath();
      context.rect(0, 0, 1, 1);
      context.clip();
      context.transform(a, b, c, d, e, f);
      context.drawImage(bitmap, 0, 0, width, height);
      context.restore();
    }
  }
  return canvas;
}

/** Each edit brings a new copy of the same mesh. As text it compares equal, so the photo is not straightened again. */
const meshText = computed(() => summary.value?.tracing?.mesh.join());
const straightened = computed(() => {
  const tracing = meshText.value ? summary.peek()?.tracing : undefined;
  return photo.value && tracing && straighten(photo.value, tracing);
});

/** Shows the photo faintly over its map, so that a wall that was misread stands out, and more strongly in a game. */
export function layPhotoOverMap(context: Context, { x, y, width, height }: Pane): void {
  const picture = straightened.peek();
  if (!picture) return;
  context.save();
  // The photo only darkens what is under it, so the route and the markers keep their colours.
  context.globalCompositeOperation = "multiply";
  context.globalAlpha = mode.peek() === "play" ? 0.8 : 0.35;
  context.drawImage(picture, x, y, width, height);
  context.restore();
}
