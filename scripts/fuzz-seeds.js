// Gives the fuzzers sound inputs to start from: the docs' examples, the frozen links, and generated mazes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { root } from "./shell.js";

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), "utf8");

/**
 * A maze as inputs of the picture fuzzer, at three scales: three bytes of settings, and then two bits a cell.
 * @param {string} maze
 */
function asPicture(maze) {
  const bits = [...maze.replaceAll("\n", "")].map((symbol) => Number(symbol === "#"));
  const bytes = Array.from({ length: Math.ceil(bits.length / 4) }, (_, at) =>
    bits.slice(4 * at, 4 * at + 4).reduce((byte, bit, place) => byte | (bit << (2 * place)), 0),
  );
  return [0, 3, 6].map((scale) => Buffer.from([maze.indexOf("\n"), scale, 0, ...bytes]));
}

/**
 * A thin-wall maze, redrawn with # for its walls.
 * @param {string} file
 */
const thickened = (file) =>
  read(file)
    .replace(/[-+|]/g, "#")
    .replace(/^.*\n/gm, (row) => (row.includes("##") ? row : row + row));

const seeds = {
  text: [...read("docs/formats.md").matchAll(/```text\n([^`]+)```/g)].map(([, map]) => Buffer.from(`\0\0${map}`)),
  picture: [read("www/examples/tie.txt"), thickened("www/examples/thin.txt")].flatMap(asPicture),
  claim: ["DDRRR", "(0,0) (1,0) (2,0)", "YES\n5\nsouth east", "2.41", "DR R"].map((claim) => Buffer.from(`\0${claim}`)),
  link: [...read("fixtures/links-1.tsv").matchAll(/^1\.(\S+)/gm)].map(([, packed]) =>
    inflateSync(Buffer.from(packed ?? "", "base64url")),
  ),
};
for (const [target, inputs] of Object.entries(seeds)) {
  const folder = join(root, "fuzz/corpus", target);
  mkdirSync(folder, { recursive: true });
  for (const [number, bytes] of inputs.entries()) writeFileSync(join(folder, `seed-${number}`), bytes);
}
