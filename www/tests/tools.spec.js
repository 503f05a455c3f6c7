import { solve } from "mazemole";
import { expect, MAZE, MOLE, test } from "./site.js";

test("a search is stepped by keyboard, jumps to a clicked cell, and its link holds the step", async ({
  ui,
  stranger,
}) => {
  await ui.solve(MAZE, "12 steps");
  await ui.page.getByLabel("Method").selectOption("bfs");
  await expect(ui.page.getByText("It finds the best route.")).toBeVisible();
  await ui.button("First step").click();
  for (const key of "....,") await ui.page.keyboard.press(key);
  await expect(ui.page.getByText("Take (2, 2) from the queue, and add (3, 2) by D and (1, 2) by U.")).toBeVisible();
  await expect(ui.page.getByRole("region", { name: "Queue" }).getByRole("listitem")).toHaveText([
    "(3, 2) 3",
    "(1, 2) 3",
  ]);
  await ui.page.mouse.click(...(await ui.spot(3, 4, 8, 8)));
  await expect(ui.page.getByLabel("Position")).toHaveValue("12");
  const other = await stranger(await ui.copyLink());
  await expect(other.page.getByText("Take (4, 4) from the queue, and add (3, 4) by U.")).toBeVisible();
});

for (const [example, words] of [
  ["Blocks misses the route", "It finds no route, but there is one"],
  ["Taxicab is misled", "worse than the best"],
  ["Depth first explodes", "ran out of budget"],
  ["No route", "The shading is all that the start can reach"],
  ["Oil that cannot be avoided", "2 oil"],
]) {
  test(`the example “${example}” shows it`, async ({ ui }) => {
    await ui.example(example);
    await expect(ui.page.getByText(words).first()).toBeVisible();
  });
}

test("Compare lists every method, and a click plays one", async ({ ui }) => {
  await ui.example("Rescan improves");
  await ui.page.getByText("Compare methods").click();
  await expect(ui.page.getByRole("row")).toHaveCount(9);
  await ui.page.getByRole("row", { name: "Breadth first" }).getByText("Worse").click();
  await expect(ui.page.getByRole("combobox", { name: "Method" })).toHaveValue("bfs");
  await expect(ui.answer).toContainText("0 dug");
});

test("a claim is judged, typed or walked", async ({ ui }) => {
  await ui.solve("A..\n.#.\n..B", "DDRR");
  await ui.page.getByText("Check my answer").click();
  await ui.page.getByLabel("Your moves").fill("d r");
  await expect(ui.page.getByText("Move 2 goes right from (1, 0) and hits a wall")).toBeVisible();
  await ui.page.getByRole("button", { name: "Walk it" }).click();
  for (const key of ["Down", "Up", "Down"]) await ui.page.keyboard.press(`Arrow${key}`);
  for (const key of ["ControlOrMeta+z", "ArrowRight", "ArrowRight"]) await ui.page.keyboard.press(key);
  await ui.page.mouse.click(...(await ui.spot(2, 2, 3, 3)));
  await expect(ui.page.getByLabel("Your moves")).toHaveValue("RRDD");
  await expect(ui.page.getByText("Tied.")).toBeVisible();
});

test("checking an answer keeps the place in a search, and the claim outlasts a reload", async ({ ui }) => {
  const [method, position] = [ui.page.getByRole("combobox", { name: "Method" }), ui.page.getByLabel("Position")];
  await ui.solve(MAZE, "12 steps");
  await method.selectOption("bfs");
  await ui.page.getByText("It finds the best route.").waitFor();
  await ui.button("First step").click();
  await method.focus();
  for (const key of "...") await ui.page.keyboard.press(key);
  await ui.page.getByText("Check my answer").click();
  await expect(ui.page.getByRole("region", { name: "Queue" })).toBeVisible();
  await expect(position).toHaveValue("3");

  await ui.paste("YES\n12\nRRUDDDRRRRUR\n");
  await expect(ui.page.getByText("After move 4, down from (1, 2), the best is out of reach")).toBeVisible();
  await ui.button("Show me").click();
  expect(await ui.page.evaluate(() => String(getSelection()))).toBe("D");
  await expect.poll(() => ui.page.evaluate(() => history.state.doc.claim)).toContain("YES");
  await method.selectOption("bfs");
  await expect(position).toHaveValue("3");
  await ui.page.reload();
  await expect(ui.page.getByLabel("Your moves")).toHaveValue(/RRUDDD/);
});

test("Why it is best counts routes, prices a cell, and names the walls to break", async ({ ui }) => {
  await ui.solve("A..\n...\n..B", "DDRR");
  await ui.page.getByText("Why it is best").click();
  await expect(ui.page.getByText("6 routes tie for best")).toBeVisible();
  await ui.page.mouse.move(...(await ui.spot(0, 1, 3, 3)));
  await expect(ui.page.getByText("From the start: 1 step. To the goal: 3 steps.")).toBeVisible();
  await ui.button("Last step").click();
  const shaded = await ui.pixels();
  await ui.page.getByLabel("Colour by cost").check();
  await expect.poll(ui.pixels).not.toBe(shaded);
  await ui.solve("A##.B", "No route");
  await expect(ui.page.getByText("Breaking 2 walls")).toBeVisible();
});

