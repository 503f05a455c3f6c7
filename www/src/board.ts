// The canvas: what it shows, and where. Rust paints every frame, and only when something has changed.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type Cell, Stage } from "../../pkg/mazemole.js";
import { byId } from "./dom.ts";

/** A place on the map, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

const LARGEST_FITTED_CELL = 76;
const LARGEST_CELL = 130;

export class Board {
  readonly canvas = byId<HTMLCanvasElement>("map");
  stage = new Stage();
  rows = 0;
  cols = 0;
  /** How many moves of the best route show, if any. */
  progress: number | undefined;
  step = 0;
  cursor: Cell | undefined;
  /** A picture to lay over the map, with the map's left, top, width and height in it. */
  picture: { bitmap: ImageBitmap; frame: number[] } | undefined;
  /** While this holds, one finger or button draws instead of panning. */
  isStroking = false;
  /** Called before each frame, with its time. */
  onFrame = (_time: number): void => {};
  /** Called after a frame in which the view moved. */
  onMoved = (): void => {};

  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly darkness = matchMedia("(prefers-color-scheme: dark)");
  private readonly zoom = zoom<HTMLCanvasElement, unknown>();
  private readonly selection = select(this.canvas);
  private transform = zoomIdentity;
  private isFitted = true;
  private hasMoved = false;
  private isDue = false;

  constructor() {
    this.zoom
      .filter(
        (event: MouseEvent & Partial<TouchEvent>) =>
          event.type === "wheel" || (event.touches?.length ?? 0) > 1 || (!this.isStroking && event.button !== 2),
      )
      .clickDistance(4)
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        [this.transform, this.isFitted, this.hasMoved] = [transform, false, true];
        this.redraw();
      });
    this.selection.call(this.zoom).on("dblclick.zoom", null);
    new ResizeObserver(() => (this.isFitted ? this.fit() : this.redraw())).observe(this.canvas);
    addEventListener("resize", () => this.redraw());
    this.darkness.addEventListener("change", () => this.redraw());
    byId("fit").onclick = () => this.fit();
    byId("zoom-in").onclick = () => this.zoomBy(1.6);
    byId("zoom-out").onclick = () => this.zoomBy(1 / 1.6);
  }

  /** A cell's side in CSS pixels. */
  get scale(): number {
    return this.transform.k;
  }

  show(scene: Uint8Array | undefined, isAnother: boolean): void {
    let size: Uint32Array | undefined;
    try {
      size = this.stage.show(scene);
    } catch (error) {
      // Memory ran out part way, which leaves that stage locked.
      this.stage = new Stage();
      throw error;
    }
    const [rows = 0, cols = 0] = size ?? [];
    const isResized = rows !== this.rows || cols !== this.cols;
    [this.rows, this.cols] = [rows, cols];
    if (isAnother || isResized) {
      this.cursor = undefined;
      this.fit();
    }
    this.redraw();
  }

  patch(patches: Uint8Array): void {
    this.stage.patch(patches);
    this.redraw();
  }

  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const [side, top, bottom] = width < 600 ? [10, 10, 52] : [28, 28, 60];
    const fitting = Math.min((width - 2 * side) / this.cols, (height - top - bottom) / this.rows, LARGEST_FITTED_CELL);
    if (fitting > 0) {
      // Whole device pixels make every cell the same size.
      const density = devicePixelRatio;
      const scale = fitting * density >= 10 ? Math.floor(fitting * density) / density : fitting;
      const [x, y] = [(width - this.cols * scale) / 2, (height + top - bottom - this.rows * scale) / 2].map(Math.round);
      this.zoom
        .scaleExtent([scale / 3, LARGEST_CELL])
        .transform(this.selection, zoomIdentity.translate(x ?? 0, y ?? 0).scale(scale));
    }
    this.isFitted = true;
  }

  zoomBy(factor: number): void {
    const about = this.cursor && this.transform.apply([this.cursor.col + 0.5, this.cursor.row + 0.5]);
    this.zoom.scaleBy(this.selection, factor, about);
  }

  /** Pans just when a cell would otherwise be out of sight. */
  reveal({ row, col }: Cell): void {
    const [x, y] = this.transform.apply([col + 0.5, row + 0.5]);
    if (x < 0 || y < 0 || x > this.canvas.clientWidth || y > this.canvas.clientHeight) {
      this.zoom.translateTo(this.selection, col + 0.5, row + 0.5);
    }
  }

  /** Goes to a cell, and close enough to see its neighbours. */
  closeIn({ row, col }: Cell): void {
    if (this.scale < 12) this.zoom.scaleTo(this.selection, 22);
    this.zoom.translateTo(this.selection, col + 0.5, row + 0.5);
  }

  pointAt(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = this.transform.invert([event.clientX - box.left, event.clientY - box.top]);
    return { x, y };
  }

  cellAt({ x, y }: Point): Cell | undefined {
    return x >= 0 && y >= 0 && x < this.cols && y < this.rows ? { row: Math.floor(y), col: Math.floor(x) } : undefined;
  }

  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame((time) => {
      this.isDue = false;
      this.onFrame(time);
      this.draw();
      if (this.hasMoved) this.onMoved();
      this.hasMoved = false;
    });
  }

  private draw(): void {
    const { canvas, context, progress, step, cursor, picture } = this;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [scale, x, y] = [this.transform.k * density, this.transform.x * density, this.transform.y * density];
    this.stage.draw(context, {
      view: { width, height, scale, x, y },
      density,
      isDark: this.darkness.matches,
      progress,
      step,
      cursor,
    });
    if (picture) {
      const [left = 0, top = 0, across = 1, down = 1] = picture.frame;
      const [wide, tall] = [(scale * this.cols) / across, (scale * this.rows) / down];
      context.globalAlpha = 0.35;
      context.drawImage(
        picture.bitmap,
        x - left * wide,
        y - top * tall,
        picture.bitmap.width * wide,
        picture.bitmap.height * tall,
      );
      context.globalAlpha = 1;
    }
  }
}
