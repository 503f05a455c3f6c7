// The rules, as a short list of switches. A rule that makes no sense on the present map is not listed.
import type { Diagonals, Kind, Layout, RuleOptions } from "../../../pkg/mazemole.js";
import { button, dropdown, el, labelled, numberField, render } from "../dom.ts";
import { HIGHEST_COST } from "../limits.ts";
import { change, forgetOptions } from "../state/actions.ts";
import { photo, puzzle, summary } from "../state/store.ts";
import { DIRECTIONS } from "../words.ts";

type NamesOf<Value> = {
  [Name in keyof RuleOptions]-?: Value extends RuleOptions[Name] ? Name : never;
}[keyof RuleOptions];

/** The most that a rule's field takes. A turn's cost sets it, and it is ample for the others. */
const MOST = HIGHEST_COST;
const DIAGONALS: Record<Diagonals, string> = {
  none: "None",
  octile: "Octile: √2, no cut corners",
  king: "King: one step each",
};
const LAYOUTS: Record<Layout | "", string> = {
  "": "As detected",
  characters: "One character a cell",
  wide: "Two characters a cell",
  separated: "Split by separators",
  lists: "List of rows",
  posts: "Thin walls and posts",
  underscores: "Underscores and bars",
};

function switchOf(label: string, checked: boolean, flip: () => void, ...more: HTMLElement[]): HTMLElement {
  const input = el("input", { type: "checkbox", role: "switch", checked, onchange: flip });
  return el("div", { className: "switch" }, el("label", { className: "tick" }, input, label), ...(checked ? more : []));
}

function lettersField(
  ariaLabel: string,
  value: string,
  pattern: string,
  choose: (letters: string) => void,
): HTMLElement {
  const input = el("input", {
    ariaLabel,
    value,
    pattern,
    maxLength: 4,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  input.onchange = () => input.reportValidity() && choose(input.value.toUpperCase());
  return input;
}

function fourWayRules(rules: RuleOptions, kind: Kind | undefined): (HTMLElement | false)[] {
  const flag = (name: NamesOf<true>, label: string) =>
    switchOf(label, rules[name] ?? false, () => change({ [name]: !rules[name] }));
  const amount = (name: NamesOf<1>, label: string, usual: number) => {
    const value = rules[name] ?? 0;
    const field = numberField(`${label}: how many`, value, 1, MOST, (chosen) => change({ [name]: chosen }));
    return switchOf(label, value > 0, () => change({ [name]: value > 0 ? 0 : usual }), field);
  };
  const isLimited = (rules.allow ?? "DLRU").length < 4;
  const allowed = lettersField("Directions allowed", rules.allow ?? "", "[DLRUdlru]+", (allow) => change({ allow }));
  const countsTurns = Boolean(rules.turnCost || rules.fewestTurns || rules.facing);
  const facing = dropdown("Facing at the start", { "": "any way", ...DIRECTIONS }, rules.facing ?? "", (chosen) =>
    change({ facing: chosen }),
  );
  return [
    kind === "costs" && flag("countStart", "Pay for the first cell too"),
    kind !== "mole" && amount("turnCost", "Each turn costs", 1),
    flag("fewestTurns", "Prefer fewer turns"),
    countsTurns && labelled("Facing", facing),
    flag("slide", "Slide until something is in the way"),
    amount("minRun", "Least moves in a line", Math.min(2, rules.maxRun || 2)),
    amount("maxRun", "Most moves in a line", Math.max(3, rules.minRun ?? 0)),
    switchOf("Only some directions", isLimited, () => change({ allow: isLimited ? "DLRU" : "DR" }), allowed),
    labelled(
      "Ties go",
      lettersField("Ties go", rules.order ?? "DLRU", "[DLRUdlru]{4}", (order) => change({ order })),
    ),
  ];
}

function controls(): HTMLElement[] | undefined {
  if (!summary.value) return undefined;
  const { account, answer } = summary.value;
  const { options } = puzzle.peek();
  const rules = account?.rules ?? options;
  const diagonals = rules.diagonals ?? "none";
  const isMaze = (answer?.kind ?? "maze") === "maze";
  const setDiagonals = (chosen: string) => change({ diagonals: chosen as Diagonals, order: "DLRU" });
  const breaks = numberField("Walls may break: how many", rules.breaks ?? 0, 1, MOST, (chosen) =>
    change({ breaks: chosen }),
  );
  const setLayout = (chosen: string) => change({ layout: (chosen || undefined) as Layout | undefined });
  return [
    isMaze && !account?.isThin && labelled("Diagonals", dropdown("Diagonals", DIAGONALS, diagonals, setDiagonals)),
    (isMaze || Boolean(rules.breaks)) &&
      switchOf("Walls may break", Boolean(rules.breaks), () => change({ breaks: rules.breaks ? 0 : 1 }), breaks),
    ...(diagonals === "none" || !account ? fourWayRules(rules, answer?.kind) : []),
    !photo.value && labelled("Layout", dropdown("Layout", LAYOUTS, options.layout ?? "", setLayout)),
    button("Forget my choices", forgetOptions),
  ].filter((control) => control !== false);
}

export const setUpRules = (): void => render("rules", controls);
