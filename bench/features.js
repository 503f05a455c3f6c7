// Every other feature, on a small and a large input, through the package and the command.
import { crc32, deflateSync } from "node:zlib";
import { check, count_routes, generate, solve, trace } from "mazemole";
import { makeMap } from "./maps.js";
import { agree, COMMAND, figure, judged, launch, medianTime, saved, table } from "./measure.js";

/** A closed maze with no markers, so that its ends are its first and last cells in any form. @param {number} side */
const perfect = (side) => generate({ style: "branches", rows: side, cols: side, seed: 5 });

/** @param {string} maze @param {(symbol: string, row: number, col: number) => string} draw */
const redrawn = (maze, draw) =>
  maze
    .split("\n")
    .map((line, row) => [...line].map((symbol, col) => draw(symbol, row, col)).join(""))
    .join("\n");

/** A one-bit PNG of a maze. @param {string} maze @param {number} scale */
export function asPng(maze, scale) {
  const lines = maze.trimEnd().split("\n");
  const [side, stride] = [lines.length * scale, ((lines.length * scale + 7) >> 3) + 1];
  const bits = Buffer.alloc(side * stride);
  for (let y = 0; y < side; y++) {
    const line = lines[Math.floor(y / scale)];
    for (let x = 0; x < side; x++)
      if (line[Math.floor(x / scale)] !== "#") bits[y * stride + 1 + (x >> 3)] |= 128 >> (x & 7);
  }
  /** @param {number} value */
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  /** @param {string} type @param {Buffer[]} parts */
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  const header = chunk("IHDR", word(side), word(side), Buffer.from([1, 0, 0, 0, 0]));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...header,
    ...chunk("IDAT", deflateSync(bits, { level: 1 })),
    ...chunk("IEND"),
  ]);
}

/** @typedef {{ file: string | Uint8Array, flags?: string[], call?: () => unknown, expected: unknown, printed?: unknown }} Job */

/** @param {(symbol: string, row: number, col: number) => string} draw @returns {(side: number) => Job} */
const form = (draw) => (side) => {
  const text = redrawn(perfect(side), draw);
  return { file: text, call: () => solve(text).moves, expected: judged(perfect(side)) };
};

/** @type {Record<string, (side: number) => Job>} */
const JOBS = {
  "Read two characters a cell": form((symbol) => (symbol === "." ? "  " : symbol + symbol)),
  "Check a worse answer": (side) => {
    const text = makeMap("field", side, side, 1);
    const claim = `DU${judged(text)}`;
    return { file: text, flags: ["--check", claim], call: () => check(text, claim).verdict, expected: "worse" };
  },
  "Count routes": (side) => {
    const text = perfect(side);
    return { file: text, flags: ["--count"], call: () => count_routes(text), expected: 1 };
  },
  "Trace bfs (large is 201×201)": (side) => {
    const text = perfect(Math.min(side, 201));
    return {
      file: text,
      flags: ["--method=bfs"],
      call: () => trace(text).answer.moves,
      expected: judged(text),
      printed: "0. Put",
    };
  },
  "Trace cheapest (large is 151×151)": (side) => {
    const text = makeMap("soil", Math.min(side, 151), Math.min(side, 151), 1);
    return {
      file: text,
      flags: ["--method=cheapest"],
      call: () => trace(text).answer.dug,
      expected: judged(text),
      printed: "0. Put",
    };
  },
  "Read a picture, 3 pixels a cell": (side) => {
    const [maze, width] = [perfect(side), 3 * side];
    /** @param {number} at */
    const pixel = (at) =>
      maze[Math.floor(at / width / 3) * (side + 1) + Math.floor((at % width) / 3)] === "#" ? 0xff000000 : 0xffffffff;
    const data = new Uint8Array(new Uint32Array(width * width).map((_, at) => pixel(at)).buffer);
    return { file: asPng(maze, 3), call: () => solve({ width, height: width, data }).moves, expected: judged(maze) };
  },
  "Write SVG and PNG": (side) => ({
    file: perfect(side),
    flags: ["--svg=target/bench/out.svg", "--png=target/bench/out.png"],
    expected: judged(perfect(side)),
  }),
};

export function features() {
  const rows = Object.entries(JOBS).map(([name, make]) => {
    const cells = [41, 1025].flatMap((side) => {
      const { file, flags = [], call, expected, printed = expected } = make(side);
      const path = saved("feature", file);
      const run = () => agree(launch(COMMAND, path, ...flags).printed.split(/:|(?<=Put)/)[0], printed, name);
      return [call ? figure(medianTime(() => agree(call(), expected, name), 5)) : "–", figure(medianTime(run))];
    });
    return [name, ...cells];
  });
  const made = [41, 1025].flatMap((side) => {
    const expected = perfect(side).trim();
    const run = () =>
      agree(launch(COMMAND, "generate", "branches", String(side), "--seed=5").printed, expected, "generate");
    return [figure(medianTime(() => perfect(side))), figure(medianTime(run))];
  });
  const maze = perfect(10001);
  const huge = launch(COMMAND, saved("huge.png", asPng(maze, 1)));
  agree(huge.printed, judged(maze), "the huge picture");
  const heads = ["Feature", "Package, 41×41", "Command, 41×41", "Package, 1025×1025", "Command, 1025×1025"];
  const picture = `The command solves a 10001×10001 PNG of one pixel a cell in ${figure(huge.ms)} ms and ${figure(huge.bytes / 1e6)} MB.`;
  return `${table("Features, in ms", heads, [...rows, ["Generate", ...made]])}\n${picture}\n`;
}
