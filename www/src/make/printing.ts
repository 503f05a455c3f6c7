// Printing gives clean sheets, and never the interface: the maps first, and their answers on pages of their own.
import { computed, effect } from "@preact/signals-core";
import { renderSVG } from "uqr";
import type { Printed } from "../../../pkg/mazemole.js";
import { board } from "../board/board.ts";
import { byId, el, field } from "../dom.ts";
import { isProblem } from "../faults.ts";
import { notice } from "../notices.ts";
import { look } from "../state/actions.ts";
import { linkTo } from "../state/fragment.ts";
import { mode, ready, summary, viewed } from "../state/store.ts";
import { type Sheet, USUAL_SHEET } from "./sheet.ts";

/** A longer link makes a code too fine for a phone to read at this size. */
const LONGEST_IN_CODE = 400;

const chosen = viewed("sheet");
// A person who prints a game does not want to see its answer.
const sheet = computed(() => chosen.value ?? { ...USUAL_SHEET, hasKey: mode.value !== "play" });

/** The drawings are our own, and hold no markup of anyone else's. */
const parsed = (svg: string): Element => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

function figure(map: Printed, number: number, isKey: boolean, { count, hasCodes }: Sheet): HTMLElement {
  const link = linkTo(map.link);
  const caption = [count > 1 && `${number}.`, isKey && map.answer].filter(Boolean).join(" ");
  const hasCode = hasCodes && !isKey && link.length <= LONGEST_IN_CODE;
  const code = hasCode ? [el("span", { className: "code" }, parsed(renderSVG(link, { border: 2 })))] : [];
  return el(
    "figure",
    {},
    el("figcaption", {}, el("span", {}, caption), ...code),
    parsed(isKey ? map.solution : map.puzzle),
  );
}

function pages(maps: Printed[], isKey: boolean, layout: Sheet): HTMLElement[] {
  const title = [layout.title, isKey && "Answers"].filter(Boolean).join(": ");
  const perPage = maps.length > 1 ? layout.perPage : 1;
  return Array.from({ length: Math.ceil(maps.length / perPage) }, (_, page) => {
    const first = page * perPage;
    const figures = maps
      .slice(first, first + perPage)
      .map((map, index) => figure(map, first + index + 1, isKey, { ...layout, count: maps.length }));
    return el("section", { className: `per-${perPage}` }, el("h2", {}, title), el("div", {}, ...figures));
  });
}

/** Fills the sheets, and gives the reason if it cannot. */
function layOut(): string | undefined {
  const sheets = byId("sheets");
  const layout = sheet.peek();
  try {
    const maps = ready.peek() ? board.stage.printSet(summary.peek()?.account?.recipe, layout.count) : [];
    sheets.replaceChildren(...pages(maps, false, layout), ...(layout.hasKey ? pages(maps, true, layout) : []));
    return maps.length > 0 ? undefined : "There is no map to print yet.";
  } catch (error) {
    if (!isProblem(error)) throw error;
    return error.message;
  }
}

export function print(): void {
  const fault = layOut();
  if (fault) notice(fault, {});
  else window.print();
}

export function setUpPrinting(): void {
  const form = byId<HTMLFormElement>("printer");
  const title = field(form, "heading");
  const count = field(form, "count");
  const perPage = field(form, "perPage");
  const hasKey = field(form, "hasKey");
  const hasCodes = field(form, "hasCodes");
  form.onchange = () => {
    const numbers = { count: count.valueAsNumber, perPage: Number(perPage.value) };
    if (form.reportValidity())
      look({ sheet: { title: title.value, ...numbers, hasKey: hasKey.checked, hasCodes: hasCodes.checked } });
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    print();
  };
  effect(() => {
    title.value = sheet.value.title;
    count.valueAsNumber = sheet.value.count;
    perPage.value = String(sheet.value.perPage);
    hasKey.checked = sheet.value.hasKey;
    hasCodes.checked = sheet.value.hasCodes;
  });
  effect(() => {
    count.disabled = perPage.disabled = !summary.value?.account?.recipe;
  });
  // A link to a worksheet opens on its settings.
  effect(() => {
    if (chosen.value) byId<HTMLDetailsElement>("print-panel").open = true;
  });
  addEventListener("beforeprint", () => {
    const fault = layOut();
    if (fault) byId("sheets").replaceChildren(fault);
  });
  addEventListener("afterprint", () => byId("sheets").replaceChildren());
}
