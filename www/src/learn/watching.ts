// Has the worker record the searches, and keeps the map at the timeline's step.
import { batch, effect, signal, untracked } from "@preact/signals-core";
import type { Finding } from "../../../pkg/mazemole.js";
import { board, centre, END } from "../board/board.ts";
import { isPlaying, load, seek } from "../board/player.ts";
import { handlers, pointed } from "../board/pointer.ts";
import { clamp } from "../dom.ts";
import { attempt, Cancelled, engine, latestOnly, problemOf } from "../engine.ts";
import { look } from "../state/actions.ts";
import { doc, mode, ready } from "../state/store.ts";
import { followed, isPredicting, moments, pickedPane, searches, showsMistake, visits, watched } from "./state.ts";

/** A cell of this many pixels shows its numbers. */
export const LEGIBLE_CELL = 20;
const FAR_REST_MS = 150;
const NEAR_REST_MS = 25;

/** Why nothing at all could be recorded. */
export const failure = signal<string | undefined>(undefined);

export const showMoments = latestOnly(async () => {
  const shown = watched.peek();
  if (shown.length === 0) return;
  const showsFaults = showsMistake.peek() || visits.peek() !== undefined;
  const found = await engine.ask(
    "Finding the step",
    "moments",
    board.step,
    board.stage.window(),
    pointed.peek(),
    showsFaults,
  );
  if (watched.peek() !== shown) return;
  // Cancelling other work ends the worker, and its records go with it.
  if (found.length === 0) return attempt(record);
  moments.value = found;
  // The wave is drawn in every frame without the worker. Asking less often for the details leaves frames more time.
  const rest = board.camera.view.k < LEGIBLE_CELL ? FAR_REST_MS : NEAR_REST_MS;
  if (isPlaying.peek()) await new Promise((resolve) => setTimeout(resolve, rest));
});

/** It changes whenever the recording that is under way is no longer the one wanted. */
let request: object | undefined;

const record: () => Promise<void> = latestOnly(async () => {
  const asked = request;
  if (!asked) return;
  const panes = await engine
    .ask("Recording the search", "watch", searches.peek(), visits.peek())
    .catch((error: unknown) => {
      if (request === asked)
        failure.value = error instanceof Cancelled ? "Stopped. Pick a search to go on." : problemOf(error).message;
    });
  if (!panes || request !== asked) return;
  watched.value = panes;
  const last = Math.max(...panes.map(({ run }) => run?.steps ?? 0)) - 1;
  if (last < 0) return;
  const show = (position: number) => {
    board.step = Math.floor(position);
    board.progress = position >= last ? END : undefined;
    attempt(showMoments);
  };
  const rest = (step: number | undefined) => look({ step });
  const step = doc.peek().view.step ?? (isPredicting.peek() ? 0 : undefined);
  load({ last, seconds: clamp(last / 3, 3, 24), isCounted: true, show, rest }, step);
});

export function showFinding({ step, cell }: Finding): void {
  showsMistake.value = true;
  seek(step);
  if (cell) board.camera.reveal(centre(cell));
}

export function setUpWatching(): void {
  effect(() => {
    if (mode.value !== "learn") return undefined;
    void [searches.value, visits.value];
    request = ready.value && {};
    untracked(() => load(undefined));
    board.progress = undefined;
    attempt(record);
    return () =>
      batch(() => {
        request = undefined;
        watched.value = [];
        moments.value = [];
        showsMistake.value = false;
        failure.value = undefined;
      });
  });
  effect(() => {
    void [board.moves.value, pointed.value];
    attempt(showMoments);
  });
  effect(() => {
    if (isPlaying.value) showsMistake.value = false;
  });
  handlers.push({
    choose(at, pane = followed.peek()) {
      if (watched.peek().length === 0) return false;
      pickedPane.value = pane;
      const cell = board.cellAt(at);
      const step = cell && board.stage.reached(pane, cell);
      if (step !== undefined) seek(step);
      return true;
    },
  });
}
