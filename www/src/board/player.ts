// The timeline. It plays a number of steps, and knows nothing of what they are.
import { effect, signal } from "@preact/signals-core";
import { byId, clamp, grouped, isTyping } from "../dom.ts";
import { prefersStillness } from "../state/store.ts";
import { board, END } from "./board.ts";

export interface Reel {
  last: number;
  /** How long the whole takes at normal speed. */
  seconds: number;
  /** Whether to show the count of steps. In a picture with no grid, they mean nothing. */
  isCounted: boolean;
  show(position: number): void;
  /** The person has stopped at a step, or with `undefined`, set it playing. */
  rest?(step: number | undefined): void;
}

export const reel = signal<Reel | undefined>(undefined);
const position = signal(0);
const speed = signal(1);
export const isPlaying = signal(false);
let lastTime: number | undefined;

function moveTo(wanted: number): void {
  position.value = clamp(wanted, 0, reel.peek()?.last ?? 0);
  reel.peek()?.show(position.peek());
  board.redraw();
}

/** Plays from the beginning, unless a position is given or the person has asked for less motion. */
export function load(next: Reel | undefined, at?: number): void {
  const isStill = at !== undefined || prefersStillness.peek() || !next?.last;
  reel.value = next;
  isPlaying.value = !isStill;
  lastTime = undefined;
  moveTo(isStill ? (at ?? END) : 0);
}

/** Stops at a whole step. */
export function seek(step: number): void {
  isPlaying.value = false;
  moveTo(Math.floor(step));
  reel.peek()?.rest?.(position.peek());
}

function play(): void {
  const playing = reel.peek();
  if (!playing) return;
  isPlaying.value = true;
  lastTime = undefined;
  moveTo(position.peek() < playing.last ? position.peek() : 0);
  playing.rest?.(undefined);
}

function advance(time: number): void {
  const playing = reel.peek();
  if (!isPlaying.peek() || !playing) return;
  const seconds = Math.min(time - (lastTime ?? time), 100) / 1000;
  lastTime = time;
  moveTo(position.peek() + (seconds * speed.peek() * playing.last) / playing.seconds);
  if (position.peek() >= playing.last) isPlaying.value = false;
}

export function setUpPlayer(): void {
  const scrub = byId<HTMLInputElement>("scrub");
  const speeds = byId<HTMLSelectElement>("speed");
  const actions = {
    first: () => seek(0),
    back: () => seek(position.peek() - 1),
    play: () => (isPlaying.peek() ? seek(position.peek()) : play()),
    on: () => seek(position.peek() + 1),
    last: () => seek(END),
  };
  board.onFrame = advance;
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  scrub.oninput = () => seek(scrub.valueAsNumber);
  speeds.onchange = () => {
    speed.value = Number(speeds.value);
  };
  const keys: Record<string, () => void> = { ",": actions.back, ".": actions.on, k: actions.play };
  addEventListener("keydown", (event) => {
    if (!isTyping(event) && !event.ctrlKey && !event.metaKey && !event.altKey) keys[event.key]?.();
  });

  effect(() => {
    const last = reel.value?.last ?? 0;
    scrub.max = String(last);
    byId("counter").style.minWidth = `${2 * grouped(last).length + 2}ch`;
    for (const id of ["scrub", ...Object.keys(actions)]) byId<HTMLButtonElement>(id).disabled = !reel.value;
  });
  effect(() => {
    const step = Math.floor(position.value);
    scrub.valueAsNumber = step;
    byId("counter").textContent = reel.value?.isCounted ? `${grouped(step)} / ${grouped(reel.value.last)}` : "";
  });
  effect(() => {
    byId("play").ariaLabel = isPlaying.value ? "Pause" : "Play";
    byId("play-icon").setAttribute("href", isPlaying.value ? "#i-pause" : "#i-play");
  });
}
