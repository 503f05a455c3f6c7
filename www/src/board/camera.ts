// Which part of the map is on screen. Dragging pans, and a pinch or the wheel zooms.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle of the canvas, in CSS pixels. */
export type Pane = Point & Size;

const LARGEST_FITTED_CELL = 76;
const LARGEST_CELL = 130;
const PANE_GAP = 2;

/** Searches side by side share one camera, so a place is measured from the corner of whichever pane it is in. */
export class Camera {
  /** A cell's side in CSS pixels, and the map's top left corner. */
  view = zoomIdentity;
  panes: Pane[] = [];
  /** Whether a press that has just begun is a stroke, and so must not pan. */
  isPressTaken = (): boolean => false;

  private subject: Size = { width: 0, height: 0 };
  private paneCount = 1;
  /** Room above each pane for its title. */
  private headroom = 0;
  private isFitted = true;
  /** The corner of the pane in which the present gesture began. d3 measures from the canvas's own corner. */
  private origin: Point = { x: 0, y: 0 };
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>();
  private readonly selection;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onMoved: () => void,
  ) {
    this.selection = select(canvas);
    this.behaviour
      .touchable(true)
      .filter((event: MouseEvent) => this.accepts(event))
      .on("zoom", ({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (!sourceEvent) return;
        this.view = zoomIdentity.translate(x - this.origin.x, y - this.origin.y).scale(k);
        this.isFitted = false;
        onMoved();
      });
    this.selection.call(this.behaviour).on("dblclick.zoom", null);
    for (const type of ["pointerdown", "wheel"] as const) {
      canvas.addEventListener(type, (event) => this.enterPane(event), { capture: true, passive: true });
    }
    new ResizeObserver(() => this.arrange()).observe(canvas);
  }

  /** Sets the size of what is shown, in cells or in a photo's pixels. The view is kept while that stays the same. */
  frame(subject: Size): void {
    if (subject.width !== this.subject.width || subject.height !== this.subject.height) {
      this.subject = subject;
      this.isFitted = true;
      this.arrange();
    }
  }

  split(paneCount: number, headroom: number): void {
    this.isFitted ||= paneCount !== this.paneCount;
    this.paneCount = paneCount;
    this.headroom = headroom;
    this.arrange();
  }

  fit(): void {
    const [pane] = this.panes;
    const { width, height } = this.subject;
    const fitting = pane ? this.fittingScale(pane) : 0;
    this.isFitted = true;
    if (pane && fitting > 0 && width > 0) {
      // Whole device pixels make every cell the same size.
      const scale =
        fitting * devicePixelRatio >= 10 ? Math.floor(fitting * devicePixelRatio) / devicePixelRatio : fitting;
      this.behaviour.scaleExtent([scale / 3, LARGEST_CELL]);
      this.moveTo(Math.round((pane.width - width * scale) / 2), Math.round((pane.height - height * scale) / 2), scale);
    } else this.onMoved();
  }

  /** Puts a point of the map at a pixel of the pane, at a new scale. */
  place(point: Point, pixel: Point, wantedScale: number): void {
    const [least, most] = this.behaviour.scaleExtent();
    const scale = Math.max(least, Math.min(wantedScale, most));
    this.isFitted = false;
    this.moveTo(pixel.x - point.x * scale, pixel.y - point.y * scale, scale);
  }

  zoomBy(factor: number, about: Point = this.pointOf(this.middle())): void {
    this.place(about, this.pixelOf(about), this.view.k * factor);
  }

  /** Pans only if a point would otherwise be out of sight, and zooms in to at least `leastScale`. */
  reveal(point: Point, leastScale = 0): void {
    const { x, y } = this.pixelOf(point);
    const { x: halfWidth, y: halfHeight } = this.middle();
    const isInSight = Math.abs(x - halfWidth) < halfWidth && Math.abs(y - halfHeight) < halfHeight;
    if (!isInSight || this.view.k < leastScale) this.place(point, this.middle(), Math.max(this.view.k, leastScale));
  }

  /** The index of the pane under the pointer. */
  paneAt(event: MouseEvent): number {
    const { x, y } = this.pixelAt(event);
    return Math.max(
      0,
      this.panes.findLastIndex((pane) => x >= pane.x && y >= pane.y - this.headroom),
    );
  }

  /** The point of the map under the pointer, as a pane shows it. */
  pointAt(event: MouseEvent, pane = this.paneAt(event)): Point {
    const { x, y } = this.pixelAt(event);
    const corner = this.panes[pane] ?? { x: 0, y: 0 };
    return this.pointOf({ x: x - corner.x, y: y - corner.y });
  }

  private pixelAt(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  private pixelOf({ x, y }: Point): Point {
    return { x: this.view.applyX(x), y: this.view.applyY(y) };
  }

  private pointOf({ x, y }: Point): Point {
    return { x: this.view.invertX(x), y: this.view.invertY(y) };
  }

  private middle(): Point {
    return { x: (this.panes[0]?.width ?? 0) / 2, y: (this.panes[0]?.height ?? 0) / 2 };
  }

  private fittingScale({ width, height }: Size): number {
    const margin = Math.min(width, height) < 420 ? 10 : 26;
    return Math.min(
      (width - 2 * margin) / this.subject.width,
      (height - 2 * margin) / this.subject.height,
      LARGEST_FITTED_CELL,
    );
  }

  /** Lays the panes out in whichever grid shows the map largest. */
  private arrange(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const grids = Array.from({ length: this.paneCount }, (_, index) => {
      const across = index + 1;
      const down = Math.ceil(this.paneCount / across);
      const width = Math.floor((clientWidth - PANE_GAP * (across - 1)) / across);
      const height = Math.floor((clientHeight - PANE_GAP * (down - 1)) / down) - this.headroom;
      return { across, width, height };
    });
    const { across, width, height } = grids.reduce((best, grid) =>
      this.fittingScale(grid) > this.fittingScale(best) ? grid : best,
    );
    this.panes = grids.map((_, index) => ({
      x: (index % across) * (width + PANE_GAP),
      y: Math.floor(index / across) * (height + this.headroom + PANE_GAP) + this.headroom,
      width: Math.max(width, 0),
      height: Math.max(height, 0),
    }));
    if (this.isFitted) this.fit();
    else this.onMoved();
  }

  private moveTo(x: number, y: number, scale: number): void {
    this.view = zoomIdentity.translate(x, y).scale(scale);
    this.tellD3();
    this.onMoved();
  }

  private enterPane(event: MouseEvent): void {
    const pane = this.panes[this.paneAt(event)];
    const isSecondFinger = event instanceof PointerEvent && !event.isPrimary;
    if (!pane || isSecondFinger || (pane.x === this.origin.x && pane.y === this.origin.y)) return;
    this.origin = pane;
    this.tellD3();
  }

  private tellD3(): void {
    const { k, x, y } = this.view;
    this.behaviour.transform(this.selection, zoomIdentity.translate(x + this.origin.x, y + this.origin.y).scale(k));
  }

  private accepts(event: MouseEvent): boolean {
    if (event.type === "wheel") return true;
    return !this.isPressTaken() && (event.button ?? 0) < 2;
  }
}
