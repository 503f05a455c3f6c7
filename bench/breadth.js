// Every other kind, form and rule, and many routes on one map, each beside hand-tuned JavaScript.
import { check, Grid, solve } from "mazemole";
import { bytes, forms, numbers, octileSearch } from "./forms.js";
import { dice, makeMap } from "./maps.js";
import { agree, asRatio, figure, geometricMean, inTurn, medianTime, table } from "./measure.js";
import { rules, withKeys, withStops } from "./rules.js";

/** Octile lengths are summed in different orders. @param {unknown} value */
const rounded = (value) => (typeof value === "number" ? value.toFixed(5) : value);

/** @param {string} name @param {import("./forms.js").Race} race @param {number} side @param {number} seed */
function run(name, { make, options, baseline, check }, side, seed) {
  const text = make(side, seed);
  agree(rounded(solve(text, options)[check]), rounded(baseline(text)[check]), name);
  return inTurn(
    () => baseline(text),
    () => solve(text, options),
    text.length < 1e5 ? 20 : 1,
  );
}

/** @param {{ ms: number, ratio: number }} result */
const shown = ({ ms, ratio }) => `${figure(ms)} ms, ${asRatio(ratio)}`;

export function otherForms() {
  const sides = [513, 2049];
  const results = Object.entries(forms).map(([name, race]) => sides.map((side, seed) => run(name, race, side, seed)));
  const means = sides.map((_, at) => `**${asRatio(geometricMean(results.map((row) => row[at].ratio)))}**`);
  const rows = Object.keys(forms).map((name, at) => [name, ...results[at].map(shown)]);
  const heads = ["Map", ...sides.map((side) => `${side}×${side}`)];
  return table("Other kinds and forms", heads, [...rows, ["**geometric mean**", ...means]]);
}

/** @param {string} text @param {import("mazemole").Options} options */
function refusal(text, options) {
  try {
    return solve(text, options).steps;
  } catch (error) {
    return /** @type {import("mazemole").MazemoleError} */ (error).code;
  }
}

export function movementRules() {
  const races = Object.entries(rules).map(([name, race]) => [name, shown(run(name, race, 0, 1))]);
  const tours = Object.entries({
    "16 stops in loops, 101×101": withStops(101, 16),
    "26 keys, 5 in reach, 81×81": withKeys(81, 5),
  }).map(([name, { text, options }]) => {
    agree(check(text, solve(text, options).moves ?? "", options).verdict, "best", name);
    return [name, `${figure(medianTime(() => solve(text, options)))} ms`];
  });
  const { text, options } = withStops(101, 60);
  const refused = medianTime(() => agree(refusal(text, options), "too-large", "60 stops"), 1);
  return table(
    "Movement rules",
    ["Puzzle", "Package"],
    [...races, ...tours, ["60 stops, which is refused", `${figure(refused)} ms`]],
  );
}

const SIDE = 513;
const QUERIES = 300;

/** Octile routes between random cells of the start's region. The time includes making the grid. @param {string} family */
function manyRoutes(family) {
  const text = makeMap(family, SIDE, SIDE, 1);
  /** @param {number} at */
  const cell = (at) => ({ row: Math.floor(at / (SIDE + 1)), col: at % (SIDE + 1) });
  const first = new Grid(text);
  const reached = first.distances(cell(text.indexOf("A")));
  first.free();
  const open = [...reached.keys()].filter((at) => reached[at] < Infinity).map((at) => at + Math.floor(at / SIDE));
  const roll = dice(1);
  const queries = Array.from({ length: QUERIES }, () => [open[roll(open.length)], open[roll(open.length)]]);
  const theirs = () => {
    const search = octileSearch(bytes(text), SIDE + 1);
    return queries.map(([start, goal]) => search(start, goal).cost);
  };
  const ours = () => {
    const grid = new Grid(text, { diagonals: "octile" });
    const costs = queries.map(([start, goal]) => grid.path(cell(start), cell(goal))?.cost);
    grid.free();
    return costs;
  };
  agree(ours().map(rounded), theirs().map(rounded), family);
  return [`${QUERIES} octile routes in ${family}`, shown(inTurn(theirs, ours, 1, 3))];
}

export function grids() {
  const text = numbers(SIDE, 1, 9, "");
  const grid = new Grid(text);
  const [start, goal, corner] = [250, 257, 0].map((at) => ({ row: at, col: at }));
  const roll = dice(1);
  const change = () => grid.set({ row: 2 + roll(200), col: roll(SIDE) }, roll(10) || "wall");
  grid.set({ row: 0, col: 1 }, "wall");
  grid.set({ row: 1, col: 0 }, "wall");
  const { cost } = solve(text, { start, goal });
  /** @type {Record<string, () => unknown>} */
  const jobs = {
    "A short route in digits": () => agree(grid.path(start, goal)?.cost, cost, "a short route"),
    "A goal that is walled in": () => agree(grid.path(start, corner), undefined, "no route"),
    "A change to one cell": change,
  };
  const rows = Object.entries(jobs).map(([name, job]) => [name, `${figure(1000 * medianTime(job, 5, 200))} µs`]);
  grid.free();
  return table(
    `Grid, at ${SIDE}×${SIDE}`,
    ["Work", "Package"],
    [...["rooms", "branches", "loops", "scatter"].map(manyRoutes), ...rows],
  );
}
