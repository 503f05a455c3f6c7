// What was assumed in reading the map, and the controls that change it.
import type { Kind, Role, Summary } from "../../../pkg/mazemole.js";
import { dropdown, el, numberField, render, segment, showWhile } from "../dom.ts";
import { HIGHEST_COST } from "../limits.ts";
import { change } from "../state/actions.ts";
import { photo, puzzle, summary } from "../state/store.ts";
import { choiceButton } from "./answer.ts";

const KINDS: [Kind, string][] = [
  ["maze", "Maze"],
  ["mole", "Mole"],
  ["costs", "Costs"],
];
const TERRAINS: Record<Kind, Record<string, string>> = {
  maze: { wall: "wall", floor: "floor" },
  mole: { wall: "rock", floor: "tunnel", earth: "earth", oil: "oil" },
  costs: { wall: "wall", 1: "a cost" },
};
const SAME_ROLES: Record<string, string> = { rock: "wall", tunnel: "floor" };

/** Every role that a symbol could have, with its name. A key and its door share the letter. */
function rolesFor(kind: Kind, symbol: string): Record<string, string> {
  const name = symbol.trim().toLowerCase().slice(0, 8) || "space";
  const arrows = ["down", "left", "right", "up"].map((direction) => [direction, `one way ${direction}`]);
  const named = ["key", "door", "portal"].map((feature) => [`${feature}:${name}`, `${feature} ${name}`]);
  return {
    ...TERRAINS[kind],
    start: "start",
    goal: "goal",
    stop: "stop",
    ...Object.fromEntries([...named, ...arrows]),
  };
}

function legendEntry(kind: Kind, symbol: string, role: Role | undefined): HTMLElement {
  const choose = (chosen: Role) => change({ legend: { [symbol]: chosen } });
  const shown = el("code", {}, symbol === " " ? "␣" : symbol);
  const label = `What ${symbol === " " ? "a space" : symbol} stands for`;
  if (typeof role === "number") return el("label", {}, shown, numberField(label, role, 0, HIGHEST_COST, choose));
  const value = (role && SAME_ROLES[role]) ?? role ?? "";
  const names = { [value]: value.replace(":", " ") || "choose…", ...rolesFor(kind, symbol) };
  return el(
    "label",
    {},
    shown,
    dropdown(label, names, value, (chosen) => choose(Number(chosen) || (chosen as Role))),
  );
}

/** Where the reading has failed, the legend holds what was chosen so far and the symbols that are being asked about. */
function legendOf({ account, problem }: Summary): [string, Role | undefined][] {
  // In a grid of numbers each digit is its own cost, which needs no legend.
  if (account) return account.legend.filter(([symbol, role]) => symbol !== String(role));
  const asked = problem?.choices.flatMap(({ options }) => Object.keys(options.legend ?? {})) ?? [];
  const chosen = puzzle.peek().options.legend ?? {};
  return [...new Set([...Object.keys(chosen), ...asked])].map((symbol) => [symbol, chosen[symbol]]);
}

function notesOf(read: Summary): HTMLElement[] {
  const hasLegend = legendOf(read).length > 0;
  const notes = read.account?.notes.filter(({ topic, otherwise }) => topic !== "symbol" || otherwise || !hasLegend);
  return (notes ?? []).map(({ text, otherwise }) =>
    el("li", {}, `${text}. `, otherwise ? choiceButton(otherwise, "plain") : ""),
  );
}

function picker({ account }: Summary): (HTMLElement | string)[] {
  const maps = account?.maps ?? 1;
  if (maps < 2) return [];
  const names = Object.fromEntries(
    Array.from({ length: maps }, (_, index) => [index, `Number ${index + 1} of ${maps}`]),
  );
  const choose = (index: string) => change({ index: Number(index), start: undefined, goal: undefined });
  return ["Show", dropdown("Which one to show", names, String(puzzle.peek().options.index ?? 0), choose)];
}

export function setUpReading(): void {
  const kindOf = (read: Summary) => read.answer?.kind ?? puzzle.peek().options.kind;
  const kinds = (read: Summary) =>
    KINDS.map(([kind, label]) => segment("kind", kind === kindOf(read), () => change({ kind }), label));
  const legend = (read: Summary) =>
    legendOf(read).map(([symbol, role]) => legendEntry(kindOf(read) ?? "maze", symbol, role));
  for (const [id, draw] of Object.entries({ kinds, legend, notes: notesOf, picker })) {
    render(id, () => summary.value && draw(summary.value));
  }
  showWhile("kinds", () => !photo.value);
}
