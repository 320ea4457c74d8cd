// Requests that are JSON but cannot be answered: each error says which field is at fault, and why.
import { test } from "node:test";
import { startClient } from "./client.js";

const { answers, refuses } = await startClient();
const NIM = { game: "nim", heaps: [3] };
const EDGE = { edges: [["start", "end"]] };

// The route, the body, the reason, the pointer, and any further fields of the problem.
const BAD_FIELDS = [
  ["/nim", {}, "missing_field", "/heaps"],
  ["/nim", { heaps: null }, "missing_field", "/heaps"],
  ["/nim", { heaps: "3 6 9" }, "wrong_type", "/heaps", { detail: /\[3, 6, 9\]/ }],
  ["/nim", { heaps: [1], misere: "yes" }, "wrong_type", "/misere"],
  ["/nim", { heaps: [1], misre: true }, "unknown_field", "/misre", { suggestion: "misere" }],
  ["/nim", { heaps: [1], misère: true }, "unknown_field", "/misère", { suggestion: "misere" }],
  ["/nim", { heaps: [1], "a/b~": 1 }, "unknown_field", "/a~1b~0"],
  ["/nim", { heaps: [1], Heaps: [2] }, "repeated_field", "/heaps"],
  ["/nim", '{"heaps":[1],"misere":null,"misere":true}', "repeated_field", "/misere"],
  ["/nim", { game: "wythoff", heaps: [1, 2] }, "wrong_game", "/game", { detail: /\/wythoff/ }],
  [
    "/nim",
    { heaps: [1], convention: "misere" },
    "unknown_field",
    "/convention",
    { detail: /"misere": true/ },
  ],
  ["/nim", { positions: [] }, "unknown_field", "/positions", { detail: /\/batch/ }],
  ["/solve", { heaps: [1] }, "missing_field", "/game"],
  ["/solve", { game: "whythoff" }, "unknown_game", "/game", { suggestion: "wythoff" }],
  ["/wythoff", { heaps: [1, 2, 3] }, "wrong_length", "/heaps"],
  ["/staircase", { steps: [1], first_step: 2 }, "out_of_range", "/first_step"],
  ["/fibonacci-nim", { heaps: [5] }, "unknown_field", "/heaps", { suggestion: "heap" }],
  ["/sg/subtraction", { set: [1, 0], heaps: [] }, "out_of_range", "/set/1"],
  ["/sg/subtraction", { set: { min: 3, max: 2 }, heaps: [] }, "out_of_range", "/set/max"],
  ["/sg/subtraction", { set: { min: 3 }, heaps: [] }, "missing_field", "/set/max"],
  ["/sg/subtraction", { set: { powers_of: 1 }, heaps: [] }, "out_of_range", "/set/powers_of"],
  ["/sg/subtraction", { set: { powers_of: 2, max: 8 }, heaps: [] }, "conflicting_fields", "/set"],
  ["/sg/subtraction", { set: "prime", heaps: [] }, "unknown_keyword", "/set", { suggestion: "primes" }],
  ["/sg/octal", { code: 0.77, heaps: [] }, "wrong_type", "/code", { detail: /quotes/ }],
  ["/sg/graph", { edges: [[1, 2, 3]], tokens: [] }, "wrong_length", "/edges/0"],
  ["/sg/graph", { edges: [[1, " "]], tokens: [] }, "empty_name", "/edges/0/1"],
  ["/sg/graph", { edges: [["a", "A"]], tokens: [] }, "letter_case", "/edges/0/1", { suggestion: "a" }],
  ["/sg/graph", { ...EDGE, tokens: ["end", "Start"] }, "unknown_node", "/tokens/1", { suggestion: "start" }],
  ["/sg/custom", { rules: ["(w,h) -> (w-1,h)"], pieces: [4, 2] }, "coordinates", "/pieces/0"],
  ["/sg/custom", { rules: ["(n) -> (n-1)"], pieces: [String(2n ** 63n)] }, "out_of_range", "/pieces/0"],
  ["/sg/sum", { parts: [NIM, { heaps: [1] }] }, "missing_field", "/parts/1/game"],
  ["/sg/sum", { parts: [NIM, { game: "nim", heaps: [-1] }] }, "negative", "/parts/1/heaps/0"],
  ["/sg/sum", { parts: [{ game: "graph", ...EDGE, tokens: [0] }] }, "unknown_node", "/parts/0/tokens/0"],
  ["/sg/sum", { parts: [{ game: "sum", parts: [] }] }, "nested_sum", "/parts/0/game"],
  ["/sg/sum", { parts: [{ ...NIM, misere: true }] }, "misplaced_field", "/parts/0/misere"],
  ["/moves", { ...NIM, limit: 10001 }, "out_of_range", "/limit", { limit: 10000 }],
  ["/moves", { ...NIM, component: 1 }, "out_of_range", "/component"],
  ["/moves", { ...NIM, only: "win" }, "unknown_keyword", "/only", { suggestion: "winning" }],
  ["/moves", { ...NIM, only: "winning", solve: false }, "conflicting_fields", "/only"],
  ["/play", { ...NIM, move: 1 }, "wrong_type", "/move"],
  ["/play", { ...NIM, move: { takes: 1 } }, "unknown_field", "/move/takes", { suggestion: "take" }],
  [
    "/play",
    { game: "sum", parts: [NIM], move: { take: 1 } },
    "unknown_field",
    "/move/take",
    { detail: /inside/ },
  ],
  ["/batch", NIM, "missing_field", "/positions"],
  ["/table", { game: "nim" }, "missing_field", "/to"],
  ["/table", { ...NIM, to: 3 }, "unknown_field", "/heaps"],
  ["/table", { game: "nim", from: 4, to: 3 }, "out_of_range", "/to"],
  ["/table", { game: "wythoff", to: 3 }, "wrong_type", "/to", { detail: /pair/ }],
  ["/table", { game: "staircase", to: 3 }, "no_table", "/game"],
  ["/table", { game: "custom", rules: ["(a,b,c) -> (a-1,b,c)"], to: 3 }, "no_table", "/rules"],
  ["/period", { game: "wythoff" }, "no_period", "/game"],
  ["/period", { game: "nim", misere: true }, "no_period", "/misere"],
  ["/mex", { values: [0, -1] }, "negative", "/values/1"],
];

