// Custom rules through the routes that take more of them than a position: constants, states and wide tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";
import { range } from "./oracle/lists.js";

const { ask, answers, refuses, csv } = await startClient();
const custom = (...rules) => ({ game: "custom", rules });
const TAKES = custom("(n) -> (n-k) for k in takes");

test("a list of constants plays as the subtraction game of that set, up to the largest piece", async () => {
  const heaps = [0, 9, "1000000000000000001", "9223372036854775807"];
  for (const takes of [[], [1, 3, 4], [7, 2, 2, 5], [3, 100, 101]]) {
    const { grundy_values } = await ask("/sg/subtraction", { set: takes, heaps });
    await answers("/solve", { ...TAKES, constants: { takes }, pieces: heaps }, { grundy_values });
    const { preperiod, period } = await ask("/period", { game: "subtraction", set: takes });
    await answers("/period", { ...TAKES, constants: { takes } }, { status: "proved", preperiod, period });
  }
});

test("constants keep their letter case, and those of a batch entry replace the shared ones", async () => {
  const shared = { ...custom("(n) -> (n-k) for k in a..A"), constants: { a: 1, A: 2 }, pieces: [7] };
  await answers(
    "/batch",
    { ...shared, positions: [{}, { constants: { a: 1, A: 3 } }, { constants: { a: 1 } }] },
    { answers: [{ grundy: 1 }, { grundy: 3 }, { error: { code: "bad_rule", reason: "unknown_name" } }] },
  );
});

test("constants that cannot be used are refused at their place", async () => {
  for (const [constants, pointer] of [
    [{ takes: [1, 1.5] }, "/constants/takes/1"],
    [{ takes: [[1]] }, "/constants/takes/0"],
    [{ takes: "9223372036854775808" }, "/constants/takes"],
    [{ takes: [1, "-9223372036854775809"] }, "/constants/takes/1"],
    [[1, 2], "/constants"],
  ])
    await refuses("/solve", { ...TAKES, constants, pieces: [3] }, { pointer });
});

test("constants reach both ends of a 64-bit word", () => {
  const constants = { ends: ["-9223372036854775808", "9223372036854775807"] };
  return answers(
    "/solve",
    { ...custom("(n) -> (n + (ends[0] + ends[1]))"), constants, pieces: [5] },
    { grundy: 1 },
  );
});

test("an index outside its list is a fault only where play meets it", async () => {
  const request = { ...custom("(n) -> (n - a[n]) if n > 0"), constants: { a: [0, 1, 2, 1] } };
  await answers("/solve", { ...request, pieces: [3] }, { verdict: "lose" });
  await refuses(
    "/solve",
    { ...request, pieces: [4] },
    { code: "bad_rule", reason: "outside_list", column: 13 },
  );
});

test("/period takes the other coordinates as a state", async () => {
  const rules = custom("(n,last) -> (n-k,k) for k in 1..3 if k != last");
  const { grid } = await ask("/table", { ...rules, to: [200, 3] });
  for (const last of range(0, 3)) {
    const { status, preperiod, period } = await ask("/period", { ...rules, state: [last] });
    assert.equal(status, "proved");
    for (const n of range(preperiod, 200 - period)) assert.equal(grid[n][last], grid[n + period][last]);
  }
  await refuses("/period", rules, { code: "bad_field" });
  await refuses("/period", { ...rules, state: [1, 2] }, { code: "bad_field", pointer: "/state" });
});

test("the losing pieces of three coordinates are those of Nim", async () => {
  const request = {
    ...custom(
      "(a,b,c) -> (a-k,b,c) for k in 1..a",
      "(a,b,c) -> (a,b-k,c) for k in 1..b",
      "(a,b,c) -> (a,b,c-k) for k in 1..c",
    ),
    from: [1, 0, 2],
    only: "losing",
  };
  for (const side of [5, 45]) {
    const losing = range(1, side)
      .flatMap((a) => range(0, side).map((b) => [a, b, a ^ b]))
      .filter(([, , c]) => c >= 2 && c <= side);
    await answers("/table", { ...request, to: [side, side, side] }, { losing });
  }
  assert.match(await csv({ ...request, to: [1, 2, 3] }), /\n1,2,3,0\r?\n$/);
  await refuses("/table", { ...request, to: [3, 3, 3], only: "all" }, { code: "bad_field" });
});

test("a heap that is too large is refused whatever the cache holds, and is sent to /guess", async () => {
  const half = custom("(n) -> (n-k) for k in 1..n/2 + isqrt(n)");
  for (const smaller of [0, 100_000]) {
    await ask("/solve", { ...half, pieces: [smaller] });
    await refuses(
      "/solve",
      { ...half, pieces: ["1e18"] },
      { code: "too_large", reason: "play_length", detail: /\/guess/ },
    );
  }
});

test("a refusal names the limit that holds for the question", async () => {
  const rules = ["(a,b) -> (a-k,b) for k in 1..isqrt(a)", "(a,b) -> (a,b-k) for k in 1..isqrt(b)"];
  for (const [omit, limit] of [
    [null, 2 ** 25],
    [["values"], 8 * 2 ** 25],
  ])
    await refuses("/sg/custom", { rules, pieces: [[1e9, 1e9]], omit }, { reason: "play_length", limit });
});
