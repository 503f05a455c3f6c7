// Recent work, in IndexedDB: one entry for each map.
import { createStore, del, entries, get, set } from "idb-keyval";
import { type Doc, newId } from "../state/doc.ts";
import { dropFile, loadFile, storeFile } from "./files.ts";
import { migrated, type StoredDoc, VERSION, type Versioned, withSource } from "./formats.ts";

export const MOST_KEPT = 100;

/** How the list shows a map. */
export interface Description {
  name: string;
  size?: string | undefined;
  answer?: string | undefined;
  /** A data URL. */
  thumbnail?: string | undefined;
}

export interface Saved {
  key: string;
  doc: StoredDoc;
  time: number;
  description?: Description | undefined;
}

type Row = Versioned & Pick<Saved, "time" | "description">;

const store = createStore("mazemole", "work");
/** For each map that this tab has saved: its key, and what the tab last wrote there. */
const own = new Map<string, { key: string; content: string }>();

/** Equal for two documents that hold the same puzzle. A file from version 1 is equal only to itself. */
function contentOf({ id, puzzle }: StoredDoc): string {
  return puzzle.source.type === "file" ? id : JSON.stringify(puzzle);
}

function savedOf(key: string, row: Row | undefined): Saved | undefined {
  const doc = row && migrated(row, key);
  return doc && { key, doc, time: row.time, description: row.description };
}

/** The newest first. */
export async function list(): Promise<Saved[]> {
  const rows = await entries<string, Row>(store).catch(() => []);
  return rows.flatMap(([key, row]) => savedOf(key, row) ?? []).sort((a, b) => b.time - a.time);
}

export async function restore(stored: StoredDoc): Promise<Doc | undefined> {
  const { source } = stored.puzzle;
  if (source.type !== "stored") return withSource(stored, source);
  const blob = await loadFile(source);
  return blob && withSource(stored, { type: "file", blob, name: source.name });
}

export async function find(key: string): Promise<Doc | undefined> {
  const saved = savedOf(key, await get<Row>(key, store));
  return saved && restore(saved.doc);
}

export const keyOf = (id: string): string => own.get(id)?.key ?? id;

/** Call this when an older state of a map is opened, so that saving it cannot replace a newer one. */
export function disown(id: string): void {
  own.delete(id);
}

export async function remove({ key, doc }: Saved): Promise<void> {
  await del(key, store);
  const { source } = doc.puzzle;
  if (source.type !== "stored") return;
  const isShared = ({ doc: { puzzle } }: Saved) =>
    puzzle.source.type === "stored" && puzzle.source.digest === source.digest;
  if (!(await list()).some(isShared)) await dropFile(source);
}

/** It writes over an entry only if that holds what this tab put there, so tabs cannot overwrite each other. */
export async function save(doc: Doc, description: Description): Promise<void> {
  const { source } = doc.puzzle;
  const storedSource = source.type === "file" ? await storeFile(source.blob, source.name) : source;
  const puzzle = { ...doc.puzzle, source: storedSource };
  const content = contentOf({ ...doc, puzzle });
  const known = own.get(doc.id);
  const before = savedOf(keyOf(doc.id), await get<Row>(keyOf(doc.id), store));
  // An entry with a file from version 1 cannot be compared, and no tab writes such entries any more.
  const isOurs =
    !before || before.doc.puzzle.source.type === "file" || contentOf(before.doc) === (known?.content ?? content);
  const key = isOurs ? keyOf(doc.id) : newId();

  const isUnchanged = before && contentOf(before.doc) === content;
  const kept = isUnchanged && !description.thumbnail ? (before.description ?? description) : description;
  await set(
    key,
    { version: VERSION, doc: { ...doc, id: key, puzzle }, time: Date.now(), description: kept } satisfies Row,
    store,
  );
  own.set(doc.id, { key, content });
  // Copies are dropped only when a map is first saved. Later, an edit may make it equal to another map for a moment.
  if (!known) await tidy(key, content);
}

/** Drops other entries that hold the same puzzle and nothing more, and the oldest beyond the limit. */
async function tidy(key: string, content: string): Promise<void> {
  const others = (await list()).filter((saved) => saved.key !== key);
  for (const [place, saved] of others.entries()) {
    const { claim, walk } = saved.doc.view;
    const isCopy = contentOf(saved.doc) === content && !claim && !walk?.moves.length;
    if (isCopy || place >= MOST_KEPT - 1) await remove(saved);
  }
}
