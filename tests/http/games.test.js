// Each game's answers where a search cannot follow: published values, huge positions, and names of nodes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";
import { range } from "./oracle/lists.js";

const { server, post, ask, answers, refuses } = await startClient();
const { games } = (await server.get("/games")).json;
const GOOGOL = 10n ** 100n;
const texts = (...numbers) => numbers.map(String);

function fibonacci(index) {
  let [current, next] = [0n, 1n];
  for (let i = 0; i < index; i++) [current, next] = [next, current + next];
  return current;
}

for (const { name, route, example, fields, operations } of games) {
  test(`${name} answers its example, and has the operations that it lists`, async () => {
    const request = { game: name, ...example };
    assert.deepEqual(await ask(route, example), await ask("/solve", request));
    for (const path of ["/solve", "/moves", "/play"]) await answers(path, request, { game: name });

    const rules = { game: name };
    for (const field of fields) if (field.role === "rule") rules[field.name] = example[field.name];
    const table = await post("/table", rules);
    assert.equal(table.json.reason !== "no_table", operations.includes("table"));
    const period = await post("/period", { ...rules, max_heap: 50 });
    assert.equal(period.status === 200, operations.includes("period"));
  });
}

test("an empty list is a finished game, lost under normal play and won under misère play", async () => {
  const finished = { game_over: true, winning_move: null, after: null };
  for (const [path, body] of [
    ["/nim", { heaps: [] }],
    ["/staircase", { steps: [] }],
    ["/sg/sum", { parts: [] }],
  ]) {
    await answers(path, body, { ...finished, verdict: "lose", grundy: 0, grundy_values: [] });
    await answers(path, { ...body, misere: true }, { ...finished, verdict: "win", grundy_values: null });
  }
});

test("Nim and the staircase are exact on huge heaps", async () => {
  const [heap, take] = texts(GOOGOL, GOOGOL - 5n);
  const winning_move = { heap: 1, take, leaves: [5] };
  await answers("/nim", { heaps: [5, heap] }, { grundy: String(GOOGOL ^ 5n), winning_move });
  await answers("/nim", { heaps: [1, 1, heap], misere: true }, { after: { heaps: [1, 1, 1] } });
  await answers("/staircase", { steps: [5, heap, heap] }, { winning_move: { step: 1, take } });
});

test("Wythoff's losing pairs are exact where doubles and 128 bits fail", async () => {
  // Fibonacci numbers at an odd and the next even index, each less 1, make a losing pair.
  for (const index of [41, 101, 2001]) {
    const [small, large] = [fibonacci(index) - 1n, fibonacci(index + 1) - 1n];
    const losing = (await ask("/wythoff", { heaps: texts(large, small) })).verdict === "lose";
    assert.ok(losing, `index ${index}`);
    const { after, grundy, grundy_values } = await ask("/wythoff", { heaps: texts(large + 7n, small) });
    assert.deepEqual([texts(...after.heaps), grundy, grundy_values], [texts(large, small), null, [null]]);
  }
});

test("Wythoff's values reach heaps of 4095", () =>
  answers("/wythoff", { heaps: [0, 4095] }, { grundy: 4095 }));

test("Fibonacci Nim is lost exactly on a Fibonacci number", async () => {
  const heap = fibonacci(500);
  await answers("/fibonacci-nim", { heap: String(heap) }, { verdict: "lose", grundy: 0 });
  await answers(
    "/fibonacci-nim",
    { heap: String(heap + 8n) },
    { after: { heap: String(heap), max_take: 16 } },
  );
  await answers("/fibonacci-nim", { heap: String(heap + 8n), max_take: 7 }, { verdict: "lose" });
  assert.ok((await ask("/fibonacci-nim", { heap: 2000 })).grundy > 0);
});

