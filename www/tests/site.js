// Serves the built site under a sub-path, and drives it as a user would.
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export { expect };

export const MAZE = "########\n##     #\ns  ### #\n## #   #\n##   # #\n## ### f\n##     #\n########\n";
export const MOLE = "A.....B\n_#####_\n_______\n";

export async function serve(folder = "dist") {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/some/folder/")) return response.writeHead(404).end();
    request.url = request.url.slice("/some/folder".length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/folder/`, close };
}

export function driver(page) {
  const ui = {
    page,
    puzzle: page.getByRole("textbox", { name: "Puzzle" }),
    answer: page.getByRole("status", { name: "Answer" }),
    alert: page.getByRole("alert"),
    map: page.getByLabel("Map"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    pixels: () => ui.map.evaluate((canvas) => canvas.toDataURL()),
    async paste(text) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.getByRole("heading", { name: "mazemole" }).click();
      await page.keyboard.press("ControlOrMeta+V");
    },
    async solve(text, expected) {
      await ui.puzzle.fill(text);
      await expect(ui.answer).toContainText(expected);
      await expect(ui.button("Last step")).toBeEnabled({ enabled: expected !== "No route" });
    },
    async example(name) {
      await page.getByRole("button", { name: "Examples" }).click();
      await page.getByRole("button", { name }).click();
    },
    async generate(style, rows, cols) {
      await page.getByRole("button", { name: "Generate" }).click();
      await page.getByLabel("Style").selectOption(style);
      await page.getByRole("spinbutton", { name: "Rows" }).fill(String(rows));
      await page.getByRole("spinbutton", { name: "Columns" }).fill(String(cols));
      await ui.button("Make it").click();
    },
    openFile: (name, buffer, mimeType = "text/plain") =>
      page.getByLabel("Open file").setInputFiles({ name, mimeType, buffer: Buffer.from(buffer) }),
    async copyLink() {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await ui.button("Copy link").click();
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("#");
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async exported(name) {
      await page.getByRole("button", { name: "Export" }).click();
      const [download] = await Promise.all([page.waitForEvent("download"), ui.button(name).click()]);
      return Buffer.concat(await (await download.createReadStream()).toArray());
    },
    /** The middle of a cell on screen, in a fitted map of this size. */
    async spot(row, col, rows, cols) {
      const { x, y, width, height } = await ui.map.boundingBox();
      const [side, top, bottom] = width < 600 ? [10, 10, 52] : [28, 28, 60];
      const scale = Math.floor(Math.min((width - 2 * side) / cols, (height - top - bottom) / rows, 76));
      return [
        x + width / 2 + (col + 0.5 - cols / 2) * scale,
        y + (height + top - bottom) / 2 + (row + 0.5 - rows / 2) * scale,
      ];
    },
    async expectMotion() {
      const before = await ui.pixels();
      await expect.poll(ui.pixels).not.toBe(before);
    },
  };
  return ui;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  /** The open page. Any script error, breach of the policy or request to another origin fails the test. */
  ui: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1/.test(request.url()) || faults.push(request.url()));
    await page.goto(site);
    const ui = driver(page);
    await expect(ui.answer).toContainText("dug");
    await use(ui);
    expect(faults).toEqual([]);
  },
  /** Opens an address in a browser that has never seen the site. */
  stranger: async ({ browser }, use) => {
    const contexts = [];
    await use(async (url) => {
      contexts.push(await browser.newContext());
      const page = await contexts.at(-1).newPage();
      await page.goto(url);
      return driver(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
