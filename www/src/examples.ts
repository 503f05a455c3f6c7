import type { Method } from "../../pkg/mazemole.js";
import blocks from "../examples/blocks.txt";
import costs from "../examples/costs.txt";
import detour from "../examples/detour.txt";
import dfs from "../examples/dfs.txt";
import oil from "../examples/oil.txt";
import rescan from "../examples/rescan.txt";
import sealed from "../examples/sealed.txt";
import taxicab from "../examples/taxicab.txt";
import thin from "../examples/thin.txt";
import tie from "../examples/tie.txt";
import tunnel from "../examples/tunnel.txt";
import type { Doc } from "./doc.ts";

function example(text: string, idea: string, method?: Method): Doc {
  return { source: { type: "text", text }, options: {}, idea, bookmark: method && { method, step: 0 } };
}

export const OPENING = example(
  tunnel,
  "Tunnels are free, so the mole goes the long way round rather than dig straight across.",
);

/** By heading, then by name. */
export const EXAMPLES: Record<string, Record<string, Doc>> = {
  Maps: {
    "The long free tunnel": OPENING,
    "Round the oil": example(detour, "One cell of oil is worse than any amount of digging, so the mole goes round."),
    "Oil that cannot be avoided": example(
      oil,
      "The oil runs from side to side, so the mole crosses where it is thinnest.",
    ),
    "The tie-break": example(
      tie,
      "Several routes are equally short. The answer is the first in the alphabet: D, then L, R and U.",
    ),
    "No route": example(
      sealed,
      "The shading is all that the start can reach. “Why it is best” shows which wall to break.",
    ),
    "Thin walls": example(thin, "Steps count cells, not characters, and the two gaps are the ends."),
    "A grid of costs": example(costs, "Each cell entered costs its number, and the route follows the valley."),
    "A large maze": {
      source: { type: "recipe", recipe: { style: "branches", rows: 601, cols: 801, seed: 7, loops: 1 } },
      options: {},
      idea: "Nearly half a million cells. Scroll or pinch to zoom in.",
    },
  },
  "Searches at work": {
    "Breadth first, step by step": example(
      tie,
      "Yellow cells wait in the queue. Violet routes lost a tie and are locked out.",
      "bfs",
    ),
    "Rescan improves scan by scan": example(
      rescan,
      "The fill’s first route is dear. Each scan lets cheaper costs spread a little further.",
      "rescan",
    ),
    "Depth first explodes": example(
      dfs,
      "Even this small field has far more routes than depth-first search can try.",
      "dfs",
    ),
    "Blocks misses the route": example(
      blocks,
      "The only route leaves the earth by the side it came in, which the block method never does.",
      "blocks",
    ),
    "Taxicab is misled": example(
      taxicab,
      "The free tunnel first leads away from the goal, so a taxicab guess never tries it.",
      "taxicab",
    ),
  },
};
