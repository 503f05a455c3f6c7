// The entry of every npm script. It uses only Node itself, since the packages that the commands need may be missing.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

/** @param {string} file */
const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// `prepare` runs at the end of an install, when the packages are there but npm may not have recorded them yet.
const isInstalling = process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/esbuild"));
if (!isInstalling && changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.error("mazemole: installing the npm packages");
  // On Windows `npm` is a .cmd file, which cannot be spawned. Its script can, everywhere.
  const args = [process.env.npm_execpath ?? "", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: [0, 2, 2] }).status !== 0) {
    console.error("mazemole: npm ci failed. Run this through npm, as in npm start.");
    process.exit(1);
  }
}
await import("./commands.js");
