// Maps that the page supplies: examples, the user's recent work, and generated or blank maps.
import type { Kind, Style } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import type { Source } from "../doc.ts";
import { button, byId, capital, counted, el, field } from "../dom.ts";
import { EXAMPLES } from "../examples.ts";
import { recent, type Saved } from "../keeping.ts";

const BLANKS = ["maze", "mole", "costs"];

function describe(source: Source): string {
  if (source.type === "file") return source.name.slice(0, 18);
  if (source.type === "link") return "From a link";
  if (source.type === "text") return `Text, ${counted(source.text.trim().split("\n").length, "line")}`;
  const { rows, cols } = source.type === "recipe" ? source.recipe : source;
  return `${capital(source.type === "recipe" ? source.recipe.style : "blank")}, ${rows} × ${cols}`;
}

function title({ doc, time }: Saved): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return `${describe(doc.source)}, ${new Date(time).toLocaleString(undefined, isToday ? { timeStyle: "medium" } : { dateStyle: "medium" })}`;
}

function setUpExamples(app: App): void {
  const [menu, own] = [byId("examples"), [] as HTMLElement[]];
  for (const [heading, docs] of Object.entries(EXAMPLES)) {
    menu.append(
      el("h2", {}, heading),
      ...Object.entries(docs).map(([name, doc]) => button(name, () => app.open(doc, "opened"))),
    );
  }
  menu.addEventListener("toggle", () =>
    app.attempt(async () => {
      if (!menu.matches(":popover-open")) return;
      const items = (await recent())
        .slice(0, 12)
        .map((saved) => button(title(saved), () => app.open(saved.doc, "opened")));
      for (const old of own.splice(0)) old.remove();
      if (items.length > 0) own.push(el("h2", {}, "Your recent work"), ...items);
      menu.append(...own);
    }),
  );
}

function setUpGenerator(app: App): void {
  const form = byId<HTMLFormElement>("generator");
  const style = field<HTMLSelectElement>(form, "pattern");
  const number = (name: string) => field(form, name).valueAsNumber;
  style.onchange = () => {
    field(form, "seed").disabled = BLANKS.includes(style.value);
    field(form, "loops").disabled = BLANKS.includes(style.value) || style.value === "soil";
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const [rows, cols, loops] = [number("rows"), number("cols"), number("loops") || 0];
    const seed = Number.isNaN(number("seed")) ? Math.floor(Math.random() * 1e6) : number("seed");
    const source: Source = BLANKS.includes(style.value)
      ? { type: "blank", kind: style.value as Kind, rows, cols }
      : { type: "recipe", recipe: { style: style.value as Style, rows, cols, seed, loops } };
    field(form, "seed").placeholder = `random (last ${seed})`;
    form.hidePopover();
    app.open({ source, options: {} }, "opened");
  };
}

export function setUpMaking(app: App): void {
  setUpExamples(app);
  setUpGenerator(app);
  // Looking at the list also trims it.
  app.attempt(recent);
}
