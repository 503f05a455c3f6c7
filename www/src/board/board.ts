// The canvas. Rust paints every frame of the map, and only when something has changed.
import { computed, effect, signal } from "@preact/signals-core";
import { type Cell, type Parcel, Stage } from "../../../pkg/mazemole.js";
import { byId, contextOf, el } from "../dom.ts";
import { MOST_SEARCHES } from "../state/fragment.ts";
import { docId, isMapDark, mode, photo, summary, tool } from "../state/store.ts";
import { Camera, type Pane, type Point, type Size } from "./camera.ts";
import { drawPhoto, layPhotoOverMap, photoPortrait, prefersGrid } from "./photo.ts";

export const END = Number.POSITIVE_INFINITY;
const THUMBNAIL: Size = { width: 128, height: 96 };
/** A pane that no search uses, so that a thumbnail does not disturb what the others have cached. */
const THUMBNAIL_PANE = MOST_SEARCHES;

export const centre = ({ row, col }: Cell): Point => ({ x: col + 0.5, y: row + 0.5 });

class Board {
  readonly canvas = byId<HTMLCanvasElement>("map");
  readonly camera = new Camera(this.canvas, () => this.moved());
  stage = new Stage();
  /** In cells. It is empty where there is no map. */
  readonly size = signal<Size>({ width: 0, height: 0 });
  /** Goes up when the scene changes, and with it perhaps the key. */
  readonly edition = signal(0);
  /** Goes up after each frame in which the view moved. */
  readonly moves = signal(0);
  /** Whether the canvas shows the person's own photo, in its own pixels, and not the map that was read from it. */
  readonly showsPhoto = computed(() => {
    const needsGrid = prefersGrid.value || tool.value !== undefined || mode.value !== "solve";
    return photo.value !== undefined && (!needsGrid || this.size.value.width === 0 || !summary.value?.answer);
  });
  /** How many moves of the best route show, if any. */
  progress: number | undefined;
  step = 0;
  cursor: Cell | undefined;
  /** Called before each frame, with its time. */
  onFrame = (_time: number): void => {};
  /** Called once the panes are drawn, to write their titles. */
  onDrawn = (_context: CanvasRenderingContext2D, _density: number): void => {};

  private isDue = false;
  private hasMoved = false;
  private framedId = "";

  constructor() {
    effect(() => {
      const subject = (this.showsPhoto.value && photo.value) || this.size.value;
      this.camera.frame({ width: subject.width, height: subject.height });
      // Reading these signals makes the effect run again when one changes.
      void [isMapDark.value, summary.value, mode.value, photo.value];
      this.redraw();
    });
    addEventListener("resize", () => this.redraw());
  }

  show(parcel?: Parcel, patches?: Uint8Array): void {
    let size: Uint32Array | undefined;
    try {
      size = this.stage.show(parcel);
    } catch (error) {
      // Memory ran out part way, which leaves that stage locked.
      this.stage = new Stage();
      throw error;
    }
    const [height = 0, width = 0] = size ?? [];
    this.size.value = { width, height };
    if (this.framedId !== docId.peek()) this.camera.fit();
    this.framedId = docId.peek();
    if (this.cursor && !this.cellAt(centre(this.cursor))) this.cursor = undefined;
    this.patch(patches);
  }

  patch(patches: Uint8Array | undefined): void {
    if (patches) this.stage.patch(patches);
    this.edition.value = this.edition.peek() + 1;
    this.redraw();
  }

  /** Call this after an edit. Editing an example or a link gives it a new id, which would otherwise reset the view. */
  keepView(): void {
    this.framedId = docId.peek();
  }

  cellAt({ x, y }: Point): Cell | undefined {
    const { width, height } = this.size.peek();
    const isInside = !this.showsPhoto.peek() && x >= 0 && y >= 0 && x < width && y < height;
    return isInside ? { row: Math.floor(y), col: Math.floor(x) } : undefined;
  }

