// What was assumed in reading the map, and the controls that change it.
import type { Diagonals, Kind, Layout, Role } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { button, byId, el, field, refill, segment } from "../dom.ts";

const KINDS: [Kind, string][] = [
  ["maze", "Maze"],
  ["mole", "Mole"],
  ["costs", "Costs"],
];
const ROLES: Record<Kind, Role[]> = {
  maze: ["wall", "floor", "start", "goal"],
  mole: ["rock", "tunnel", "earth", "oil", "start", "goal"],
  costs: ["wall", "start", "goal"],
};
const MOLE_NAMES: Record<string, Role> = { wall: "rock", floor: "tunnel" };

function legendEntry(app: App, kind: Kind, symbol: string, role: Role): HTMLElement {
  const choose = (role: Role) => app.change({ legend: { [symbol]: role } });
  const shown = el("code", {}, symbol === " " ? "␣" : symbol);
  const ariaLabel = `What ${symbol === " " ? "a space" : symbol} stands for`;
  if (typeof role === "number") {
    const input = el("input", {
      type: "number",
      min: "0",
      max: "1000000",
      value: String(role),
      required: true,
      ariaLabel,
    });
    input.onchange = () => input.reportValidity() && choose(input.valueAsNumber);
    return el("label", {}, shown, input);
  }
  const name = (kind === "mole" && MOLE_NAMES[role]) || role;
  const roles = [...new Set([...ROLES[kind], name])];
  const select = el(
    "select",
    { ariaLabel },
    ...roles.map((other) => el("option", { selected: other === name }, String(other))),
  );
  select.onchange = () => choose(select.value as Role);
  return el("label", {}, shown, select);
}

function showReading(app: App): void {
  const solved = app.solved;
  const kind = solved?.answer.kind ?? app.doc.options.kind;
  refill(
    byId("kinds"),
    KINDS.map(([value, label]) => segment("kind", label, value === kind, () => app.change({ kind: value }))),
  );

  // In a grid of numbers each digit is its own cost, which needs no legend.
  const entries = (solved?.legend ?? []).filter(([symbol, role]) => symbol !== String(role));
  refill(
    byId("legend"),
    entries.map(([symbol, role]) => legendEntry(app, kind ?? "maze", symbol, role)),
  );
  const notes = (solved?.notes ?? []).filter(
    ({ text, otherwise }) => otherwise || !entries.length || !/^(“.+”|A space|\d+) is /.test(text),
  );
  refill(
    byId("notes"),
    notes.map(({ text, otherwise }) =>
      el(
        "li",
        {},
        `${text}. `,
        ...(otherwise ? [button(otherwise.label, () => app.change(otherwise.options), "plain")] : []),
      ),
    ),
  );

  const [maps, index] = [solved?.maps ?? 1, app.doc.options.index ?? 0];
  byId("picker").hidden = maps < 2;
  byId("index").replaceChildren(
    ...Array.from({ length: maps }, (_, at) => el("option", { selected: at === index }, `Number ${at + 1} of ${maps}`)),
  );
}

function setUpRules(app: App): void {
  const form = byId<HTMLFormElement>("rules");
  const [order, countStart] = [field(form, "order"), field(form, "countStart")];
  const [diagonals, layout] = [field<HTMLSelectElement>(form, "diagonals"), field<HTMLSelectElement>(form, "layout")];
  order.onchange = () => app.change({ order: order.value || undefined });
  countStart.onchange = () => app.change({ countStart: countStart.checked });
  diagonals.onchange = () => app.change({ diagonals: diagonals.value as Diagonals, order: "DLRU" });
  layout.onchange = () => app.change({ layout: (layout.value || undefined) as Layout | undefined });
  form.onsubmit = (event) => event.preventDefault();
  form.onreset = (event) => {
    event.preventDefault();
    app.open({ ...app.doc, options: {} }, "changed");
  };
  app.on("answered", () => {
    const { solved } = app;
    const rules = solved?.rules ?? app.doc.options;
    order.value = rules.order ?? "DLRU";
    diagonals.value = rules.diagonals ?? "none";
    countStart.checked = rules.countStart ?? false;
    layout.value = app.doc.options.layout ?? "";
    order.disabled = solved !== undefined && diagonals.value !== "none";
    diagonals.disabled = solved !== undefined && (solved.answer.kind !== "maze" || solved.isThin);
    countStart.disabled = solved?.answer.kind !== "costs";
  });
}

export function setUpReading(app: App): void {
  const picker = byId<HTMLSelectElement>("index");
  picker.onchange = () => app.change({ index: picker.selectedIndex, start: undefined, goal: undefined });
  app.on("answered", () => showReading(app));
  setUpRules(app);
}
