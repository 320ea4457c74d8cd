import assert from "node:assert/strict";
import { describe, it } from "node:test";
import axe from "axe-core";
import { follow, PHONE, playLink, useSite } from "./browser.js";

const someBoards = {
  game: "sum",
  parts: [
    { game: "nim", heaps: [2, "1e30"] },
    { game: "staircase", steps: [1, 2] },
    { game: "wythoff", heaps: [3, 4] },
    { game: "fibonacci-nim", heap: 6 },
    { game: "octal", code: "lasker", heaps: [3] },
    { game: "graph", edges: [["a", "b"]], tokens: ["a", "a"] },
    { game: "custom", rules: ["(n) -> (n-1)"], pieces: [3] },
    { game: "custom", rules: ["(...l, 1, 0, ...r) -> (...l, 0, 0, ...r)"], pieces: ["1100"] },
  ],
};

const otherBoards = {
  game: "sum",
  parts: [
    { game: "cram", board: ["..", ".#"] },
    { game: "chomp", rows: [2, 1] },
    { game: "node-kayles", edges: [[1, 2]] },
    { game: "geography", edges: [[1, 2]], token: 1 },
    { game: "hackenbush", ground: 0, edges: [[0, 1]] },
    { game: "coins", turn: "turtles", heads: [1] },
    { game: "strip", coins: [0, 3] },
    { game: "moore", k: 2, heaps: [1, 2] },
    { game: "euclid", heaps: [5, 2] },
  ],
};

// Each view, what it shows last, and perhaps a button that leads to that.
const views = [
  ["#v1/play/subtraction", ".mex"],
  [playLink(someBoards), ".xor"],
  [playLink(otherBoards), ".xor"],
  ["#v1/play/hackenbush", ".editing .joint", ".tools button:last-child"],
  ["#v1/play/chomp", ".gallery button", ".opener"],
  ["#v1/explore/octal", ".period"],
  ["#v1/explore/custom", ".pattern"],
  ['#v1/explore/wythoff?claim="lose(a,b)"&digits_of=[8,12]', ".theorem:has(.refuted) .tape"],
  ['#v1/explore/custom?rules=["(a, ...r) -> (...r) if a > 1"]', ".census a"],
  ["#v1/learn/theorems", ".claiming .chosen", ".exercise .primary"],
  ["#v1/learn/positions", ".verdict"],
];

// Between them, these reach every kind of explanation step.
const explained = [
  { game: "nim", heaps: [1, 2, 3, 4, 5, 6, 7, 8, 9, "1e30"] },
  { game: "nim", heaps: [1, 5], misere: true },
  { game: "staircase", steps: [1, 2, 3] },
  { game: "split", heaps: [3, 4] },
  { game: "wythoff", heaps: ["1e20", 5] },
  { game: "fibonacci-nim", heap: 12 },
  { game: "subtraction", set: { min: 2, max: 5 }, heaps: [20] },
  { game: "subtraction", set: { powers_of: 2 }, heaps: [20] },
  { game: "subtraction", set: [1, 3, 4], heaps: ["1e20"] },
  { game: "octal", code: "lasker", heaps: [7] },
  { game: "octal", code: "kayles", heaps: [4], misere: true },
  { game: "subtraction", set: [1, 3, 4], heaps: [4, 5], misere: true },
  { game: "wythoff", heaps: [2, 5], misere: true },
  { game: "fibonacci-nim", heap: 12, misere: true },
  { game: "staircase", steps: [1, 2], misere: true },
  {
    game: "graph",
    edges: [
      [1, 1],
      [1, 2],
      [2, 3],
    ],
    tokens: [1, 2],
  },
  { game: "wythoff", slack: 1, heaps: [5, 9] },
  { game: "fibonacci-nim", factor: 3, heap: 12 },
  { game: "cram", board: { rows: 4, columns: 4 } },
  { game: "cram", board: ["..#...", "..#.#.", "#.#..#"] },
  { game: "chomp", rows: [4, 4, 3] },
  { game: "chomp", rows: [4, 1, 1] },
  { game: "chomp", rows: [5, 3] },
  { game: "node-kayles", nodes: [1, 2, 3], edges: [[1, 2]] },
  // A ring of 8 with a leaf at each node has a pairing.
  { game: "node-kayles", edges: Array.from({ length: 16 }, (_, node) => [node, (node + 1) % 8]) },
  {
    game: "hackenbush",
    ground: 0,
    edges: [
      [0, 0],
      [0, 1],
    ],
  },
  { game: "coins", turn: "ruler", heads: "HTTH" },
  { game: "coins", turn: "corners", heads: [[2, 3]] },
  { game: "strip", coins: [1, 4, 6] },
  { game: "strip", jump: true, coins: [1, 4, 6] },
  { game: "moore", k: 2, heaps: [3, 4, 5], misere: true },
  { game: "moore", k: 2, heaps: [1, 1, 5], misere: true },
  { game: "euclid", heaps: [25, 7] },
  { game: "custom", rules: ["(a,b) -> (a-2*k,b+k) for k in 1..a/2"], pieces: [["1000000000000", 1]] },
  { game: "geography", edges: [[1, 2]], token: 1 },
  {
    game: "sum",
    parts: [
      { game: "chomp", rows: [4, 4, 3] },
      { game: "cram", board: ["....", ".#.."] },
    ],
  },
];

describe("accessibility", () => {
  const site = useSite();
  const settings = {
    "a desktop, in English, light": {},
    "a phone, in Chinese, dark": { ...PHONE, locale: "zh-CN", colorScheme: "dark" },
  };

  for (const [name, options] of Object.entries(settings)) {
    it(`has no axe finding and no sideways scroll on ${name}`, async () => {
      const page = await site.open("", options);
      await page.locator(".toggle input").first().check();
      await page.evaluate(axe.source);
      for (const [hash, last, button] of views) {
        await follow(page, hash);
        if (button) await page.locator(button).first().click();
        await page.locator(last).first().waitFor();
        // axe takes a link that has scrolled out at the left for a skip link.
        await page.locator(".picker").evaluateAll((rows) => rows.forEach((row) => row.scrollTo(0, 0)));
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
        const findings = violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`,
        );
        assert.deepEqual(findings, [], hash);
        assert.equal(
          await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth),
          0,
          hash,
        );
      }
    });
  }

  it("says every kind of explanation in Chinese", async () => {
    const page = await site.open("", { locale: "zh-CN" });
    await page.locator(".verdict").waitFor();
    for (const position of explained) {
      await follow(page, playLink(position));
      await page.locator(".why .step").first().waitFor();
      // Without its tags' gaps, the letters in a board's cells would run together as words.
      const text = (await page.locator(".why").innerHTML()).replace(/<[^>]*>|&\w+;/g, " ");
      assert.doesNotMatch(text.replace(/mex/g, ""), /[a-z]{3}|NaN/, JSON.stringify(position));
    }
  });
});
