// Why it is best: every best route, what each cell costs, and with no route, the walls to break.
import type { Cell } from "../../../pkg/mazemole.js";
import type { App } from "../app.ts";
import { byId, counted } from "../dom.ts";
import { latestOnly } from "../engine.ts";
import type { Pointer } from "../pointer.ts";
import { toolPanel } from "./panel.ts";

export function setUpWhy(app: App, pointer: Pointer): void {
  const [summary, inspection, heat] = [byId("why"), byId("inspection"), byId<HTMLInputElement>("heat")];
  let isReady = false;
  let pointed: Cell | undefined;

  const explain = async (): Promise<string> => {
    const routes = await app.engine.ask("Finding every best route", "shade", heat.checked);
    if (routes === "1") return "No other route is as good.";
    if (routes !== "0") {
      const count = routes.includes("e") ? `About ${routes}` : BigInt(routes).toLocaleString("en");
      return `${count} routes tie for best, and the order of the moves picks the one drawn.${heat.checked ? "" : " Every blue cell lies on one of them."}`;
    }
    const walls = await app.engine.ask("Finding the walls to break", "breach");
    return walls === undefined
      ? "There is no route, whatever is broken."
      : `There is no route. Breaking ${counted(walls, "wall")}, ringed on the map, would make one.`;
  };
  const update = latestOnly(async () => {
    isReady = false;
    inspection.replaceChildren();
    summary.textContent = app.solved ? await explain() : "";
    isReady = app.solved !== undefined;
    if (isReady) inspection.textContent = "Point at a cell to see its costs, and the best route through it.";
  });
  const refresh = () => app.attempt(update, (message) => summary.replaceChildren(message));
  toolPanel(app, "why-panel", refresh);
  heat.onchange = refresh;
  app.on("opening", () => {
    isReady = false;
  });

  const inspect = latestOnly(async () => {
    if (!pointed || !isReady) return;
    const { row, col } = pointed;
    const words = await app.engine.ask("Looking", "inspect", row, col);
    inspection.textContent = `(${row}, ${col}). ${words ?? "No route can enter it."}`;
  });
  pointer.handlers.push({
    point(cell) {
      pointed = cell;
      if (byId<HTMLDetailsElement>("why-panel").open) app.attempt(inspect);
    },
  });
}
