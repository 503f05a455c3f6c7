// The canvas: what it shows, and where. Rust paints every frame, and only when something has changed.
import { type Cell, Stage } from "../../pkg/mazemole.js";
import { byId, el } from "./dom.ts";

/** A place on the map in cells, or on the canvas in CSS pixels. */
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
  /** A cell's side in CSS pixels. */
  scale = 1;
  /** How many moves of the best route show, if any. */
  progress: number | undefined;
  step = 0;
  cursor: Cell | undefined;
  /** A picture to lay over the map, with the map's left, top, width and height in it. */
  picture: { bitmap: ImageBitmap; frame: number[] } | undefined;
  /** Whether a search is on show. Its words name rows and columns, so those are then numbered. */
  isSearching = false;
  /** While this holds, one finger or button draws instead of panning. */
  isStroking = false;
  /** Called before each frame, with its time. */
  onFrame = (_time: number): void => {};
  /** Called after a frame in which the view moved. */
  onMoved = (): void => {};

  private readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly darkness = matchMedia("(prefers-color-scheme: dark)");
  /** Where the map's top left corner is, in CSS pixels. */
  private corner: Point = { x: 0, y: 0 };
  private leastScale = 0;
  private isFitted = true;
  private hasMoved = false;
  private isDue = false;

  constructor() {
    new ResizeObserver(() => (this.isFitted ? this.fit() : this.redraw())).observe(this.canvas);
    addEventListener("resize", () => this.redraw());
    this.darkness.addEventListener("change", () => this.redraw());
    byId("fit").onclick = () => this.fit();
    byId("zoom-in").onclick = () => this.zoomBy(1.6);
    byId("zoom-out").onclick = () => this.zoomBy(1 / 1.6);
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
      [this.scale, this.leastScale, this.hasMoved] = [scale, scale / 3, true];
      this.corner = {
        x: Math.round((width - this.cols * scale) / 2),
        y: Math.round((height + top - bottom - this.rows * scale) / 2),
      };
    }
    this.isFitted = true;
    this.redraw();
  }

  /** Moves what is at one pixel to another, and zooms about it. */
  moveView(from: Point, to: Point, zoom: number): void {
    const scale = Math.max(this.leastScale, Math.min(this.scale * zoom, LARGEST_CELL));
    const moved = (axis: keyof Point) => to[axis] + ((this.corner[axis] - from[axis]) * scale) / this.scale;
    [this.corner, this.scale, this.isFitted, this.hasMoved] = [{ x: moved("x"), y: moved("y") }, scale, false, true];
    this.redraw();
  }

  zoomBy(factor: number): void {
    const about = this.cursor ? this.pixelOf(this.cursor) : this.middle();
    this.moveView(about, about, factor);
  }

  /** Pans just when a cell would otherwise be out of sight. */
  reveal(cell: Cell): void {
    const { x, y } = this.pixelOf(cell);
    if (x < 0 || y < 0 || x > this.canvas.clientWidth || y > this.canvas.clientHeight)
      this.moveView({ x, y }, this.middle(), 1);
  }

  /** Goes to a cell, and close enough to see its neighbours. */
  closeIn(cell: Cell): void {
    if (this.scale < 22) this.moveView(this.pixelOf(cell), this.middle(), 22 / this.scale);
    else this.reveal(cell);
    this.canvas.scrollIntoView({ block: "nearest" });
  }

  /** The whole answer, or a search at its present step, on a canvas of its own, with the picture over it if that is showing. */
  portrait(): HTMLCanvasElement {
    const canvas = el("canvas");
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const scale = this.stage.portray(context, this.step, this.isSearching ? this.progress : Number.POSITIVE_INFINITY);
    this.layPicture(context, scale, (canvas.width - scale * this.cols) / 2, (canvas.height - scale * this.rows) / 2);
    return canvas;
  }

  pixelAt(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  pointAt(event: MouseEvent): Point {
    const { x, y } = this.pixelAt(event);
    return { x: (x - this.corner.x) / this.scale, y: (y - this.corner.y) / this.scale };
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

  private pixelOf({ row, col }: Cell): Point {
    return { x: this.corner.x + (col + 0.5) * this.scale, y: this.corner.y + (row + 0.5) * this.scale };
  }

  private middle(): Point {
    return { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
  }

  private draw(): void {
    const { canvas, context, progress, step, cursor } = this;
    const density = devicePixelRatio;
    const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const [scale, x, y] = [this.scale * density, this.corner.x * density, this.corner.y * density];
    this.stage.draw(context, {
      view: { width, height, scale, x, y },
      density,
      isDark: this.darkness.matches,
      progress,
      step,
      cursor,
    });
    this.layPicture(context, scale, x, y);
    if (this.isSearching) this.number(scale, x, y);
  }

  private layPicture(context: CanvasRenderingContext2D, scale: number, x: number, y: number): void {
    if (!this.picture) return;
    const { bitmap, frame } = this.picture;
    const [left = 0, top = 0, across = 1, down = 1] = frame;
    const [wide, tall] = [(scale * this.cols) / across, (scale * this.rows) / down];
    context.globalAlpha = 0.35;
    context.drawImage(bitmap, x - left * wide, y - top * tall, bitmap.width * wide, bitmap.height * tall);
    context.globalAlpha = 1;
  }

  /** Numbers the rows and columns in the margin, where there is room. */
  private number(scale: number, x: number, y: number): void {
    const [{ context, canvas }, size] = [this, 11 * devicePixelRatio];
    if (scale < 1.8 * size) return;
    context.font = `${size}px system-ui, sans-serif`;
    context.fillStyle = getComputedStyle(byId("counter")).color;
    const inView = (origin: number, cells: number, pixels: number): number[] => {
      const [first, last] = [Math.max(0, Math.floor(-origin / scale)), Math.min(cells, (pixels - origin) / scale)];
      return Array.from({ length: Math.ceil(last - first) }, (_, at) => first + at);
    };
    if (y > 1.5 * size)
      for (const col of inView(x, this.cols, canvas.width))
        context.fillText(`${col}`, x + (col + 0.5) * scale, y - size);
    if (x > 1.5 * size)
      for (const row of inView(y, this.rows, canvas.height))
        context.fillText(`${row}`, x - size, y + (row + 0.5) * scale);
  }
}
