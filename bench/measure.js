// Timing, checking and tables, for every part of the benchmark.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import * as baseline from "./baseline.js";

export const COMMAND = "target/release/mazemole";

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
export const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);

/** @param {number} value */
export const figure = (value) =>
  value < 100 ? value.toPrecision(value < 10 ? 2 : 3) : Math.round(value).toLocaleString("en");

/** A ratio, with enough figures that a small one does not read as 0. @param {number} ratio */
export const asRatio = (ratio) => `${ratio.toFixed(ratio < 0.1 ? 2 : 1)}×`;

/** @param {unknown} found @param {unknown} expected @param {string} what */
export function agree(found, expected, what) {
  if (String(found) !== String(expected)) throw new Error(`Wrong answer for ${what}: ${String(found).slice(0, 60)}`);
}

/** Milliseconds for one call, from a batch of them. @param {() => unknown} work */
export function time(work, batch = 1) {
  const began = performance.now();
  for (let done = 0; done < batch; done++) work();
  return (performance.now() - began) / batch;
}

/** @param {() => unknown} work */
export const medianTime = (work, runs = 3, batch = 1) => median(Array.from({ length: runs }, () => time(work, batch)));

/**
 * Runs the two in turn, after a round to warm up. Gives our median time, and the median of their time over ours.
 * @param {() => unknown} theirs @param {() => unknown} ours
 */
export function inTurn(theirs, ours, batch = 1, rounds = 5) {
  const pairs = Array.from({ length: rounds + 1 }, () => [time(theirs, batch), time(ours, batch)]).slice(1);
  return { ms: median(pairs.map(([, own]) => own)), ratio: median(pairs.map(([other, own]) => other / own)) };
}

/** What a judge would want, by the baseline: the moves, or the cells dug. @param {string} text */
export const judged = (text) => String(text.includes("_") ? baseline.mole(text).dug : baseline.maze(text).moves);

/** @param {string} name @param {string | Uint8Array} content */
export function saved(name, content) {
  mkdirSync("target/bench", { recursive: true });
  writeFileSync(`target/bench/${name}`, content);
  return `target/bench/${name}`;
}

/** Runs a program, and gives its output, its time and, where GNU time is installed, its peak memory. @param {string[]} words */
export function launch(...words) {
  const began = performance.now();
  const timed = spawnSync("time", ["-f", "%M", ...words], { encoding: "latin1", maxBuffer: 1 << 29 });
  const { stdout, stderr } = timed.error
    ? spawnSync(words[0], words.slice(1), { encoding: "latin1", maxBuffer: 1 << 29 })
    : timed;
  return {
    printed: stdout.trim(),
    ms: performance.now() - began,
    bytes: 1024 * Number(stderr.trim().split("\n").at(-1) || Number.NaN),
  };
}

/** @param {string} title @param {string[]} heads @param {string[][]} rows */
export function table(title, heads, rows) {
  const lines = [heads, heads.map((_, at) => (at ? "---:" : "---")), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  return `### ${title}\n\n${lines.join("\n")}\n`;
}