test("subtraction games with a period or a closed form take huge heaps", async () => {
  const sets = [
    [
      [4, 3, 1, 3],
      [0, 1, 0, 1, 2, 3, 2],
    ],
    [{ min: 2, max: 5 }, [0, 0, 1, 1, 2, 2, 3]],
    [{ powers_of: 2 }, [0, 1, 2]],
    [{ powers_of: 7 }, [0, 1]],
    [[], [0]],
  ];
  const heaps = range(0, 7).map((step) => GOOGOL + BigInt(step));
  for (const [set, cycle] of sets) {
    const grundy_values = heaps.map((heap) => cycle[heap % BigInt(cycle.length)]);
    await answers("/sg/subtraction", { set, heaps: texts(...heaps) }, { grundy_values });
  }
});

test("a member above the heap costs nothing", () =>
  answers("/sg/subtraction", { set: [1, "1e50"], heaps: ["1e40", 3] }, { grundy_values: [0, 1] }));

test("the split game's values have an odd count of 1 bits", async () => {
  await answers("/sg/split", { heaps: [100] }, { grundy: 199 });
  const heap = 2n ** 200n + 1n;
  await answers("/sg/split", { heaps: [String(heap)] }, { grundy: String(2n ** 201n) });
});

test("Kayles and Lasker's Nim take huge heaps", async () => {
  const heaps = texts(...range(0, 11).map((step) => 12n * GOOGOL + BigInt(step)));
  await answers(
    "/sg/octal",
    { code: "kayles", heaps },
    { grundy_values: [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7] },
  );
  const swapped = [GOOGOL - 1n, GOOGOL];
  await answers(
    "/sg/octal",
    { code: "lasker", heaps: texts(...swapped) },
    { grundy_values: texts(...swapped).reverse() },
  );
});

test("the position after a huge position's winning move is lost", async () => {
  const heaps = texts(GOOGOL + 3n, 10n ** 30n, 77);
  const requests = [
    { game: "split", heaps },
    { game: "subtraction", set: { min: "1e20", max: "1e40" }, heaps },
    ...["kayles", "dawsons-chess", "lasker", "0.156"].map((code) => ({ game: "octal", code, heaps })),
  ];
  for (const request of requests) {
    const { winning_move, after } = await ask("/solve", request);
    await answers("/play", { ...request, move: winning_move }, { after, answer: { verdict: "lose" } });
  }
});

test("nodes are one whatever their form, and are answered as first written", async () => {
  const edges = [
    ["1", "01"],
    [1, "e\u0301"],
    ["01", " é "],
  ];
  await answers(
    "/sg/graph",
    { edges, tokens: [1] },
    { grundy: 2, winning_move: { from: "1", to: "e\u0301" } },
  );
  await answers(
    "/sg/graph",
    { edges, nodes: ["é", 1], tokens: ["1"] },
    { winning_move: { from: 1, to: "é" } },
  );
  await answers(
    "/sg/graph",
    { edges: [["a", "A"]], nodes: ["a", "A", -1], tokens: ["A", "a", -1] },
    { grundy_values: [0, 1, 0] },
  );
});

test("custom rules look only at the pieces that play can reach", async () => {
  const rules = ["(n) -> (n/2) if n > 0 && 1/(n-3) < 2"];
  await answers("/sg/custom", { rules, pieces: [String(2n ** 62n)] }, { grundy: 1 });
  await refuses("/sg/custom", { rules, pieces: [12] }, { code: "bad_rule", reason: "division_by_zero" });
});

test("a part of unknown value decides a sum only if the others cancel", async () => {
  const unknown = { game: "wythoff", heaps: ["1e20", 5] };
  await answers(
    "/sg/sum",
    { parts: [{ game: "nim", heaps: [2, 2] }, unknown] },
    {
      verdict: "win",
      grundy: null,
      grundy_values: [0, null],
      after: { parts: [{ heaps: [2, 2] }, { heaps: [3, 5] }] },
    },
  );
  const parts = [{ game: "nim", heaps: [2] }, unknown];
  await refuses("/sg/sum", { parts }, { code: "too_large", reason: "unknown_value", pointer: "/parts/1" });
});

test("/mex finds the least number missing", async () => {
  await answers("/mex", { values: [] }, { mex: 0 });
  await answers("/mex", { values: [3, 0, "1", 1, "1e100"] }, { mex: 2 });
});
