// The brushes of Make. One that needs a cost, a direction or a letter shows a field for it while it is held.
import { computed, effect } from "@preact/signals-core";
import type { Kind, Role } from "../../../pkg/mazemole.js";
import { board } from "../board/board.ts";
import { canvasOf, dropdown, numberField, render, segment } from "../dom.ts";
import { HIGHEST_COST } from "../limits.ts";
import { answered, brush, isMapDark, onCanvas } from "../state/store.ts";

type Brush = Role | "portal";

const TERRAINS: Record<Kind, Record<string, Brush>> = {
  maze: { Wall: "wall", Floor: "floor" },
  mole: { Rock: "wall", Earth: "earth", Tunnel: "floor", Oil: "oil" },
  costs: { Wall: "wall", Cost: 5 },
};
const OTHERS: Record<string, Brush> = {
  Start: "start",
  Goal: "goal",
  Key: "key:a",
  Door: "door:a",
  Portal: "portal",
  Arrow: "right",
  Stop: "stop",
};
const ARROWS = { down: "down", left: "left", right: "right", up: "up" };
const LETTERS = Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [letter, letter]));

/** What the brushes that differ only in their cost, direction or letter have in common. */
function familyOf(held: Brush | undefined): string | undefined {
  if (typeof held === "number") return "cost";
  return held && held in ARROWS ? "arrow" : held?.split(":")[0];
}

function hold(chosen: Brush | undefined): void {
  brush.value = chosen;
}

function settingOf(held: Brush | undefined): HTMLElement[] {
  if (typeof held === "number") return [numberField("Cost to paint", held, 0, HIGHEST_COST, hold)];
  if (held && held in ARROWS)
    return [dropdown("Direction of the arrow", ARROWS, held, (chosen) => hold(chosen as Role))];
  const [family, letter] = held?.split(":") ?? [];
  return letter
    ? [dropdown(`Letter of the ${family}`, LETTERS, letter, (chosen) => hold(`${family}:${chosen}` as Role))]
    : [];
}

export function setUpBrushes(): void {
  let shownKind: Kind = "maze";
  const kind = computed(() => {
    if (onCanvas.value) shownKind = answered.value?.summary.answer?.kind ?? shownKind;
    return shownKind;
  });
  const family = computed(() => familyOf(brush.value));
  const all = computed(() => Object.entries({ ...TERRAINS[kind.value], ...OTHERS }));
  render("brushes", () => [
    segment("brush", family.value === undefined, () => hold(undefined), "Pan"),
    ...all.value.map(([label, usual]) => {
      const picture = canvasOf(board.stage.swatch(usual === "portal" ? "portal:1" : usual, isMapDark.value));
      return segment("brush", familyOf(usual) === family.value, () => hold(usual), picture, label);
    }),
  ]);
  render("brush-setting", () => (family.value ? settingOf(brush.peek()) : []));
  // A mole's brush has no meaning once the map is read as a maze.
  effect(() => {
    if (!all.value.some(([, usual]) => familyOf(usual) === family.peek())) hold(undefined);
  });
}