test("drawing changes the text in its own symbols, the route follows, and undo goes all the way back", async ({
  ui,
}) => {
  const { mouse } = ui.page;
  const example = await ui.puzzle.inputValue();
  await ui.solve("Title here\nS---X\n-----\n----E", "DDRRRR");
  await ui.button("Draw").click();
  await mouse.move(...(await ui.spot(1, 1, 3, 5)));
  await mouse.down();
  await mouse.move(...(await ui.spot(2, 1, 3, 5)));
  await expect(ui.answer).toContainText("RRDDRR");
  await mouse.move((await ui.spot(2, 1, 3, 5))[0], 2000);
  await mouse.up();
  await mouse.move(...(await ui.spot(0, 2, 3, 5)));
  await expect(ui.puzzle).toHaveValue("Title here\nS---X\n-X---\n-X--E");

  await mouse.move(...(await ui.spot(2, 4, 3, 5)));
  await mouse.down();
  await mouse.move(...(await ui.spot(2, 2, 3, 5)), { steps: 4 });
  await mouse.up();
  await expect(ui.puzzle).toHaveValue("Title here\nS---X\n-X---\n-XE--");
  for (let undone = 0; undone < 3; undone++) await ui.page.keyboard.press("ControlOrMeta+Z");
  await expect(ui.puzzle).toHaveValue(example);
  await ui.button("Redo").click();
  await expect(ui.answer).toContainText("DDRRRR");
});

test("a mole's goal that is dragged away and back leaves no tunnel behind", async ({ ui }) => {
  await ui.solve("A..B\n_..o", "2 dug");
  for (const [from, to, text] of [
    [[0, 3], [1, 2], "A.._\n_.Bo"],
    [[1, 2], [0, 3], "A..B\n_..o"],
  ]) {
    await ui.page.mouse.move(...(await ui.spot(...from, 2, 4)));
    await ui.page.mouse.down();
    await ui.page.mouse.move(...(await ui.spot(...to, 2, 4)));
    await ui.page.mouse.up();
    await expect(ui.puzzle).toHaveValue(text);
  }
});

test("blank maps and thin walls are drawn on by keyboard, and a large drawing survives a reload", async ({ ui }) => {
  await ui.generate("maze", 600, 600);
  await expect(ui.page.getByRole("radio", { name: "Wall" })).toBeChecked();
  await ui.map.press("ArrowDown");
  await ui.map.press("Enter");
  await expect(ui.puzzle).toHaveAttribute("placeholder", /Your drawing/);
  await ui.page.reload();
  await expect(ui.answer).toContainText("cells RDDD");
  await ui.solve("+-+-+\n|A  |\n+ + +\n|  B|\n+-+-+", "DR");
  await ui.button("Draw").click();
  await ui.map.press("Shift+ArrowDown");
  await expect(ui.puzzle).toHaveValue("+---+---+\n| A     |\n+---+   +\n|     B |\n+---+---+\n");
});

test("a generated 4097 × 4097 maze has a short link", async ({ ui, stranger }) => {
  await ui.generate("branches", 4097, 4097);
  await expect(ui.answer).toContainText("4,097 × 4,097");
  const link = await ui.copyLink();
  expect(link.split("#")[1].length).toBeLessThan(80);
  await expect((await stranger(link)).answer).toHaveText(await ui.answer.textContent());
});

test("every export is what it says", async ({ ui }) => {
  await ui.solve(MOLE, "0 dug");
  expect(solve(String(await ui.exported("Text")))).toEqual(solve(MOLE));
  expect(String(await ui.exported("Text with the route"))).toBe("A.....B\n*#####*\n*******\n");
  expect(String(await ui.exported("Moves"))).toBe("DDRRRRRRUU");
  expect(JSON.parse(await ui.exported("Cells as JSON")).at(-1)).toEqual({ row: 0, col: 6 });
  expect(String(await ui.exported("SVG drawing"))).toContain("<title>Best route: 0 dug in 10 steps</title>");
  expect((await ui.exported("PNG picture")).toString("latin1", 1, 4)).toBe("PNG");
});

test("a pasted picture is solved, retraced at will, and shared as a map", async ({ ui, stranger }) => {
  await ui.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(200, 160);
    const pen = canvas.getContext("2d");
    pen.lineWidth = 3;
    pen.lineCap = "square";
    pen.stroke(new Path2D("M60 20H180V140M140 140H20V20M60 20V100H100M100 20V60H140V140"));
    await navigator.clipboard.write([new ClipboardItem({ "image/png": await canvas.convertToBlob() })]);
  });
  await ui.page.keyboard.press("ControlOrMeta+V");
  await expect(ui.page.getByText("3 × 4 cells with thin walls")).toBeVisible();
  await expect(ui.answer).toContainText("No route");
  await ui.button("Draw").click();
  await ui.page.getByRole("radio", { name: "Goal" }).check();
  await ui.page.mouse.click(...(await ui.spot(0, 1, 3, 4)));
  await expect(ui.answer).toContainText("DDRRULU");
  await ui.button("Last step").click();
  const [bare, exported] = [await ui.pixels(), await ui.exported("PNG picture")];
  await ui.page.getByLabel("Show the picture too").check();
  await expect.poll(ui.pixels).not.toBe(bare);
  expect(exported.equals(await ui.exported("PNG picture"))).toBe(false);
  await expect((await stranger(await ui.copyLink())).answer).toContainText("DDRRULU");
  await ui.page.getByLabel("Light walls on dark").check();
  await expect(ui.answer).not.toContainText("DDRRULU");
});