  /** The whole map on a canvas of its own, with the best route if `progress` is given. */
  portrait(progress: number | undefined): HTMLCanvasElement {
    if (this.showsPhoto.peek()) return photoPortrait(progress);
    const canvas = el("canvas");
    const context = contextOf(canvas);
    const scale = this.stage.portray(context, this.step, progress);
    const { width, height } = this.size.peek();
    const corner = { x: (canvas.width - scale * width) / 2, y: (canvas.height - scale * height) / 2 };
    layPhotoOverMap(context, { ...corner, width: scale * width, height: scale * height });
    return canvas;
  }

  /** The map, small, as a data URL. */
  thumbnail(hasRoute: boolean): string | undefined {
    const { width, height } = this.size.peek();
    if (width === 0) return undefined;
    const scale = Math.min(THUMBNAIL.width / width, THUMBNAIL.height / height);
    const view = {
      ...THUMBNAIL,
      scale,
      x: (THUMBNAIL.width - width * scale) / 2,
      y: (THUMBNAIL.height - height * scale) / 2,
    };
    const canvas = el("canvas", THUMBNAIL);
    const shot = {
      view,
      density: 0.6,
      isDark: false,
      progress: hasRoute ? END : undefined,
      step: 0,
      cursor: undefined,
    };
    this.stage.draw(contextOf(canvas), { ...shot, pane: THUMBNAIL_PANE, origin: [0, 0] });
    return canvas.toDataURL();
  }

  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame((time) => {
      this.isDue = false;
      this.onFrame(time);
      const { canvas } = this;
      const width = Math.round(canvas.clientWidth * devicePixelRatio);
      const height = Math.round(canvas.clientHeight * devicePixelRatio);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      this.draw(contextOf(canvas), devicePixelRatio);
      if (this.hasMoved) this.moves.value++;
      this.hasMoved = false;
    });
  }

  /** Draws what is on screen, at `density` pixels to a CSS pixel. */
  draw(context: CanvasRenderingContext2D, density: number): void {
    const { view, panes } = this.camera;
    const placed = { scale: view.k * density, x: view.x * density, y: view.y * density };
    if (this.showsPhoto.peek() || panes.length > 1 || panes[0]?.y)
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (this.showsPhoto.peek()) {
      drawPhoto(context, placed, density, this.progress);
      return;
    }
    for (const [index, pane] of panes.entries()) {
      const [x = 0, y = 0, width = 0, height = 0] = [pane.x, pane.y, pane.width, pane.height].map((length) =>
        Math.round(length * density),
      );
      const { progress, step, cursor } = this;
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      const shot = { density, isDark: isMapDark.peek(), progress, step, cursor };
      this.stage.draw(context, { ...shot, view: { width, height, ...placed }, pane: index, origin: [x, y] });
      const size = this.size.peek();
      const map = {
        x: x + placed.x,
        y: y + placed.y,
        width: size.width * placed.scale,
        height: size.height * placed.scale,
      };
      layPhotoOverMap(context, map);
      if (mode.peek() === "learn") numberRowsAndColumns(context, { x, y, width, height }, map, placed.scale, density);
      context.restore();
    }
    this.onDrawn(context, density);
  }

  private moved(): void {
    this.hasMoved = true;
    this.redraw();
  }
}

/** The words of a search name rows and columns, so those are numbered in the margin where there is room. */
function numberRowsAndColumns(
  context: CanvasRenderingContext2D,
  pane: Pane,
  map: Pane,
  scale: number,
  density: number,
): void {
  const size = 11 * density;
  if (scale < 1.8 * size) return;
  context.font = `${size}px system-ui, sans-serif`;
  context.fillStyle = isMapDark.peek() ? "#a9a8a6" : "#63605a";
  const inView = (before: number, length: number, room: number): number[] => {
    const first = Math.max(0, Math.floor(-before / scale));
    const end = Math.round(Math.min(length, room - before) / scale);
    return Array.from({ length: end - first }, (_, index) => first + index);
  };
  if (map.y - pane.y > 1.5 * size) {
    for (const col of inView(map.x - pane.x, map.width, pane.width))
      context.fillText(`${col}`, map.x + (col + 0.5) * scale, map.y - size);
  }
  if (map.x - pane.x > 1.5 * size) {
    for (const row of inView(map.y - pane.y, map.height, pane.height))
      context.fillText(`${row}`, map.x - size, map.y + (row + 0.5) * scale);
  }
}

export const board = new Board();
