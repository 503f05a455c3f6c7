// Every way in which the document changes.
import { batch, type Signal } from "@preact/signals-core";
import type { Edit, Options, RuleOptions } from "../../../pkg/mazemole.js";
import { toast } from "../notices.ts";
import { type Doc, isBorrowed, newDoc, newId, over, type Puzzle, type Source, type View } from "./doc.ts";
import { brush, doc, future, mode, onCanvas, past, photo, written } from "./store.ts";

const MOST_UNDOS = 200;

/** Options that leave every cell where it is, so that edits still apply after they change. */
const KEEPS_CELLS: Record<keyof RuleOptions, true> = {
  order: true,
  countStart: true,
  diagonals: true,
  turnCost: true,
  facing: true,
  fewestTurns: true,
  minRun: true,
  maxRun: true,
  slide: true,
  allow: true,
  breaks: true,
};
const ENDS = ["start", "goal", "startAt", "goalAt"];

/** The typing or the stroke that the newest step of Undo belongs to. More of the same joins that step. */
let gesture: unknown;

function commit(next: Doc, partOf?: unknown): void {
  const present = doc.peek();
  batch(() => {
    if (partOf === undefined || partOf !== gesture) {
      past.value = [...past.peek().slice(1 - MOST_UNDOS), present];
      future.value = [];
    }
    gesture = partOf;
    doc.value = next;
  });
}

function withPuzzle(puzzle: Puzzle): Doc {
  const present = doc.peek();
  return { id: isBorrowed(present) ? newId() : present.id, puzzle, view: present.view };
}

/** Opens another map. The mode and the searches carry over, unless it brings its own. */
export function open(next: Doc, partOf?: unknown): void {
  const { panel, searches, sheet } = doc.peek().view;
  const isLink = next.puzzle.source.type === "link";
  const carried: View = isLink ? {} : { mode: mode.peek(), panel, searches, sheet };
  batch(() => {
    brush.value = undefined;
    commit({ ...next, view: { ...carried, ...next.view } }, partOf);
  });
}

export const openSource = (source: Source, view?: View): void => open(newDoc(source, view));

/** Shows the document of a history entry. */
export function recall(recalled: Doc): void {
  gesture = undefined;
  batch(() => {
    brush.value = undefined;
    doc.value = recalled;
  });
}

/** `isNewMap` says that the text has taken the place of all that was in the box. */
export function type(text: string, isNewMap: boolean): void {
  const source: Source = { type: "text", text };
  if (isNewMap) {
    gesture = undefined;
    open(newDoc(source), "typing");
  } else commit(withPuzzle({ source, options: asText()?.options ?? {}, edits: [] }), "typing");
}

/** The puzzle as the text box shows it, if it does. */
function asText(): Puzzle | undefined {
  const { puzzle } = doc.peek();
  if (puzzle.source.type === "text" && puzzle.edits.length === 0) return puzzle;
  const draft = written.peek()?.puzzle === puzzle ? written.peek()?.draft : undefined;
  return draft && { source: { type: "text", text: draft.text }, options: draft.options, edits: [] };
}

export function change(options: Options): void {
  const names = Object.keys(options).filter((name) => !(name in KEEPS_CELLS));
  let { puzzle } = doc.peek();
  if (puzzle.edits.length > 0 && names.length > 0) {
    const movesOnlyEnds = names.every((name) => ENDS.includes(name));
    if (movesOnlyEnds) puzzle = { ...puzzle, edits: puzzle.edits.filter((edit) => !("move-end" in edit)) };
    else puzzle = settled(puzzle);
  }
  commit(withPuzzle({ ...puzzle, options: over(options, puzzle.options) }));
}

/** Another reading may move the cells, so the edits are first written into the text. With no text, they are dropped. */
function settled(puzzle: Puzzle): Puzzle {
  const text = photo.peek() ? undefined : asText();
  if (text) return text;
  toast("Your drawing belongs to the reading before. Undo brings both back.");
  return { ...puzzle, edits: [] };
}

export function forgetOptions(): void {
  const { puzzle } = doc.peek();
  commit(withPuzzle({ ...(puzzle.edits.length > 0 ? settled(puzzle) : puzzle), options: {} }));
}

/** Drops options that typing has outdated, in the same step of Undo. Gives false if the last change was not typing. */
export function dropWhileTyping(names: (keyof Options)[]): boolean {
  if (gesture !== "typing") return false;
  const { puzzle } = doc.peek();
  const options = { ...puzzle.options };
  for (const name of names) delete options[name];
  commit(withPuzzle({ ...puzzle, options }), "typing");
  return true;
}

/** Opens the same puzzle afresh, after the work on it was stopped. */
export function retry(): void {
  const present = doc.peek();
  doc.value = { ...present, puzzle: { ...present.puzzle } };
}

/** Records edits that the canvas already shows. All the edits of one `stroke` are undone together. */
export function draw(edits: Edit[], stroke: object): void {
  if (edits.length === 0) return;
  const before = doc.peek().puzzle;
  const puzzle = { ...before, edits: [...before.edits, ...edits] };
  batch(() => {
    onCanvas.value = puzzle;
    commit(withPuzzle(puzzle), stroke);
  });
}

/** Takes back a stroke that turned out to be the beginning of a pinch. */
export function abandon(stroke: object): void {
  if (gesture !== stroke) return;
  batch(() => {
    undo();
    future.value = [];
  });
}

export function look(changed: View): void {
  const present = doc.peek();
  doc.value = { ...present, view: { ...present.view, ...changed } };
}

function travel(from: Signal<Doc[]>, to: Signal<Doc[]>): void {
  const present = doc.peek();
  const target = from.peek().at(-1);
  if (!target) return;
  gesture = undefined;
  const isSameMap = target.id === present.id || target.puzzle.source === present.puzzle.source;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), present];
    if (!isSameMap) brush.value = undefined;
    doc.value = isSameMap ? { ...target, view: present.view } : target;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