for (const [path, body, reason, pointer, more] of BAD_FIELDS)
  test(`${path} ${JSON.stringify(body)} is refused as ${reason}`, () =>
    refuses(path, body, { code: "bad_field", reason, pointer, ...more }));

// The code, the reason, the column, and any further fields.
const BAD_CODES = [
  ["77", "first_digit", 1],
  ["1.7", "first_digit", 1],
  ["0,77", "missing_point", 2],
  ["  0.7G", "bad_digit", 6],
  ["Dawson's Kayles", "unknown_name", 1, { suggestion: "dawsons-kayles" }],
  ["kayle", "unknown_name", 1, { suggestion: "kayles" }],
];

for (const [code, reason, column, more] of BAD_CODES)
  test(`the code "${code}" is refused as ${reason}`, () =>
    refuses(
      "/sg/octal",
      { code, heaps: [] },
      { code: "bad_rule", reason, pointer: "/code", column, ...more },
    ));

const BAD_RULES = [
  ["(n) -> n-1", "syntax", { column: 8 }],
  ["(n) -> (n-j) for k in 1..2", "unknown_name", { column: 11 }],
  ["(n) -> (isqr(n))", "unknown_function", { column: 9, suggestion: "isqrt" }],
  ["(a,b) -> (a-1,b)", "coordinates"],
  ["(n) -> (n-1) if 6/(n-3) > 0", "division_by_zero", { detail: /\(3\)/ }],
  ["(n) -> (n-1) if n << 62 > 0", "overflow"],
  ["(n) -> (n/2)", "recurrence", { detail: /\(0\)/ }],
];

