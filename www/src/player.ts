// The timeline's controls. It plays a number of steps, and knows nothing of what they are.
import type { Board } from "./board.ts";
import { byId, grouped, isTyping } from "./dom.ts";

export interface Reel {
  last: number;
  /** How long the whole takes at normal speed. */
  seconds: number;
  show(position: number): void;
  /** The user has come to rest at a step. */
  rest?(step: number): void;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  isPlaying = false;
  private reel: Reel | undefined;
  private position = 0;
  private lastTime: number | undefined;
  private readonly scrub = byId<HTMLInputElement>("scrub");

  constructor(private readonly board: Board) {
    board.onFrame = (time) => this.advance(time);
    const actions = {
      first: () => this.seek(0),
      back: () => this.seek(Math.ceil(this.position) - 1),
      play: () => (this.isPlaying ? this.seek(this.position) : this.play()),
      on: () => this.seek(Math.floor(this.position) + 1),
      last: () => this.seek(Number.POSITIVE_INFINITY),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    this.scrub.oninput = () => this.seek(this.scrub.valueAsNumber);
    const keys: Record<string, () => void> = { ",": actions.back, ".": actions.on, k: actions.play };
    addEventListener("keydown", (event) => {
      // The method's list has the focus just after a search is chosen, and has no use for these keys.
      const isFree = !isTyping(event) || (event.target as Element).id === "method";
      if (isFree && !event.ctrlKey && !event.metaKey && !event.altKey) keys[event.key]?.();
    });
  }

  /** Plays from the beginning, unless a position is given or the user has asked for less motion. */
  load(reel: Reel | undefined, position?: number): void {
    this.reel = reel;
    this.scrub.max = String(reel?.last ?? 0);
    byId("counter").style.minWidth = `${2 * grouped(reel?.last ?? 0).length + 2}ch`;
    for (const control of [this.scrub, ...document.querySelectorAll<HTMLButtonElement>(".transport button")])
      control.disabled = !reel;
    const isStill = position !== undefined || stillness.matches || !reel?.last;
    this.setPlaying(!isStill);
    this.moveTo(isStill ? (position ?? Number.POSITIVE_INFINITY) : 0);
  }

  /** Stops at a position. */
  seek(position: number): void {
    this.setPlaying(false);
    this.moveTo(position);
    this.reel?.rest?.(Math.floor(this.position));
  }

  private play(): void {
    if (!this.reel) return;
    this.setPlaying(true);
    this.moveTo(this.position < this.reel.last ? this.position : 0);
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying === this.isPlaying) return;
    [this.isPlaying, this.lastTime] = [isPlaying, undefined];
    byId("play").ariaLabel = isPlaying ? "Pause" : "Play";
    byId("play-icon").setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
    // A screen reader could not keep up with playback, so only the steps that the user takes are announced.
    byId("sentence").ariaLive = isPlaying ? "off" : "polite";
  }

  private moveTo(position: number): void {
    const last = this.reel?.last ?? 0;
    this.position = Math.max(0, Math.min(position, last));
    this.scrub.valueAsNumber = Math.floor(this.position);
    byId("counter").textContent = this.reel ? `${grouped(Math.floor(this.position))} / ${grouped(last)}` : "";
    this.reel?.show(this.position);
    this.board.redraw();
  }

  private advance(time: number): void {
    if (!this.isPlaying || !this.reel) return;
    const seconds = Math.min(time - (this.lastTime ?? time), 100) / 1000;
    const speed = Number(byId<HTMLSelectElement>("speed").value);
    this.lastTime = time;
    this.moveTo(this.position + (seconds * speed * this.reel.last) / this.reel.seconds);
    if (this.position >= this.reel.last) this.setPlaying(false);
  }
}
