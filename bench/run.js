// npm run bench [-- PART...]. With no parts it runs them all, and writes the results into docs/performance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { grids, movementRules, otherForms } from "./breadth.js";
import { features } from "./features.js";
import { sideBySide } from "./learn.js";
import { inThePage } from "./page.js";
import { photos } from "./photos.js";
import { againstBaseline, againstPeers, atScale } from "./solvers.js";

/** @type {Record<string, () => string | Promise<string>>} */
const PARTS = {
  baseline: againstBaseline,
  forms: otherForms,
  rules: movementRules,
  grid: grids,
  peers: againstPeers,
  features,
  page: inThePage,
  photos,
  learn: sideBySide,
  scale: atScale,
};
const DOC = "docs/performance.md";

const asked = process.argv.slice(2);
const results = [
  `## Results\n\nMeasured on ${cpus().length} cores of ${cpus()[0].model}, with Node ${process.versions.node}.\n`,
];
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  if (!(name in PARTS)) throw new Error(`There is no part "${name}". Try ${Object.keys(PARTS).join(", ")}.`);
  results.push(await PARTS[name]());
  console.log(results.at(-1));
}
if (!asked.length) writeFileSync(DOC, readFileSync(DOC, "utf8").split("## Results")[0] + results.join("\n"));
