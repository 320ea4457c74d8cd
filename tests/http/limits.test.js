// Each stated limit: a request at it is answered, and one past it is refused with the limit named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";
import { range } from "./oracle/lists.js";

const { ask, answers, refuses } = await startClient();
const MILLION = 1_000_000;
const EDGES = 1_300_000;
const TABLE_LIMIT = 2 ** 25;
const copies = (count, item) => Array(count).fill(item);
const tooLarge = (path, body, reason, limit, pointer) =>
  refuses(path, body, { code: "too_large", reason, limit, pointer });

test("a million heaps", async () => {
  // The XOR of 1 to n is n when n is a multiple of 4.
  const heaps = range(1, MILLION);
  const { grundy, winning_move, after } = await ask("/nim", { heaps });
  assert.deepEqual([grundy, winning_move.heap, after.heaps.length], [MILLION, 2 ** 19 - 1, MILLION]);
  await answers(
    "/moves",
    { game: "nim", heaps, only: "winning" },
    { count: MILLION - 2 ** 19 + 1, more: true },
  );
});

test("a million steps, and a million tokens", async () => {
  await answers("/staircase", { steps: copies(MILLION, 1) }, { verdict: "lose" });
  await answers("/sg/graph", { edges: [[1, 0]], tokens: copies(MILLION, 1) }, { verdict: "lose" });
});

test("a path of 1,300,000 edges", async () => {
  const edges = range(1, EDGES).map((node) => [node, node - 1]);
  await answers("/sg/graph", { edges, tokens: [EDGES, EDGES - 1] }, { grundy_values: [0, 1] });
});

test("a batch of 200,000 positions", async () => {
  const positions = range(0, 199_999).map((heap) => ({ heaps: [heap] }));
  const batch = await ask("/batch", { game: "subtraction", set: [1, 2], positions });
  assert.equal(batch.answers.length, positions.length);
  assert.ok(batch.answers.every((answer, heap) => answer.grundy === heap % 3));
});

test("a set of 100,000 members", async () => {
  await answers("/sg/subtraction", { set: range(1, 100_000), heaps: [100_005] }, { grundy: 4 });
  const odd = range(1, 100_000).map((n) => 2 * n - 1);
  await answers("/sg/subtraction", { set: odd, heaps: [200_001, 200_002] }, { grundy_values: [1, 0] });
});

test("a sum of 100,000 graphs", () => {
  const part = {
    game: "graph",
    edges: [
      ["a", "b"],
      ["b", "c"],
    ],
    tokens: ["b"],
  };
  return answers("/sg/sum", { parts: copies(100_000, part) }, { verdict: "lose" });
});

test("a batch whose entries share their edges and each declare a node", async () => {
  const edges = range(1, 100_000).map((node) => [node, node - 1]);
  const positions = edges.map(([node]) => ({ nodes: [`lone ${node}`], tokens: [node, `lone ${node}`] }));
  const batch = await ask("/batch", { game: "graph", edges, positions });
  assert.ok(batch.answers.every(({ grundy }, i) => grundy === (i + 1) % 2));
});

test("a table of 2^22 values", async () => {
  const { values } = await ask("/table", { game: "subtraction", set: [1], to: 2 ** 22 - 1 });
  assert.deepEqual([values.length, values.at(-1)], [2 ** 22, 1]);
  await tooLarge("/table", { game: "nim", to: 2 ** 22 }, "table_size", 2 ** 22, "/to");
  await tooLarge("/table", { game: "wythoff", to: [2048, 2047] }, "table_size", 2 ** 22, "/to");
  await tooLarge(
    "/table",
    { game: "wythoff", to: ["1e30", "1e30"], only: "losing" },
    "table_size",
    2 ** 22,
    "/to",
  );
});

test("a list with one item too many", async () => {
  const lists = [
    ["/nim", {}, "heaps", MILLION, 0],
    ["/staircase", {}, "steps", MILLION, 0],
    ["/sg/graph", { edges: [[1, 0]] }, "tokens", MILLION, 0],
    ["/sg/graph", { tokens: [] }, "edges", EDGES, [1, 0]],
    ["/sg/subtraction", { heaps: [] }, "set", 100_000, 1],
    ["/sg/sum", {}, "parts", 100_000, {}],
    ["/batch", { game: "nim" }, "positions", 200_000, {}],
  ];
  for (const [path, others, name, limit, item] of lists)
    await tooLarge(path, { ...others, [name]: copies(limit + 1, item) }, "items", limit, `/${name}`);
});

test("10,000 digits", async () => {
  const heap = "9".repeat(10_000);
  await answers("/nim", `{"heaps":[${heap}]}`, { grundy: heap });
  await answers("/wythoff", { heaps: [heap, heap] }, { verdict: "win" });
  await answers("/sg/subtraction", { set: [1, 2], heaps: [heap] }, { verdict: "lose" });
  for (const written of [`1${heap}`, "1e10000", "1e999999999999999999999"])
    await tooLarge("/nim", `{"heaps":[${written}]}`, "digits", 10_000, "/heaps/0");
});

test("the depth and the values of a body", async () => {
  const nested = (depth) => `{"heaps":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  await refuses("/nim", nested(32), { code: "bad_field", reason: "wrong_type" });
  await tooLarge("/nim", nested(33), "depth", 32);
  await tooLarge("/mex", { values: copies(8 * MILLION - 1, 0) }, "values", 8 * MILLION);
});

test("a heap past the table limit needs a proved period", async () => {
  const heaps = [1, TABLE_LIMIT + 1];
  const problem = { code: "too_large", limit: TABLE_LIMIT, pointer: "/heaps/1" };
  await refuses("/sg/subtraction", { set: "squares", heaps }, problem);
  await refuses("/sg/subtraction", { set: [1, TABLE_LIMIT + 1], heaps }, problem);
  await refuses("/sg/octal", { code: "grundy", heaps }, problem);
  await refuses(
    "/period",
    { game: "octal", code: "grundy", max_heap: heaps[1] },
    { ...problem, pointer: "/max_heap" },
  );
});

test("small requests that stand for huge ones", async () => {
  await tooLarge("/nim", { heaps: copies(3201, "1e9999") }, "request_digits", 32 * MILLION);
  const shared = { game: "nim", heaps: copies(1000, 1), positions: copies(100_000, {}) };
  await tooLarge("/batch", shared, "answer_size", 128 * 2 ** 20);
  await refuses("/sg/split", { heaps: ["1e30"], misere: true }, { code: "too_large", reason: "search_size" });
});
