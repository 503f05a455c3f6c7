// The page, in Chromium without a GPU at 1920×1080.
import { generate } from "mazemole";
import { withPage } from "../scripts/browser.js";
import { asPng } from "./features.js";
import { makeMap } from "./maps.js";
import { agree, asRatio, figure, judged, median, medianTime, saved, table } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Milliseconds from an event in the page to the frame after an element's text changes.
 * @param {Page} page @param {string} event @param {string} selector @param {() => Promise<unknown>} act
 */
async function latency(page, event, selector, act) {
  const watch = await page.evaluateHandle(
    ([event, selector]) => {
      let began = 0;
      addEventListener(event, () => (began ||= performance.now()), { capture: true, once: true });
      const element = /** @type {Element} */ (document.querySelector(selector));
      const changed = new Promise((resolve) =>
        new MutationObserver(() => element.textContent && resolve(0)).observe(element, {
          childList: true,
          subtree: true,
        }),
      );
      return { ms: changed.then(() => new Promise(requestAnimationFrame)).then(() => performance.now() - began) };
    },
    [event, selector],
  );
  await act();
  return watch.evaluate(({ ms }) => ms);
}

/** @param {Page} page @param {string} name */
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** The longest that the main thread was kept from anything else while `act` ran. @param {Page} page @param {() => Promise<unknown>} act */
async function longestStall(page, act) {
  const stalls = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((tasks) => durations.push(...tasks.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  await act();
  await page.locator("#map[aria-busy=false]").waitFor();
  await page.waitForTimeout(1000);
  const longest = Math.max(...(await stalls.jsonValue()));
  return longest > 0 ? longest : "under 50 ms";
}

/** @param {Page} page @param {string} file */
async function open(page, file) {
  await choose(page, "Solve");
  const ms = await latency(page, "change", "#answer", () => page.getByLabel("Open file").setInputFiles(file));
  await page.getByRole("button", { name: "Last step" }).click();
  return ms;
}

/** The share of frames missed at 60 a second, over four seconds of one motion. @param {Page} page @param {string} motion */
async function missed(page, motion) {
  const share = await page.evaluate(async (motion) => {
    const [canvas, scrub] = /** @type {[HTMLElement, HTMLInputElement]} */ (
      ["map", "scrub"].map((id) => document.getElementById(id))
    );
    /** @param {number} deltaY @param {number} clientX */
    const wheel = (deltaY, clientX) => canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX, clientY: 500 }));
    /** @type {Record<string, (frame: number) => unknown>} */
    const motions = {
      playback: (frame) => frame === 0 && document.getElementById("play")?.click(),
      // Zooming in about one point and out about another is a pan.
      pan: (frame) => [wheel(-10, 1100), wheel(10, 1100 + 400 * Math.sin(frame / 15))],
      zoom: (frame) => wheel(frame < 120 ? -32 : 32, 1100),
      scrub(frame) {
        scrub.valueAsNumber = Number(scrub.max) * (0.5 + Math.sin(frame / 25) / 2);
        scrub.dispatchEvent(new Event("input"));
      },
    };
    const began = await new Promise(requestAnimationFrame);
    let ended = began;
    for (let frame = 0; frame < 240; frame++) {
      motions[motion](frame);
      ended = await new Promise(requestAnimationFrame);
    }
    return Math.max(0, 1 - 240 / Math.round(((ended - began) * 60) / 1000));
  }, motion);
  await page.getByRole("button", { name: "Fit" }).click();
  await page.getByRole("button", { name: "Last step" }).click();
  return `${(100 * share).toFixed(1)}%`;
}

