// What the user has given. Everything else on the page is worked out from it.
import type { Bookmark, Kind, Options, Recipe } from "../../pkg/mazemole.js";

export type Source =
  | { type: "text"; text: string }
  /** A picture, or a text too long for the text box. */
  | { type: "file"; blob: Blob; name: string }
  | { type: "link"; fragment: string }
  | { type: "recipe"; recipe: Recipe }
  | { type: "blank"; kind: Kind; rows: number; cols: number };

export interface Doc {
  source: Source;
  options: Options;
  bookmark?: Bookmark | undefined;
  /** The answer that the user has typed for checking. */
  claim?: string | undefined;
  /** What an untouched example shows. */
  idea?: string | undefined;
}

/** A longer text would make the text box, and so the page, sluggish. */
export const LONGEST_TEXT = 120_000;

/** The text of each file that was made from one. Reading it back from the blob would mean waiting. */
export const textOf = new WeakMap<Blob, string>();

export function textSource(text: string, name: string): Source {
  if (text.length <= LONGEST_TEXT) return { type: "text", text };
  const blob = new Blob([text]);
  textOf.set(blob, text);
  return { type: "file", blob, name };
}

export function isPicture(source: Source): boolean {
  return source.type === "file" && source.blob.type.startsWith("image/");
}

export function withOptions(doc: Doc, options: Options): Doc {
  const legend = options.legend ? { ...doc.options.legend, ...options.legend } : doc.options.legend;
  return { ...doc, idea: undefined, options: { ...doc.options, ...options, legend } };
}
