// Keeps the worker and the canvas holding the document's puzzle. This is the path of every edit and every new map.
import { batch, effect, untracked } from "@preact/signals-core";
import type { Options, Summary } from "../../../pkg/mazemole.js";
import { board } from "../board/board.ts";
import { parcelOf } from "../board/parcel.ts";
import { Cancelled, engine, latestOnly, problemOf } from "../engine.ts";
import { dropWhileTyping, look } from "./actions.ts";
import type { Puzzle } from "./doc.ts";
import { answered, doc, onCanvas, puzzle, tool } from "./store.ts";

/** An end that was clicked gives way to a marker typed later, and to a text in which it no longer fits. */
function outdatedEnds({ account, problem }: Summary, options: Options): ("start" | "goal")[] {
  const isOutdated = (end: "start" | "goal") =>
    problem?.code === "bad-end" || account?.notes.some(({ topic }) => topic === `unused-${end}`);
  return (["start", "goal"] as const).filter((end) => options[end] && isOutdated(end));
}

/** Older links name a search inside their map. */
function followBookmark({ account }: Summary): void {
  const bookmark = account?.bookmark;
  if (bookmark && !doc.peek().view.mode)
    look({ mode: "learn", searches: [{ method: bookmark.method }], step: bookmark.step });
}

export function fail(failed: Puzzle, problem: Summary["problem"]): void {
  board.show();
  batch(() => {
    answered.value = { puzzle: failed, summary: { revision: 0, problem } };
    onCanvas.value = undefined;
  });
}

async function load(wanted: Puzzle): Promise<void> {
  onCanvas.value = undefined;
  try {
    const summary = await engine.open(wanted);
    const outdated = outdatedEnds(summary, wanted.options);
    if (outdated.length > 0 && dropWhileTyping(outdated)) return;
    batch(() => {
      answered.value = { puzzle: wanted, summary };
      followBookmark(summary);
    });
    const { map, patches } = await engine.scene();
    const parcel = map && (await parcelOf(map));
    if (puzzle.peek() !== wanted) return parcel?.free();
    board.show(parcel, patches);
    onCanvas.value = wanted;
  } catch (error) {
    if (!(error instanceof Cancelled)) fail(wanted, problemOf(error));
  }
}

/** The canvas has the edits already, so only the answer need follow. */
const follow = latestOnly(async () => {
  const wanted = puzzle.peek();
  if (onCanvas.peek() !== wanted) return;
  try {
    answered.value = { puzzle: wanted, summary: await engine.edit(wanted) };
  } catch (error) {
    // The document holds the edits, so a new worker can be given them all.
    if (!(error instanceof Cancelled)) await load(puzzle.peek());
  }
});

export function setUpLoading(): void {
  effect(() => {
    const wanted = puzzle.value;
    untracked(() => void (onCanvas.value === wanted ? follow() : load(wanted)));
  });
  // A tool's drawing goes when it does. This comes before the tools' own effects, and the worker keeps the order.
  effect(() => {
    if (tool.value) return () => engine.clear();
    return undefined;
  });
}