/** @param {Page} page */
async function opening(page) {
  const rows = [];
  for (const [family, side] of /** @type {const} */ ([
    ["branches", 41],
    ["corridors", 4097],
    ["scatter", 4097],
    ["soil", 4097],
  ])) {
    const text = makeMap(family, side, side, 1);
    const [file, expected, times] = [saved("page.txt", text), judged(text), /** @type {number[]} */ ([])];
    for (let run = 0; run < 3; run++) {
      await page.goto("about:blank").then(() => page.goBack());
      await page.getByRole("button", { name: "Open", exact: true }).click();
      await page.getByRole("button", { name: "The tie-break" }).click();
      await page.getByText("18 steps", { exact: true }).waitFor();
      times.push(await open(page, file));
    }
    const shown = await page.locator(family === "soil" ? ".headline" : ".moves").innerText();
    agree(shown.replace(/,| dug/g, "").slice(0, 50), expected.slice(0, 50), `${family} in the page`);
    const ratio = side > 100 ? asRatio(medianTime(() => judged(text)) / median(times)) : "–";
    rows.push([
      `${family} ${side}×${side}`,
      figure(median(times)),
      ratio,
      await missed(page, "playback"),
      await missed(page, "pan"),
      await missed(page, "zoom"),
    ]);
  }
  return table(
    "The page: opening a file, and frames missed",
    ["Map", "File to answer, ms", "Against the baseline's bare solve", "Playback", "Panning", "Zooming"],
    rows,
  );
}

/** @param {Page} page */
async function tools(page) {
  /** @type {Record<string, string[]>} */
  const rows = {};
  /** @param {string} name @param {number | string} value */
  const note = (name, value) => {
    rows[name] = [...(rows[name] ?? [name]), typeof value === "number" ? `${figure(value)} ms` : value];
  };
  for (const side of [201, 2049]) {
    await open(page, saved("page.txt", makeMap("soil", side, side, 1)));
    note("Record a search", await latency(page, "change", "#sentence", () => choose(page, "Learn")));
    note("Scrub it, frames missed", await missed(page, "scrub"));
    await choose(page, "Solve");
    note("Why it is best", await latency(page, "click", "#why", () => page.getByText("Why it is best").click()));
    await page.getByText("Check my answer").click();
    note("Check", await latency(page, "input", "#verdict", () => page.locator("#claim").fill("DU")));
    await page.getByText("Check my answer").click();
    note(
      "Copy link",
      await latency(page, "click", side < 1000 ? "#toast" : "#notice-text", () =>
        page.getByRole("button", { name: "Copy link" }).click(),
      ),
    );
    await page.keyboard.press("Escape");

    await open(page, saved("page.txt", makeMap("field", side, side, 1)));
    await choose(page, "Make");
    await choose(page, "Wall");
    const strokes = [];
    for (let x = 1000; x < 1200; x += 30) {
      strokes.push(await latency(page, "pointerup", "#answer", () => page.mouse.click(x, 500)));
      await page.waitForTimeout(side / 4);
    }
    note("Draw, to the new route", median(strokes));
    note(
      "Open a picture",
      await open(page, saved("page.png", asPng(generate({ style: "branches", rows: side, cols: side }), 2))),
    );
  }
  return table("The page: tools", ["Tool", "201×201", "2049×2049"], Object.values(rows));
}

/** @param {Page} page */
async function atTheLimits(page) {
  const rows = [];
  for (const side of [4097, 11001]) {
    const file = saved("page.txt", generate({ style: "corridors", rows: side, cols: side }));
    const stall = await longestStall(page, () => open(page, file));
    rows.push([`Longest stall in opening ${side}×${side}`, typeof stall === "number" ? `${figure(stall)} ms` : stall]);
  }
  await choose(page, "Make");
  await page.getByLabel("Thin walls").check();
  await page.getByLabel("Difficulty").selectOption("hard");
  for (const name of ["Rows", "Columns"]) await page.getByRole("spinbutton", { name }).fill("20");
  await page.getByRole("button", { name: "Make it" }).click();
  await page.getByText("Print a worksheet").click();
  await page.getByLabel("How many").fill("100");
  await page.getByLabel("A QR code").check();
  await page.locator("#map[aria-busy=false]").waitFor();
  const printing = await page.evaluate(() => {
    const began = performance.now();
    dispatchEvent(new Event("beforeprint"));
    return performance.now() - began;
  });
  agree(String(await page.locator("#sheets figure").count()), "200", "the printed set");
  rows.push(["100 hard 20×20 mazes, with answers and QR codes, ready to print", `${figure(printing)} ms`]);
  return table("The page: at its limits", ["Task", "Time"], rows);
}

export function inThePage() {
  return withPage({ viewport: { width: 1920, height: 1080 }, permissions: ["clipboard-write"] }, async (page) => {
    const version = page.context().browser()?.version();
    return `${await opening(page)}\n${await tools(page)}\n${await atTheLimits(page)}\nThe browser was Chromium ${version}.\n`;
  });
}
