// The strip under the map: its key, the cell being pointed at, Undo, and the way out of long work.
import { computed, effect } from "@preact/signals-core";
import { byId, canvasOf, el, isTyping, showWhile } from "../dom.ts";
import { engine } from "../engine.ts";
import { stopped } from "../faults.ts";
import { redo, undo } from "../state/actions.ts";
import { fail } from "../state/loading.ts";
import {
  activity,
  answered,
  future,
  isMapDark,
  isOnCanvas,
  mode,
  onCanvas,
  past,
  puzzle,
  summary,
} from "../state/store.ts";
import { board } from "./board.ts";
import { INKS } from "./photo.ts";
import { pointed } from "./pointer.ts";

/** Quicker work shows no progress at all. */
const PATIENCE_MS = 250;

function photoKey(): { name: string; picture: HTMLElement }[] {
  const { answer, tracing } = summary.value ?? {};
  const inks = answer ? { start: INKS.start, goal: INKS.goal, "best route": INKS.route } : {};
  const doubts = !answer && tracing?.doubts.length ? { "doubtful wall": INKS.doubt } : {};
  return Object.entries({ ...inks, ...doubts }).map(([name, ink]) => {
    const picture = el("span", { className: "swatch" });
    picture.style.background = ink;
    return { name, picture };
  });
}

function setUpKey(): void {
  let shown = "";
  effect(() => {
    void board.edition.value;
    const entries = board.showsPhoto.value ? photoKey() : board.stage.key(isMapDark.value, mode.value !== "play");
    // The scene changes at every step of a search, and the key hardly ever.
    const content = [
      isMapDark.value,
      board.showsPhoto.value,
      summary.peek()?.answer?.kind,
      ...entries.map(({ name }) => name),
    ].join();
    if (content === shown) return;
    shown = content;
    const items = entries.map(({ name, picture }) =>
      el("li", {}, picture instanceof ImageData ? canvasOf(picture) : picture, name),
    );
    byId("key").replaceChildren(...items);
  });
}

function setUpProgress(): void {
  const isBusy = computed(() => activity.value !== undefined);
  effect(() => {
    if (!isBusy.value) return undefined;
    const began = performance.now();
    const timer = setInterval(() => {
      byId("busy").hidden = false;
      byId("busy-text").textContent = `${activity.peek()}… ${Math.round((performance.now() - began) / 1000)} s`;
    }, PATIENCE_MS);
    return () => {
      clearInterval(timer);
      byId("busy").hidden = true;
    };
  });
  // While the next map is being read, the old one is dimmed.
  effect(() => {
    board.canvas.classList.toggle("stale", !onCanvas.value && !summary.value && !board.showsPhoto.value);
  });
  const isSettled = computed(
    () => answered.value?.puzzle === puzzle.value && (isOnCanvas.value || summary.value?.problem !== undefined),
  );
  effect(() => {
    board.canvas.ariaBusy = String(!isSettled.value);
  });
  byId("cancel").onclick = () => {
    engine.cancel();
    if (!isSettled.peek()) fail(puzzle.peek(), stopped("Stopped. Your map is kept."));
  };
}

function setUpUndo(): void {
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  showWhile("history", () => mode.value !== "play");
  effect(() => {
    byId<HTMLButtonElement>("undo").disabled = past.value.length === 0;
    byId<HTMLButtonElement>("redo").disabled = future.value.length === 0;
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isUndoKey = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
    if (!isUndoKey || isTyping(event) || mode.peek() === "play") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

export function setUpStrip(): void {
  setUpKey();
  setUpProgress();
  setUpUndo();
  effect(() => {
    const cell = onCanvas.value && !summary.value?.tracing?.freeform ? pointed.value : undefined;
    byId("readout").textContent = (cell && board.stage.describe(cell.row, cell.col)) ?? "";
  });
}
