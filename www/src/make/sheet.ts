// How maps are laid out for printing, and how a link says so.
import { MOST_PRINTED_MAPS } from "../limits.ts";

const PER_PAGE = [1, 2, 4, 6];
const LONGEST_TITLE = 80;

export interface Sheet {
  title: string;
  count: number;
  perPage: number;
  hasKey: boolean;
  hasCodes: boolean;
}

export const USUAL_SHEET: Sheet = { title: "", count: 1, perPage: 1, hasKey: true, hasCodes: false };

export function writeSheet({ title, count, perPage, hasKey, hasCodes }: Sheet, values: URLSearchParams): void {
  values.set("sheet", [count, perPage, Number(hasKey), Number(hasCodes)].join("-"));
  // Punctuation at the end of a link is dropped when it is read, so the title is never last.
  values.set("title", title);
  values.set("mode", "make");
}

export function readSheet(values: URLSearchParams): Sheet | undefined {
  const [count = 0, perPage = 0, hasKey, hasCodes] = (values.get("sheet") ?? "").split("-").map(Number);
  if (!Number.isInteger(count) || count < 1 || !PER_PAGE.includes(perPage)) return undefined;
  const title = (values.get("title") ?? "").slice(0, LONGEST_TITLE);
  return { title, count: Math.min(count, MOST_PRINTED_MAPS), perPage, hasKey: hasKey === 1, hasCodes: hasCodes === 1 };
}