for (const [rule, reason, more] of BAD_RULES)
  test(`the rule "${rule}" is refused as ${reason}`, async () => {
    const request = { game: "custom", rules: ["(n) -> (n-1)", rule], pieces: [5] };
    const problem = { code: "bad_rule", reason, ...more };
    await refuses("/solve", request, { ...problem, pointer: "/rules/1" });
    await refuses(
      "/sg/sum",
      { parts: [NIM, request], misere: true },
      { ...problem, pointer: "/parts/1/rules/1" },
    );
  });

test("a full-width twin of a node's name is a slip in every game on a graph", async () => {
  const edges = [
    ["a", "b"],
    ["ａ", "b"],
  ];
  const slip = { reason: "letter_width", pointer: "/edges/1/0", suggestion: "a" };
  await refuses("/node-kayles", { edges }, { ...slip, detail: /only in full-width characters.*"nodes"/ });
  await refuses("/geography", { edges, token: "b" }, slip);
  await refuses("/hackenbush", { edges, ground: "b" }, { ...slip, detail: /rename one/ });
  await refuses("/node-kayles", { edges: [["a", "Ａ"]] }, { detail: /letter case and full-width/ });
  await answers("/node-kayles", { nodes: ["a", "ａ"], edges }, { grundy: 2 });
  await answers("/hackenbush", { edges: [["a", "A"]], ground: "a" }, { grundy: 1 });
});

test("a constant's name is read as a rule reads it", async () => {
  const game = { rules: ["(n) -> (n-ｔ)"], pieces: [3] };
  await answers("/sg/custom", { ...game, constants: { ｔ: 2 } }, { after: { pieces: [[1]] } });
  await refuses("/sg/custom", { ...game, constants: { t: 1, ｔ: 2 } }, { reason: "repeated_field" });
});

test("a number out of range is told the most that it may be, exactly", async () => {
  const custom = { game: "custom", rules: ["(a,b) -> (a-1,b)"] };
  const most = "9223372036854775807";
  for (const [route, body, limit] of [
    ["/solve", { ...custom, pieces: [1e19] }, most],
    ["/solve", { ...custom, pieces: [[1, 1e19]] }, most],
    ["/solve", { ...custom, pieces: [], constants: { a: 1e19 } }, most],
    ["/period", { ...custom, state: [1e19] }, most],
    ["/coins", { turn: { max: 1e19 }, heads: [] }, most],
    ["/moves", { ...NIM, component: 1 }, 0],
    ["/moves", { game: "nim", heaps: [1, 2, 3], component: 3 }, 2],
    ["/moves", { game: "nim", heaps: [], component: 0 }, undefined],
  ])
    await refuses(route, body, { reason: "out_of_range", limit });
});

test("rules for pairs are the fault in an operation on heaps, and not the pairs that go with them", async () => {
  const pairs = { game: "custom", rules: ["(a,b) -> (a-1,b)"] };
  for (const [route, fields, reason] of [
    ["/count", { from: [0, 0], to: [3, 3] }, "no_count"],
    ["/count", {}, "no_count"],
    ["/guess", { at: [[3, 3]], max_heap: [99, 99] }, "no_pattern"],
    ["/period", { max_heap: [99, 99] }, "no_period"],
  ])
    await refuses(route, { ...pairs, ...fields }, { reason, pointer: "/rules", detail: /several numbers/ });
  await refuses("/count", { game: "nim", to: [3, 3] }, { reason: "wrong_type", pointer: "/to" });
});

test("the state that /period advises suits the rules", async () => {
  const triples = { game: "custom", rules: ["(a,b,c) -> (a-1,b,c)"] };
  await refuses("/period", triples, { detail: /"state", such as \[0, 0\]/ });
  await answers("/period", { ...triples, state: [0, 0] }, { period: 2 });
});
