// /guess: its patterns, read as a user would read them, against /table and /solve.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { withServer } from "./wire.js";

const { server, post, ask, answers, refuses } = await startClient();
const custom = (rule) => ({ game: "custom", rules: [rule] });
const HALF = custom("(n) -> (n-k) for k in 1..n/2");

const PATTERNS = [
  [{ game: "nim" }, { from: 0, cases: ["q"] }],
  [HALF, { from: 0, cases: ["q", "G(q)"] }],
  [custom("(n) -> (n-k) for k in 1..n/3"), { from: 0, cases: ["q", "G(2*q)", "G(2*q + 1)"] }],
  [custom("(n) -> (n-k) for k in 1..(n+1)/2"), { from: 1, cases: ["G(q - 1)", "q + 1"] }],
  [custom("(n) -> (n-d) for d in 1..n-1 if n % d == 0"), { from: 1, cases: ["G(q) + 1", "0"] }],
  [custom("(n) -> (n-k) for k in 1..n/32"), { from: 0, modulus: 32 }],
  [
    { game: "subtraction", set: [2, 4, 7] },
    { from: 8, cases: ["0", "2", "1"] },
  ],
  [
    { game: "octal", code: "lasker" },
    { from: 1, cases: ["4*q - 1", "4*q + 1", "4*q + 2", "4*q + 4"] },
  ],
  [
    { game: "octal", code: "kayles" },
    { from: 71, modulus: 12 },
  ],
  [
    { game: "octal", code: "dawsons-chess" },
    { from: 52, modulus: 34 },
  ],
];

for (const [rules, expected] of PATTERNS) {
  test(`the pattern of ${JSON.stringify(rules)} holds past the heaps that it was fitted to`, async () => {
    const { values } = await ask("/table", { ...rules, to: 4000 });
    const guess = await ask("/guess", { ...rules, max_heap: 2000, at: [...values.keys()] });
    assertHas(guess, { status: "apparent", checked_to: 2000, values, ...expected });

    const { from, modulus } = guess;
    const cases = guess.cases.map((text) => new Function("q", "G", `return ${text}`));
    const read = (n) => cases[n % modulus](Math.floor(n / modulus), (heap) => values[heap]);
    assert.deepEqual([...values.keys()].slice(from).map(read), values.slice(from));
  });
}

test("heaps of any size get the values that a theorem gives", async () => {
  const heaps = ["1e18", "9".repeat(10_000)];
  for (const code of ["kayles", "lasker"]) {
    const { grundy_values: values } = await ask("/sg/octal", { code, heaps, omit: ["move"] });
    await answers("/guess", { game: "octal", code, at: heaps }, { checked_to: 4096, values });
  }
  const ones = (1n << 33_000n) - 1n;
  await answers("/guess", { ...HALF, at: [`${ones}`, `${15n * (ones + 1n) - 1n}`] }, { values: [0, 7] });
});

test("without a pattern every other field is null", async () => {
  const none = { from: null, modulus: null, cases: null, checked_to: null, values: null };
  for (const request of [{ game: "octal", code: "grundy" }, { game: "split" }, { game: "nim", max_heap: 0 }])
    await answers("/guess", { ...request, at: [5] }, { status: "not_found", ...none });
});

test("a pattern needs 16 values for each case, and a start in the first quarter", async () => {
  const statusOf = async (request) => (await ask("/guess", request)).status;
  assert.equal(await statusOf({ ...HALF, max_heap: 30 }), "not_found");
  assert.equal(await statusOf({ ...HALF, max_heap: 31 }), "apparent");
  assert.equal(await statusOf({ game: "octal", code: "kayles", max_heap: 283 }), "not_found");
  assert.equal(await statusOf({ game: "octal", code: "kayles", max_heap: 284 }), "apparent");
});

test("a guess may be wrong, and no other answer uses it", async () => {
  const late = { game: "subtraction", set: [1, 5000] };
  const short = { ...late, max_heap: 4096, at: [5000] };
  await answers("/guess", short, { status: "apparent", cases: ["0", "1"], values: [2] });
  await answers("/solve", { ...late, heaps: [5000] }, { grundy: 2 });
  await answers("/guess", short, { status: "apparent", cases: ["0", "1"], values: [2] });
});

test("the one-heap games list /guess, and the others are refused", async () => {
  const { games } = (await server.get("/games")).json;
  const listing = games.filter(({ operations }) => operations.includes("guess")).map(({ name }) => name);
  assert.deepEqual(listing.sort(), ["custom", "nim", "octal", "split", "subtraction"]);
  for (const { name } of games.filter((game) => !listing.includes(game.name)))
    assertHas((await post("/guess", { game: name })).json, { reason: "no_pattern", pointer: "/game" });
});

test("what cannot be guessed is refused", async () => {
  const bad = { code: "bad_field" };
  await refuses("/guess", { game: "nim", at: [1, -1] }, { ...bad, reason: "negative", pointer: "/at/1" });
  await refuses("/guess", { game: "nim", heaps: [1] }, { ...bad, pointer: "/heaps" });
  await refuses(
    "/guess",
    { game: "nim", max_heap: 2 ** 25 + 1 },
    { code: "too_large", pointer: "/max_heap" },
  );
  await refuses("/guess", custom("(n) -> (n)"), { code: "bad_rule", reason: "recurrence" });
  await refuses("/guess", custom("(a, b) -> (a-1, b)"), { ...bad, reason: "no_pattern", pointer: "/rules" });
  await refuses(
    "/guess",
    { game: "nim", misere: true },
    { ...bad, reason: "no_pattern", pointer: "/misere" },
  );
});

test("a table cut short by the time limit is not guessed from", () =>
  withServer(["--time-limit", "0.2"], async ({ post: postBriefly }) => {
    const { json } = await postBriefly("/guess", { game: "octal", code: "officers", max_heap: 2 ** 25 });
    assertHas(json, { code: "time_limit" });
  }));
