// The solvers, text in to answer out: beside the baseline, beside other libraries, and at scale.
import EasyStar from "easystarjs";
import { solve, solve_maze, solve_mole } from "mazemole";
import PF from "pathfinding";
import * as baseline from "./baseline.js";
import { families, makeMap } from "./maps.js";
import {
  agree,
  asRatio,
  COMMAND,
  figure,
  geometricMean,
  inTurn,
  judged,
  launch,
  median,
  medianTime,
  saved,
  table,
} from "./measure.js";

const SHAPES = [
  [41, 41, 1],
  [2049, 2049, 1],
  [513, 8193, 3],
  [32769, 129, 5],
];

/** @param {import("mazemole").Answer} answer */
const asJudged = (answer) => answer.dug ?? answer.moves;

export function againstBaseline() {
  /** @type {Record<string, number[][]>} */
  const ratios = { maze: SHAPES.map(() => []), mole: SHAPES.map(() => []) };
  const rows = Object.entries(families).map(([family, { kind }]) => {
    const [ours, theirs] = kind === "maze" ? [solve_maze, baseline.maze] : [solve_mole, baseline.mole];
    const cells = SHAPES.map(([rows, cols, seed], shape) => {
      const text = makeMap(family, rows, cols, seed);
      agree(asJudged(ours(text)), judged(text), family);
      const batch = rows * cols < 1e4 ? 500 : 1;
      const { ms, ratio } = inTurn(
        () => theirs(text),
        () => ours(text),
        batch,
      );
      ratios[kind][shape].push(ratio);
      return `${figure(ms)} ms, ${asRatio(ratio)}`;
    });
    return [`${kind}, ${family}`, ...cells];
  });
  const means = Object.entries(ratios).map(([kind, lists]) => [
    `**${kind}, geometric mean**`,
    ...lists.map((list) => `**${asRatio(geometricMean(list))}**`),
  ]);
  return table(
    "Mazes and mole's maps",
    ["Family", ...SHAPES.map(([rows, cols, seed]) => `${rows}×${cols}, seed ${seed}`)],
    [...rows, ...means],
  );
}

/** @param {string} text */
function parsed(text) {
  const lines = text.trimEnd().split("\n");
  /** @param {string} marker @returns {[number, number]} */
  const place = (marker) => [
    text.indexOf(marker) % (lines[0].length + 1),
    Math.floor(text.indexOf(marker) / (lines[0].length + 1)),
  ];
  return {
    grid: lines.map((line) => [...line].map((cell) => Number(cell === "#"))),
    start: place("A"),
    goal: place("B"),
  };
}

/** @param {string} text */
function byPathFinding(text) {
  const { grid, start, goal } = parsed(text);
  return new PF.AStarFinder().findPath(...start, ...goal, new PF.Grid(grid)).length - 1;
}

/** @param {string} text */
function byEasyStar(text) {
  const { grid, start, goal } = parsed(text);
  const finder = new EasyStar.js();
  let steps = -1;
  finder.enableSync();
  finder.setGrid(grid);
  finder.setAcceptableTiles([0]);
  finder.findPath(...start, ...goal, (path) => {
    steps = path.length - 1;
  });
  finder.calculate();
  return steps;
}

export function againstPeers() {
  const maps = /** @type {const} */ ([
    ["branches", 41],
    ["branches", 1025],
    ["scatter", 1025],
    ["soil", 41],
    ["soil", 1025],
  ]);
  const rows = maps.map(([family, side]) => {
    const text = makeMap(family, side, side, 1);
    const [file, answer, batch] = [saved("peer.txt", text), solve(text), side < 100 ? 200 : 1];
    /** @param {(text: string) => number} library */
    const inProcess = (library) => {
      if (answer.kind === "mole") return "–";
      agree(library(text), answer.steps, library.name);
      return figure(medianTime(() => library(text), 3, batch));
    };
    /** @param {string} program @param {unknown} expected */
    const asProgram = (program, expected) =>
      figure(medianTime(() => agree(launch(program, file).printed, expected, program), 5));
    const own = [() => solve(text), () => judged(text)].map((work) => figure(medianTime(work, 5, batch)));
    const programs = [
      asProgram(COMMAND, judged(text)),
      asProgram("target/release/examples/peer", answer.dug ?? answer.steps),
    ];
    return [`${family} ${side}×${side}`, ...own, inProcess(byPathFinding), inProcess(byEasyStar), ...programs];
  });
  return table(
    "Beside other libraries, in ms",
    ["Map", "Package", "Baseline", "PathFinding.js", "easystar", "Command", "`pathfinding` crate"],
    rows,
  );
}

/** One corridor that winds from the corner to the middle. @param {number} side */
function spiral(side) {
  const cells = Buffer.alloc(side * (side + 1), `${"#".repeat(side)}\n`);
  const offsets = [1, side + 1, -1, -side - 1];
  let at = side + 2;
  cells.write("A", at);
  for (let leg = 0, length = side - 3; length > 0; leg++, length -= leg > 2 && leg % 2 ? 2 : 0) {
    for (let made = 0; made < length; made++) {
      at += offsets[leg % 4];
      cells[at] = 46;
    }
  }
  cells.write("B", at);
  return cells.toString("latin1");
}

export function atScale() {
  /** Each makes a map of about so many cells, and the answer it must give. @type {[string, number, (cells: number) => [string, unknown?]][]} */
  const shapes = [
    ["maze, loops", 10001 ** 2, (cells) => [makeMap("loops", Math.sqrt(cells) | 1, Math.sqrt(cells) | 1, 1)]],
    ["maze, spiral", 10001 ** 2, (cells) => [spiral(Math.sqrt(cells) | 1)]],
    ["maze, one row", 1e8, (cells) => [`A${".".repeat(cells - 2)}B`, "R".repeat(cells - 1)]],
    ["mole, soil", 6001 ** 2, (cells) => [makeMap("soil", Math.sqrt(cells) | 1, Math.sqrt(cells) | 1, 1)]],
    [
      "mole, all tunnel",
      6001 ** 2,
      (cells) => [`A.${`${"_".repeat(Math.sqrt(cells) | 0)}\n`.repeat(Math.sqrt(cells) | 0).slice(2, -2)}B`, 0],
    ],
  ];
  const rows = shapes.map(([name, cells, make]) => {
    const [small, large] = [cells / 10, cells].map((cells) => {
      const [text, expected = judged(text)] = make(cells);
      const file = saved("large.txt", text);
      const runs = Array.from({ length: 3 }, () => launch(COMMAND, file));
      for (const run of runs) agree(run.printed, expected, name);
      const inPackage = medianTime(() => agree(asJudged(solve(text)), expected, name), 3);
      return { ms: median(runs.map((run) => run.ms)), bytes: runs[0].bytes, inPackage };
    });
    return [
      name,
      figure(cells / 1e6),
      figure(small.ms),
      figure(large.ms),
      figure(large.bytes / cells),
      figure(small.inPackage),
      figure(large.inPackage),
    ];
  });
  return table(
    "Scale, in ms",
    [
      "Map",
      "Million cells",
      "Command, a tenth",
      "Command, whole",
      "Peak bytes a cell",
      "Package, a tenth",
      "Package, whole",
    ],
    rows,
  );
}
