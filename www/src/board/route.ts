// Plays the best route on the timeline. Make shows it whole, Play hides it, and Learn uses the timeline for its searches.
import { effect, untracked } from "@preact/signals-core";
import { clamp } from "../dom.ts";
import { isSameReading, type Puzzle } from "../state/doc.ts";
import { mode, puzzle, ready, tool } from "../state/store.ts";
import { board, END } from "./board.ts";
import { load } from "./player.ts";

export function setUpRoute(): void {
  let played: Puzzle | undefined;
  effect(() => {
    if (mode.value === "learn") return;
    const { answer, tracing } = ready.value ?? {};
    const isHidden = mode.value === "play";
    const isStill = mode.value === "make" || tool.value !== undefined;
    untracked(() => {
      board.step = 0;
      board.progress = isHidden ? undefined : END;
      if (answer?.steps === undefined || isHidden) return load(undefined);
      const show = (progress: number) => {
        board.progress = progress;
      };
      const reel = { last: answer.steps, seconds: clamp(answer.steps / 9, 3, 8), isCounted: !tracing?.freeform, show };
      // After an edit the route is only redrawn, since playing it again would hide what the edit did.
      load(reel, isStill || isSameReading(played, puzzle.value) ? END : undefined);
      played = puzzle.value;
    });
  });
}
