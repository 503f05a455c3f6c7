import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { check, count_routes, generate, solve, solve_maze, solve_mole, trace } from "mazemole";
import * as baseline from "../../bench/baseline.js";
import { families, makeMap } from "../../bench/maps.js";
import { expect, MAZE, MOLE, test } from "./site.js";

const command = (input, ...args) => execFileSync("target/release/mazemole", args, { input, encoding: "utf8" });

function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("the functions work straight after import", () => {
  expect(solve_maze(MAZE, { order: "URLD" }).moves).toBe("RRURRRRDDDDR");
  const ends = { start: { row: 0, col: 0 }, goal: { row: 0, col: 6 } };
  expect(solve(MOLE)).toStrictEqual({
    kind: "mole",
    rows: 3,
    cols: 7,
    ...ends,
    solved: true,
    moves: "DDRRRRRRUU",
    steps: 10,
    dug: 0,
    oil: 0,
    notes: [],
    choices: expect.any(Array),
  });
  expect(solve_mole("011\n110").dug).toBe(2);
  expect(solve("🐭⬜⬜🚩", { legend: { "⬜": 5 } }).cost).toBe(10);
  expect(check(MOLE, "RRRRRR")).toMatchObject({ verdict: "worse", at: 1 });
  expect(count_routes("A..\n..B")).toBe("3");
});

test("the vector code in wasm spells the same routes as breadth-first search", () => {
  for (const family of Object.keys(families).filter((name) => families[name].kind === "maze")) {
    for (let seed = 0; seed < 24; seed++) {
      const text = makeMap(family, 41 + 14 * seed, 401 - 10 * seed, seed);
      expect(solve_maze(text).moves, `${family} ${seed}`).toBe(baseline.maze(text).moves);
    }
  }
});

test("pixels are read as a picture", () => {
  const rows = ["#.###", "#...#", "###.#", "#...#", "#.###"];
  const data = Uint8ClampedArray.from([...rows.join("")].flatMap((cell) => [0, 0, 0, cell === "#" ? 255 : 0]));
  expect(solve({ width: 5, height: 5, data }).moves).toBe("DRRDDLLD");
});

test("bad input throws a coded Error, and the module keeps working", () => {
  expect(thrown(() => solve("A.\n?B."))).toBeInstanceOf(Error);
  expect(thrown(() => solve("A..\n.?B"))).toMatchObject({ code: "unknown-symbol", line: 2, column: 2 });
  expect(thrown(() => solve("A.B", "king")).message).toBe("Give the options as an object, with a name for each.");
  const inputs = [
    undefined,
    null,
    5,
    [],
    {},
    Buffer.from("AB"),
    { width: 2, height: 2, data: new Uint8Array(3) },
    { width: 1e9, height: 1e9, data: new Uint8Array(4) },
  ];
  const options = [
    5,
    { kind: "cave" },
    { start: { row: -1, col: 0 } },
    { start: [0, 0] },
    { order: "DDDD" },
    { legend: { x: -1 } },
    { legend: 3 },
    { index: 1e99 },
  ];
  const calls = [
    ...inputs.map((input) => () => solve(input)),
    ...options.map((given) => () => solve("A.B", given)),
    () => check("AB"),
    () => generate({}),
  ];
  for (const call of calls) expect(thrown(call)?.code).toMatch(/^(bad-|too-large|empty)/);
  expect(thrown(() => trace(`A${".".repeat(600_000)}B`)).code).toBe("too-large");
  expect(solve("A.B", { start: undefined }).moves).toBe("RR");
});

test("the package and the command agree on traces and on generated maps", () => {
  for (const method of ["bfs", "flood", "rescan", "dfs", "blocks", "cheapest", "astar", "taxicab"]) {
    expect(trace(MOLE, { method })).toEqual(JSON.parse(command(MOLE, "--json", "--method", method)));
  }
  for (const style of ["corridors", "branches", "soil"]) {
    expect(generate({ style, rows: 121, cols: 203, seed: 4e9, loops: 7 })).toBe(
      command("", "generate", style, "121", "203", "--seed=4000000000", "--loops=7"),
    );
  }
});

test("the package works in a browser after init", async ({ page }) => {
  await page.route("http://127.0.0.1/**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    return path ? route.fulfill({ path }) : route.fulfill({ contentType: "text/html", body: "" });
  });
  await page.goto("http://127.0.0.1/");
  const moves = await page.evaluate(async (maze) => {
    const { default: init, solve } = await import("/lib/index.js");
    await init();
    return solve(maze).moves;
  }, MAZE);
  expect(moves).toBe("RRDDDDRRRRUR");
});

test("mazemole-page serves the page on loopback", async () => {
  const server = spawn(process.execPath, ["lib/serve.js", "--port", "0"]);
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(url)).text()).toBe(readFileSync("dist/index.html", "utf8"));
  } finally {
    server.kill();
  }
});
