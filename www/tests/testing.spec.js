import { expect, test } from "@playwright/test";
import { check, solve, test_program } from "mazemole";
import { breadthFirst, OPTIONS, SLIPS } from "./slips.js";

/** The input without each row, column and obstacle in turn. Those that lose an end are left out. */
function smallerInputs(input) {
  const rows = input
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((row) => [...row]);
  const cleared = (top, left) => rows.with(top, rows[top].with(left, /[_o]/.test(input) ? "_" : "."));
  const maps = [
    ...rows.map((_, top) => rows.toSpliced(top, 1)),
    ...rows[0].map((_, left) => rows.map((row) => row.toSpliced(left, 1))),
    ...rows.flatMap((row, top) => row.flatMap((cell, left) => ("#o".includes(cell) ? [cleared(top, left)] : []))),
  ];
  return maps
    .map((map) => `${map.length} ${map[0]?.length}\n${map.map((row) => row.join("")).join("\n")}\n`)
    .filter((text) => text.includes("A") && text.includes("B"));
}

function verdictOn(input, program, options) {
  let claim;
  try {
    claim = String(program(input));
  } catch {
    return "crashed";
  }
  return check(input, claim, options).verdict;
}

for (const [search, options] of OPTIONS) {
  test(`a right ${search.name} passes`, () => {
    expect(test_program((input) => search(input), options)).toBeUndefined();
  });
}

for (const [search, slip, mostCells] of SLIPS) {
  test(`a search that ${slip} is caught on a map from which nothing can go`, () => {
    const program = (input) => search(input, slip);
    const options = OPTIONS.get(search);
    const { input, verdict, expected, smallest } = test_program(program, options);
    expect(verdictOn(input, program, options)).toBe(verdict);
    expect(expected.moves).toBe(solve(input, options).moves);
    expect(expected.rows * expected.cols).toBeLessThanOrEqual(mostCells);
    expect(smallest).toBe(true);
    expect(smallerInputs(input).filter((smaller) => verdictOn(smaller, program, options) === verdict)).toEqual([]);
  });
}

test("a large map finds a limit on recursion, unless the size is capped", () => {
  const program = (input) => {
    const route = breadthFirst(input);
    if (route.length > 500) throw new RangeError("Too deep");
    return route;
  };
  expect(test_program(program)).toMatchObject({
    input: `1 502\nA${".".repeat(500)}B\n`,
    output: "",
    verdict: "crashed",
    text: "The program threw RangeError: Too deep",
  });
  expect(test_program(program, { maxSize: 20 })).toBeUndefined();
});

test("the same seed gives the same maps, and another seed others", () => {
  const inputs = (seed) => {
    const given = [];
    test_program((input) => given.push(input) && breadthFirst(input), { seed, maxSize: 20 });
    return given.join("");
  };
  expect(inputs(7)).toBe(inputs(7));
  expect(inputs(7)).not.toBe(inputs(8));
});

test("it takes a sample, and refuses a wrong call", () => {
  expect(test_program(() => "-1", { like: "S,0,1\n1,0,G\n" }).input).toMatch(/^[SG][,\n][SG]\n$/);
  expect(() => test_program("NO")).toThrow(/must be a function/);
  expect(() => test_program(async () => "NO")).toThrow(/not a promise/);
  expect(() => test_program(() => "NO", { strikt: true })).toThrow(/nearest is “strict”/);
  expect(() => test_program(() => "NO", { like: "...\n.#.", start: [0, 0], goal: [1, 2] })).toThrow(/not as an array/);
});
