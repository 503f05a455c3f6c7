// The controls that say which searches to watch, and with what settings.
import { batch, computed, effect } from "@preact/signals-core";
import type { Heuristic, Method, SearchOptions, Ties } from "../../../pkg/mazemole.js";
import { button, byId, dropdown, el, labelled, render, segment } from "../dom.ts";
import { MOST_SEARCHES } from "../state/fragment.ts";
import { GROUPS, HEURISTICS, TIES } from "./methods.ts";
import { predictButton } from "./predict.ts";
import { firstSearchPane, followed, named, paneCount, pickedPane, searches, titles, watch } from "./state.ts";

/** Adding a search brings the first of these that is not on show yet. */
const USUAL_RIVALS: Method[] = ["astar", "greedy", "bfs", "depth-first"];

/** The search that the controls change: the one followed, or beside a replay, the first. */
const edited = computed(() => Math.max(0, followed.value - firstSearchPane.value));
const editedMethod = computed(() => named.value[edited.value]?.method);
/** The titles as one value, so that the controls are not rebuilt while they stay the same. */
const allTitles = computed(() => titles.value.join("\n"));

const replace = (search: SearchOptions): void => watch(named.peek().with(edited.peek(), { method: "bfs", ...search }));
const adjust = (setting: SearchOptions): void => replace({ ...named.peek()[edited.peek()], ...setting });

function add(): void {
  const present = named.peek();
  const method = USUAL_RIVALS.find((rival) => present.every((search) => search.method !== rival));
  batch(() => {
    pickedPane.value = paneCount.peek();
    watch([...present, { method }]);
  });
  byId("method").focus();
}

function remove(): void {
  watch(named.peek().toSpliced(edited.peek(), 1));
  byId("method").focus();
}

function methodList(): HTMLSelectElement {
  const groups = Object.entries(GROUPS).map(([label, methods]) =>
    el("optgroup", { label }, ...Object.entries(methods).map(([value, name]) => el("option", { value }, name))),
  );
  const select = el("select", { id: "method", ariaLabel: "Method" }, ...groups);
  select.onchange = () => replace({ method: select.value as Method });
  effect(() => {
    select.value = editedMethod.value ?? "";
  });
  return select;
}

function paneSegments(): HTMLElement[] {
  return allTitles.value.split("\n").map((title, pane) => {
    const follow = () => {
      pickedPane.value = pane;
    };
    const label = segment("pane", pane === followed.value, follow, `${pane + 1}`);
    label.title = title;
    label.control?.setAttribute("aria-label", `${pane + 1}. ${title}`);
    return label;
  });
}

function settings(): HTMLElement[] {
  const { method, heuristic = "", weight = 1, ties = "nearest" } = searches.value[edited.value] ?? {};
  if (method !== "astar" && method !== "greedy") return [];
  const heuristics = { "": method === "astar" ? "Never too high" : "To suit the moves", ...HEURISTICS };
  const chooseHeuristic = (value: string) => adjust({ heuristic: (value as Heuristic) || undefined });
  const chooseTies = (value: string) => adjust({ ties: value === "nearest" ? undefined : (value as Ties) });
  const field = el("input", { type: "number", min: "0", max: "1000", step: "any", value: `${weight}`, required: true });
  field.onchange = () =>
    field.reportValidity() && adjust({ weight: field.valueAsNumber === 1 ? undefined : field.valueAsNumber });
  return [
    labelled("Heuristic", dropdown("Heuristic", heuristics, heuristic, chooseHeuristic)),
    ...(method === "astar" ? [labelled("Weight", field)] : []),
    labelled("Ties", dropdown("Ties", TIES, ties, chooseTies)),
  ];
}

export function setUpChoosing(): void {
  const panes = el("fieldset", { id: "panes", className: "segments", ariaLabel: "Search to follow" });
  const adder = Object.assign(button("Add", add), { ariaLabel: "Add a search", title: "Add a search, side by side" });
  const remover = Object.assign(button("Remove", remove), { ariaLabel: "Remove this search" });
  byId("searches").append(panes, methodList(), adder, remover, predictButton());
  render("panes", paneSegments);
  render("settings", settings);
  effect(() => {
    panes.hidden = paneCount.value === 1;
    adder.hidden = paneCount.value === MOST_SEARCHES;
    remover.hidden = searches.value.length === 1;
    byId("settings-panel").hidden = editedMethod.value !== "astar" && editedMethod.value !== "greedy";
  });
}
