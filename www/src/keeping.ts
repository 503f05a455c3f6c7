// Keeps the user's work across reloads: in the tab's history entry, and in IndexedDB as well.
// Either is enough for a small map, so full storage loses nothing. docs/links.md has the format.
import { createStore, delMany, entries, get, set } from "idb-keyval";
import { type Doc, textOf, textSource } from "./doc.ts";

const VERSION = 1;
const KEPT = 40;
const HANDOVER = "mazemole reload";
/** Browsers take a history entry of this many characters without complaint. */
const LONGEST_IN_HISTORY = 1_500_000;

interface Entry {
  version: number;
  key: string;
  /** Left out where it is too large, or holds a file that the user opened. Only IndexedDB keeps those. */
  doc?: Doc | undefined;
}

export interface Saved {
  version: number;
  doc: Doc;
  time: number;
}

const store = createStore("mazemole", "work");
/** Keys that this tab has made. A duplicated tab shares its history, and must not write over the other's work. */
const ownKeys = new Set<string>();
let unsaved: Doc | undefined;

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

/** Storage that is full or forbidden throws, which leaves the history entry to do the job alone. */
function withSession(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {}
}

// If the address changes just as a reload begins, Chromium drops the entry's state. So a copy is handed across.
addEventListener("pagehide", () => withSession((storage) => storage.setItem(HANDOVER, JSON.stringify(history.state))));
withSession((storage) => {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const copy = storage.getItem(HANDOVER);
  storage.removeItem(HANDOVER);
  if (copy && !history.state && navigation?.type === "reload") history.replaceState(JSON.parse(copy), "");
});

const bareAddress = (): string => location.pathname + location.search;

/** Puts a link in the address bar, or takes it away. */
export function showAddress(fragment: string | undefined): void {
  history.replaceState(history.state, "", fragment ? `#${fragment}` : bareAddress());
}

function forHistory(doc: Doc): Doc | undefined {
  if (doc.source.type !== "file") return doc;
  const text = textOf.get(doc.source.blob);
  return text && text.length <= LONGEST_IN_HISTORY ? { ...doc, source: { type: "text", text } } : undefined;
}

/** Says whether the document will outlast a reload. */
export async function keep(doc: Doc, isNewEntry: boolean, address?: string): Promise<boolean> {
  const held = (history.state as Entry | null)?.key ?? "";
  const key = !isNewEntry && ownKeys.has(held) ? held : `${Date.now()}-${Math.random()}`;
  const entry: Entry = { version: VERSION, key, doc: forHistory(doc) };
  ownKeys.add(key);
  history[isNewEntry ? "pushState" : "replaceState"](entry, "", address ?? bareAddress());
  unsaved = entry.doc ? undefined : doc;
  try {
    if (!doc.idea) await set(key, { version: VERSION, doc, time: Date.now() } satisfies Saved, store);
  } catch {
    return entry.doc !== undefined;
  }
  if (unsaved === doc) unsaved = undefined;
  return true;
}

/** The document of the present history entry: what was kept for it, or else the link in the address. */
export async function recall(): Promise<Doc | undefined> {
  const entry = history.state as Entry | null;
  if (entry?.version === VERSION) {
    const doc = entry.doc ?? (await get<Saved>(entry.key, store).catch(() => undefined))?.doc;
    if (doc) return doc.source.type === "text" ? { ...doc, source: textSource(doc.source.text, "Your map") } : doc;
  }
  return location.hash.length > 1
    ? { source: { type: "link", fragment: location.hash.slice(1) }, options: {} }
    : undefined;
}

/** Saved work, newest first. The oldest beyond a few dozen are dropped. */
export async function recent(): Promise<Saved[]> {
  const all = await entries<string, Saved>(store).catch(() => []);
  const known = all.filter(([, saved]) => saved.version === VERSION).sort(([, a], [, b]) => b.time - a.time);
  const old = known.slice(KEPT).filter(([key]) => !ownKeys.has(key));
  if (old.length > 0)
    await delMany(
      old.map(([key]) => key),
      store,
    );
  return known.map(([, saved]) => saved);
}
