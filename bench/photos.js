// Photos in the page: from the file to the route on screen, each in a new browser, as on a first visit.
import { readFileSync } from "node:fs";
import { generate } from "mazemole";
import { withPage } from "../scripts/browser.js";
import { agree, figure, median, saved, table } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ walls: string, answer: string }} Print an SVG path in a square of 1,000, and how its answer ends */

const PHONE = { viewport: { width: 390, height: 844 } };

/** A maze of 20 by 20 cells, with a gap at the top and one at the bottom. @returns {Print} */
function onGrid() {
  const rows = generate({ style: "branches", rows: 41, cols: 41, seed: 1 }).trimEnd().split("\n");
  const isWall = (/** @type {number} */ row, /** @type {number} */ col) =>
    rows[row]?.[col] === "#" && !(row === 0 && col === 1) && !(row === 40 && col === 39);
  const strokes = rows.flatMap((line, row) =>
    [...line].map((_, col) => {
      if (!isWall(row, col) || (row + col) % 2 === 0) return "";
      return row % 2 ? `M${25 * col} ${25 * row - 25}v50` : `M${25 * col - 25} ${25 * row}h50`;
    }),
  );
  return { walls: strokes.join(""), answer: "20 × 20 cells" };
}

/** Ten rings, each with a gap and a spoke, and a second gap in the outermost. @returns {Print} */
function round() {
  /** @param {number} radius @param {number} angle */
  const point = (radius, angle) => `${500 + radius * Math.cos(angle)} ${500 + radius * Math.sin(angle)}`;
  /** @param {number} radius @param {number} from @param {number} to */
  const arc = (radius, from, to) => {
    const half = 22 / radius;
    const isLong = Number(to - from - 2 * half > Math.PI);
    return `M${point(radius, from + half)}A${radius} ${radius} 0 ${isLong} 1 ${point(radius, to - half)}`;
  };
  let walls = arc(500, 0, Math.PI) + arc(500, Math.PI, 2 * Math.PI);
  for (let ring = 1; ring < 10; ring++) {
    const [radius, gap] = [50 * ring, 2.4 * ring];
    walls += `${arc(radius, gap, gap + 2 * Math.PI)}M${point(radius, gap + 1)}L${point(radius + 50, gap + 1)}`;
  }
  return { walls, answer: "octile diagonals" };
}

/** A JPEG of the print: turned, blurred, in a shadow and with noise. @param {Page} page @param {Print} print @param {number} width */
async function photograph(page, { walls }, width) {
  const url = await page.evaluate(
    ([walls, width]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height: 0.75 * width });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const light = context.createLinearGradient(0, 0, width, width / 2);
      light.addColorStop(0, "#efe9dc");
      light.addColorStop(1, "#9a948a");
      context.fillStyle = light;
      context.fillRect(0, 0, width, width);
      const scale = width / 1700;
      context.setTransform(scale, 0.08 * scale, -0.1 * scale, scale, 0.24 * width, 0.06 * width);
      Object.assign(context, { filter: "blur(2px)", lineWidth: 5, lineCap: "square", strokeStyle: "#2a2826" });
      context.stroke(new Path2D(walls));
      const image = context.getImageData(0, 0, width, canvas.height);
      for (let at = 0; at < image.data.length; at++)
        if (at % 4 < 3) image.data[at] += (Math.imul(at >> 2, at ^ 0x9e3779b1) >> 28) + 0.5;
      context.putImageData(image, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    /** @type {const} */ ([walls, width]),
  );
  return saved("photo.jpg", Buffer.from(url.split(",")[1], "base64"));
}

/** Gives a function that reads one of Linux's figures for the memory of the page's process, in MB. @param {Page} page */
async function memoryOf(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  return (/** @type {"VmRSS" | "VmHWM"} */ name) => {
    if (process.platform !== "linux") return Number.NaN;
    const statuses = processes
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
    return Math.max(...statuses.map((status) => Number(status.match(`${name}:\\s*(\\d+)`)?.[1]) / 1000));
  };
}

/** @param {Page} page @param {string} file @param {Print} print */
async function open(page, file, { answer }) {
  await page.locator("#map[aria-busy=false]").waitFor();
  const memory = await memoryOf(page);
  const idle = memory("VmRSS");
  const watch = await page.evaluateHandle(() => {
    const map = /** @type {Element} */ (document.getElementById("map"));
    let began = 0;
    addEventListener("change", () => (began ||= performance.now()), { capture: true });
    const drawn = new Promise((resolve) =>
      new MutationObserver(() => began && map.ariaBusy === "false" && requestAnimationFrame(resolve)).observe(map, {
        attributeFilter: ["aria-busy"],
      }),
    );
    return { ms: drawn.then(() => performance.now() - began) };
  });
  await page.getByLabel("Open file").setInputFiles(file);
  const ms = await watch.evaluate(({ ms }) => ms);
  agree((await page.locator("#answer").innerText()).trim().slice(-answer.length), answer, "a photo");
  return { ms, megabytes: memory("VmHWM") - idle };
}

export async function photos() {
  const rows = [];
  for (const [name, print, width] of /** @type {const} */ ([
    ["On a grid, 12 megapixels", onGrid(), 4000],
    ["Round, 12 megapixels", round(), 4000],
    ["On a grid, 48 megapixels", onGrid(), 8000],
  ])) {
    const file = await withPage(PHONE, (page) => photograph(page, print, width));
    const runs = [];
    while (runs.length < 3) runs.push(await withPage(PHONE, (page) => open(page, file, print)));
    const [ms, megabytes] = [runs.map((run) => run.ms), runs.map((run) => run.megabytes)].map(median);
    rows.push([name, `${figure(ms)} ms`, `${figure(megabytes)} MB`]);
  }
  return table("The page: simulated photos", ["Photo", "File to route", "Peak memory over an idle page"], rows);
}
