import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { firefox } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { expect, MAZE, test } from "./site.js";

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme, with each panel open`, async ({ ui }) => {
    const { page } = ui;
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const audit = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    };
    await ui.example("Taxicab is misled");
    await ui.button("Draw").click();
    await page.getByText("Rules and reading").click();
    await page.getByText("Compare methods").click();
    await expect(page.getByRole("row")).toHaveCount(9);
    await audit();
    await page.getByText("Check my answer").click();
    await page.getByLabel("Your moves").fill("RRR");
    await audit();
    await page.getByText("Why it is best").click();
    for (const menu of ["Examples", "Generate", "Export"]) {
      await page.getByRole("button", { name: menu }).click();
      await audit();
      await page.keyboard.press("Escape");
    }
    await ui.openFile(
      "blank.png",
      await page.screenshot({ clip: { x: 600, y: 5, width: 30, height: 30 } }),
      "image/png",
    );
    await expect(ui.alert).toContainText("blank");
    await audit();
    await ui.puzzle.fill("A.?\n..B");
    await expect(ui.alert).toContainText("no role");
    await audit();
  });
}

for (const width of [1440, 390]) {
  test(`at ${width} px each menu opens under its button, with nothing hidden to the side`, async ({ ui }) => {
    await ui.page.setViewportSize({ width, height: 900 });
    for (const name of ["Examples", "Generate", "Export"]) {
      const opener = ui.page.getByRole("button", { name });
      await opener.click();
      const menu = ui.page.locator(":popover-open");
      expect(await menu.evaluate((menu) => menu.scrollWidth - menu.clientWidth), name).toBe(0);
      expect((await menu.boundingBox()).y, name).toBeGreaterThan((await opener.boundingBox()).y);
      await ui.page.keyboard.press("Escape");
    }
  });
}

test("with reduced motion the route is shown whole and still", async ({ ui }) => {
  await ui.page.emulateMedia({ reducedMotion: "reduce" });
  await ui.solve(MAZE, "12 steps");
  await expect(ui.page.getByLabel("Position")).toHaveValue("12");
  await expect(ui.button("Play")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  test("it is sharp, fits the width, and taps, draws and pinches", async ({ ui }) => {
    const { page } = ui;
    await ui.solve("A..\n...\n..B", "DDRR");
    await ui.map.scrollIntoViewIfNeeded();
    expect(await ui.map.evaluate((canvas) => [canvas.width, document.documentElement.scrollWidth])).toEqual([780, 390]);
    await page.touchscreen.tap(...(await ui.spot(0, 1, 3, 3)));
    await expect(page.getByText("Row 0, column 1: floor")).toBeVisible();
    await ui.button("Draw").tap();
    await page.touchscreen.tap(...(await ui.spot(1, 0, 3, 3)));
    await expect(ui.puzzle).toHaveValue("A..\n#..\n..B");
    await ui.button("Draw").tap();

    const [x, y] = await ui.spot(1, 1, 3, 3);
    const session = await page.context().newCDPSession(page);
    const fingers = (spread) => [-1, 1].map((side, id) => ({ x: x + side * spread, y, id }));
    for (const [type, touchPoints] of [
      ["touchStart", fingers(30)],
      ["touchMove", fingers(60)],
      ["touchEnd", []],
    ]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.touchscreen.tap(x + 55, y);
    await expect(page.getByText("Row 1, column 1: floor")).toBeVisible();
  });
});

test("the main job works in Firefox", async ({ site }) => {
  // Playwright drives only its own patched Firefox, and Puppeteer any.
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX || firefox.executablePath(),
  });
  try {
    const page = await browser.newPage();
    const shows = (moves) =>
      page.waitForFunction(`document.querySelector("[role=status]").textContent.includes("${moves}")`);
    await page.goto(site);
    await shows("dug");
    await page.$eval("textarea", (box) => box.select());
    await page.type("textarea", "A.#\n#.B");
    await shows("RDR");
    const pixels = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
    await expect.poll(pixels).not.toBe(await pixels());
    await expect.poll(() => page.evaluate(() => location.hash)).toContain("#1.");
    const link = await page.evaluate(() => location.href);
    await page.goto("about:blank");
    await page.goto(link);
    await shows("RDR");
  } finally {
    await browser.close();
  }
});

test("the whole site weighs at most 300 kB gzipped", () => {
  const weights = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  expect(weights.reduce((sum, weight) => sum + weight)).toBeLessThanOrEqual(300_000);
});
