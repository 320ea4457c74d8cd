// Custom rules whose pieces are lists or strings. oracle.test.js takes random ones through every operation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { faultsOf, itemsOf, legalMoves, randomLists } from "./oracle/list-rules.js";
import { range, replaced } from "./oracle/lists.js";
import { randomSource } from "./oracle/random.js";

const { post, ask, answers, refuses } = await startClient();
const otherServer = await startClient();
const ROUNDS = 40 * Number(process.env.ROUNDS ?? 20);

const FLIP = ["(...l, '+', '+', ...r) -> (...l) + (...r)"];
const CLOBBER = [
  "(...l, a, b, ...r) -> (...l) + (a, ...r) if a != b",
  "(...l, a, b, ...r) -> (...l, b) + (...r) if a != b",
];
const DROP = ["(a, ...r) -> (...r)"];
const THANOS = [
  "(...h) -> (...sorted(g)) for g in each(0..x for x in h) if 2 * sum(g[i] < h[i] for i in 0..len(h)-1) == len(h)",
];
const custom = (rules, pieces, more) => ({ game: "custom", rules, pieces, ...more });

function plainValue(rules, list, known = new Map()) {
  if (!known.has(`${list}`)) {
    const values = legalMoves({ rules, pieces: [list] }).map(({ move }) =>
      move.leaves.reduce((sum, leaf) => sum ^ plainValue(rules, leaf, known), 0),
    );
    known.set(
      `${list}`,
      range(0, values.length).find((value) => !values.includes(value)),
    );
  }
  return known.get(`${list}`);
}

test("random rules give the interpreter's values and faults, whatever the cache holds", async () => {
  const random = randomSource("any lists");
  const met = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const { rules, pieces } = randomLists(random, 3);
    const faults = faultsOf({ rules, pieces }, 150);
    if (!faults) continue;
    const request = custom(rules, pieces, random.pick([{}, {}, { omit: ["values"] }, { misere: true }]));
    const { json, text } = await post("/solve", request);
    const context = `${JSON.stringify(request)}\n${text}`;
    assert.ok(json.code ? faults.has(json.reason) : faults.size === 0, context);
    if (faults.size === 0 && !request.misere) {
      const values = pieces.map((piece) => plainValue(rules, itemsOf(piece)));
      assert.equal(json.verdict, values.reduce((a, b) => a ^ b) ? "win" : "lose", context);
      if (!request.omit) assert.deepEqual(json.grundy_values, values, context);
    }
    met.add(json.reason);

    const positions = random.list(3, 3, () => ({ pieces: randomLists(random, 2).pieces }));
    const small = positions.filter((position) => faultsOf({ rules, ...position }, 150));
    await otherServer.ask("/batch", { ...request, positions: small });
    assert.equal((await otherServer.post("/solve", request)).text, text, context);
  }
  assert.deepEqual(met, new Set([undefined, "recurrence", "outside_list", "division_by_zero"]));
});

test("published values", async () => {
  const omit = ["move"];
  await answers("/solve", custom(CLOBBER, ["XO".repeat(200), "XXO".repeat(102)], { omit }), {
    grundy_values: [21, 10],
  });
  // The Flip Game is Dawson's Kayles.
  const { values } = await ask("/table", { game: "octal", code: "0.07", to: 150 });
  await answers(
    "/solve",
    custom(
      FLIP,
      range(0, 150).map((n) => "+".repeat(n)),
    ),
    { grundy_values: values },
  );
  for (const n of [17, 26]) {
    const { genus } = await ask("/genus", { game: "octal", code: "0.07", heaps: [n] });
    await answers("/genus", custom(FLIP, ["+".repeat(n)]), { genus });
  }
});

test("a list of one item is a heap, also where options are too many to hold at once", async () => {
  const { values } = await ask("/table", {
    game: "subtraction",
    set: { min: 1, max: 700 },
    from: 2500,
    to: 2500,
  });
  for (const guard of ["", " if 1 / (a + 1) < 2"])
    await answers("/solve", custom([`(a, ...r) -> (a-k, ...r) for k in 1..700${guard}`], [[2500, 7]]), {
      grundy: values[0],
    });
  await answers("/solve", custom(["(a, ...l, b, ...r) -> (...l, ...r)"], ["7".repeat(902)]), { grundy: 1 });
});

test("items of every size are told apart, and come back as they were", async () => {
  const sizes = [0, 255, 256, 65535, 65536, 4294967295, 4294967296, "9223372036854775807"];
  const rules = ["(...l, a, ...r) -> (...l, ...r)"];
  for (const list of sizes.flatMap((a) => sizes.map((b) => [a, 1, b]))) {
    const { moves } = await ask("/moves", custom(rules, [list]));
    assert.deepEqual(
      moves.map(({ move }) => move.leaves),
      [[[1, list[2]]], [[list[0], list[2]]], [[list[0], 1]]],
    );
  }
  const back = [
    "(a, ...r) -> (300, ...r) if a == 3",
    "(300, ...r) -> (70000, ...r)",
    "(70000, ...r) -> (3, ...r)",
  ];
  await refuses("/solve", custom(back, [[3, 1]]), { reason: "recurrence", detail: /after 3 moves/ });
});

test("a string's items are its digits and its characters in NFC", async () => {
  const leaves = async (rules, pieces) =>
    (await ask("/play", custom(rules, pieces, { move: { piece: 0 } }))).move.leaves;
  assert.deepEqual(await leaves(DROP, ["x0９ é😀", [1]]), [[0, 9, 32, 233, 0x1f600]]);
  assert.deepEqual(await leaves(["('e\u0301', '×', ’’’, ' ', '7', …r) → (…r)"], ["é×’ 7e\u0301"]), ["é"]);
  // None of these would read back as the same items.
  for (const items of [
    "12",
    "48",
    "'e', 769",
    "55296",
    "1114112",
    "8203",
    "65296",
    "44032, 4519",
    "...[769 for i in 1..300]",
  ])
    assert.ok(Array.isArray((await leaves([`(...r) -> (${items}) if len(r) == 3`], ["abc"]))[0]), items);
});

test("pieces that do not fit rules on lists are refused, with their place", async () => {
  for (const text of [
    "++\n",
    "+\t+",
    "+\u0001",
    "\ufeff++",
    "+\u200b+",
    "⚫\ufe0f",
    "＋＋",
    "3,3",
    "[1 1 0]",
  ])
    await refuses("/solve", custom(FLIP, ["+", text]), {
      code: "bad_field",
      reason: "string_character",
      pointer: "/pieces/1",
    });
  await answers("/solve", custom([FLIP[0].replaceAll("'+'", "'＋'")], ["＋＋"]), { grundy: 1 });
  for (const [rule, text] of [
    ["('＋', ...r) -> ()", "+"],
    ["(a, ...r) -> () if a == '-'", "−"],
  ])
    await refuses("/solve", custom([rule], [text]), {
      reason: "string_character",
      detail: /only looks like/,
    });
  await answers("/solve", custom(["(...l, ' ', ...r) -> (...l, ',', ...r)"], ["1 2"]), {
    after: { pieces: ["1,2"] },
  });
  await answers("/solve", custom(DROP, ["x1,22"]), { after: { pieces: [[1, 44, 2, 2]] } });
  await refuses("/solve", custom(DROP, [3, 4]), {
    reason: "wrong_type",
    pointer: "/pieces/0",
    detail: /\[\[3, 4\]\]/,
  });
  await refuses("/solve", custom(DROP, [[-1]]), { reason: "negative", pointer: "/pieces/0/0" });
  for (const piece of ["x".repeat(10001), Array(10001).fill(0)])
    await refuses("/solve", custom(DROP, [piece]), {
      code: "too_large",
      reason: "items",
      limit: 10000,
      pointer: "/pieces/0",
    });
  await answers("/solve", custom(DROP, ["é".repeat(9999)], { omit: ["move"] }), { grundy: 1 });
});

test("the rules decide whether a string is a number, in each entry of a batch and each part of a sum", async () => {
  const heap = ["(n) -> (n-1)"];
  const positions = [{ rules: heap }, { rules: DROP }, { rules: heap, pieces: ["x"] }];
  assertHas((await ask("/batch", { game: "custom", pieces: ["101"], positions })).answers, [
    { after: { pieces: [[100]] } },
    { after: { pieces: ["01"] } },
    { error: { reason: "not_a_number", pointer: "/positions/2/pieces/0" } },
  ]);
  const parts = [custom(heap, ["7"]), custom(DROP, ["ab", "16"])];
  for (const [leaves, part] of [
    [["b"], 1],
    [[6], 0],
  ])
    await answers("/play", { game: "sum", parts, move: { move: { leaves } } }, { move: { part } });
  await refuses("/play", { game: "sum", parts, move: { move: { leaves: ["6"] } } }, { reason: "ambiguous" });
});

test("an empty list has no move, and is left out after one", async () => {
  await answers("/solve", custom(["(...r) -> (1) if len(r) == 0"], [[], ""]), {
    game_over: true,
    grundy_values: [0, 0],
  });
  await answers("/play", custom(FLIP, ["", "++", "", "+++"], { move: { piece: 1 } }), {
    move: { leaves: [] },
    after: { pieces: ["+++"] },
    answer: { winning_move: { piece: 0 } },
  });
});

test("a move may be given by any fields that single it out", async () => {
  const row = custom(FLIP, ["+++++"]);
  for (const [move, at] of [
    [{ leaves: ["+", "++"] }, 1],
    [{ leaves: [[43, 43], "+"] }, 2],
    [{ at: [0, 3, 4, 5], leaves: ["", "+++"] }, 3],
  ])
    await answers("/play", { ...row, move }, { move: { at: [0, at, at + 1, at + 2] } });
  await answers("/play", custom(FLIP, ["++-+"], { move: { leaves: ["-+"] } }), {
    move: { at: [0, 0, 1, 2] },
  });
  await answers("/play", custom(THANOS, [[1e15, 1e15]], { move: { with: { g: [1e15, 7] } }, solve: false }), {
    after: { pieces: [[7, 1e15]] },
  });
  await refuses("/play", { ...row, move: { leaves: ["+++"] } }, { reason: "ambiguous" });
  for (const [move, detail] of [
    [{ at: [0, 1] }, /4 slots/],
    [{ at: [0, 4, 5, 6] }, /no move/],
    [{ at: [0, 1e30, 2, 3] }, /no move/],
    [{ rule: 1 }, /no rule 1/],
    [{ with: { k: 1 } }, /no loop named/],
  ])
    await refuses("/play", { ...row, move }, { reason: "not_a_move", detail });
  await refuses("/play", custom(THANOS, [[2, 2]], { move: { with: { g: 1 } } }), { detail: /g is a list/ });
  await refuses("/play", custom(["(n) -> (n-1)"], [2], { move: { at: [0] } }), { reason: "not_a_move" });
});

test("a piece beside a huge heap is searched like any other", async () => {
  const beside = (part, heap) => ({ game: "sum", parts: [part, { game: "nim", heaps: [heap] }] });
  const nimLater = ["(x, 1, ...a) -> (x, 0, ...a)", "(x, 0, ...a) -> (x-k, 0, ...a) for k in 1..x"];
  const firstMove = (x) => ({ ...beside(custom(nimLater, [[x, 1]]), x), omit: ["values"], limit: 1 });
  const { moves } = await ask("/moves", firstMove(100));
  assert.equal(moves[0].for_mover, "win");
  await refuses("/moves", firstMove(1e7), { reason: "search_size" });
  for (const heap of [1e6, 2 ** 23, 2 ** 32, 1e15])
    await refuses(
      "/solve",
      { ...beside(custom(["(x, ...a) -> (...a, x)"], [[1, 2]]), heap), omit: ["values", "move"] },
      { reason: "recurrence" },
    );
});

test("growth past a limit is refused", async () => {
  const limited = { code: "too_large", reason: "items", pointer: "/rules/0" };
  for (const rule of [
    "(...l) -> (...l, 1)",
    "(...l) -> (...l, ...l)",
    "(...l, a, ...r) -> (...l, a, a, ...r)",
  ])
    await refuses("/solve", custom([rule], [[1]]), { ...limited, limit: 10000 });
  await refuses("/solve", custom(["(...l) -> (len([k for k in 1..1e18]))"], [[1]]), {
    ...limited,
    limit: 1e6,
  });
  await refuses("/solve", custom(["(...l) -> {(0) for k in 1..1e18}"], [[1]]), { reason: "leaves" });
  await refuses("/solve", custom(["(a, ...l) -> (k, ...l) for k in 0..a-1"], [[1e9]]), { limit: 2 ** 22 });
  await refuses("/solve", custom(["(a, ...l) -> (a+1, ...l)"], [[1]]), { reason: "search_size" });
});

test("a recurrence is met by every operation, even where a move wins at once", async () => {
  const request = custom(["(...l) -> ()", "(a, ...r) -> (...r, a) + (...r, a)"], ["abc"]);
  const fault = { code: "bad_rule", reason: "recurrence", pointer: "/rules/1", detail: /after 3 moves/ };
  for (const more of [{}, { omit: ["values"] }, { misere: true }, { distance: true }])
    for (const path of ["/solve", "/moves", "/play"]) await refuses(path, { ...request, ...more }, fault);
  await refuses("/genus", request, fault);
});

test("a rule that cannot be read names the column and the cure", async () => {
  for (const [rule, reason, column, detail] of [
    ["(a, ...a) -> ()", "repeated_name", 8, /already/],
    ["(...l, a) -> (l)", "syntax", 15, /\.\.\.l for its items/],
    ["(...l, a) -> (...a)", "syntax", 18, /a list/],
    ["(...l) -> (...m)", "unknown_name", 15, /Known here: l/],
    ["(l..., a) -> ()", "syntax", 3, /before its name/],
    ['(...l, "x") -> ()', "syntax", 8, /single quotes/],
    ["(...l, 'xy') -> ()", "syntax", 8, /single quotes/],
    ["(...l) -> (...sorted(l, l))", "syntax", 23, /one argument/],
    ["(...l) -> (len(each(0..x for x in l)))", "syntax", 16, /only in a loop/],
    ["(...l) -> (...g) for g in each(x for x in l)", "syntax", 34, /"\.\."/],
    ["(a, ...r) -> (sorted(r))", "syntax", 15, /\.\.\.sorted\(…\) for its items/],
    ["(...l) -> (max(...l))", "syntax", 16, /max\(l\)/],
    ["(...l) -> (max(x for x in l))", "syntax", 12, /max\(\[x for/],
    ["(...l) -> (...l[1:])", "syntax", 16, /no slices/],
    ["(*l, a) -> (a)", "syntax", 2, /\.\.\.r/],
    ["(n) -> (n-k) for k in [1, 2, …, 5]", "syntax", 30, /in full.*two dots/],
    ["(n) -> (n-k) for k in 1...3", "syntax", 24, /two dots/],
    ["(n) -> (n-k) for k in [i*i for i in 1..3]", "syntax", 23, /for tuples/],
    ["(n) -> (n-k) for k in sorted([2, 1])", "syntax", 23, /for tuples/],
  ])
    await refuses("/solve", custom([rule], [[1]]), { code: "bad_rule", reason, column, detail });
  const names = range(1, 64).map((i) => `a${i}`);
  await refuses("/solve", custom([`(...${names}) -> ()`], [[1]]), { code: "too_large", reason: "names" });
});

test("rules on tuples keep the new words as names, and may measure a constant", async () => {
  const rules = ["(sorted, each) -> (sorted - least, each) for least in reversed if least < max(reversed)"];
  await answers("/solve", custom(rules, [[5, 0]], { constants: { reversed: [1, 2, 9] } }), { grundy: 2 });
});

test("the names of a sum may hide those of lists", async () => {
  const constants = { w: [1, 2] };
  await answers("/solve", custom(["(n) -> (n-k) for k in 1..sum(w for w in w)"], [[7]], { constants }), {
    grundy: 3,
  });
  await answers("/solve", custom(["(a, ...r) -> (...r) if sum(r for r in r) == 5"], [[1, 2, 3]]), {
    grundy: 1,
  });
});

test("moves are found among more lists than could be tried, and in their order", async () => {
  const rules = [
    "(...h) -> (...sorted(g)) for g in each(0..x for x in h) if sum(g[i] < h[i] for i in 0..len(h)-1) == 1",
  ];
  const heaps = Array(24).fill(2);
  const { count, moves } = await ask("/moves", custom(rules, [heaps], { solve: false }));
  assert.deepEqual(
    [count, moves.map(({ move }) => move.with.g)],
    [48, heaps.flatMap((_, at) => [0, 1].map((left) => replaced(heaps, at, [left])))],
  );
});

test("who wins needs only some moves, where a rule plainly lowers an item", async () => {
  await answers(
    "/solve",
    custom(["(a, ...r) -> (k, ...r) for k in 0..a-1"], [[300000]], { omit: ["values"] }),
    { after: { pieces: [[0]] } },
  );
  // Each of these comes just short of that, and can leave a list as it was.
  for (const loop of ["k in 0..a", "k in 0..max(a-1,1)", "j in 0..a-1 let k = j+1"])
    await refuses("/solve", custom([`(a, ...r) -> (k, ...r) for ${loop}`], [[3]], { omit: ["values"] }), {
      reason: "recurrence",
    });
});

test("queries run over lists, in any game", async () => {
  const query = (fields, text, expected) =>
    answers("/query", { game: "custom", ...fields, query: text }, expected);
  const claim = "lose(...h) != (sum(x == min(h) for x in h) > 2)";
  await query({ rules: THANOS }, `1 for h in each(0..5 for i in 1..4) if ${claim}`, {
    count: 0,
    first: null,
  });
  await query(
    { rules: DROP, constants: { c: [5, 6] } },
    "grundy(...c, ...h) for n in 0..2 for h in each(0..1 for i in 1..n) if n > 0",
    {
      count: 6,
      sum: 2,
      first: { n: 1, h: [0] },
    },
  );
  await query({ rules: FLIP, misere: true }, "n for n in 0..9 if lose(...['+' for i in 1..n])", {
    sum: 2 + 3 + 7 + 8,
  });
  await query({ game: "wythoff" }, "max(p) for p in each(0..5 for i in 1..2) if lose(...p)", {
    count: 5,
    sum: 14,
  });
  await refuses(
    "/query",
    { game: "wythoff", query: "1 for n in 1..3 if lose(...[n])" },
    { reason: "coordinates" },
  );
  await refuses(
    "/query",
    { game: "custom", rules: DROP, query: "1 for n in -1..3 if lose(n)" },
    { reason: "negative" },
  );
});

test("operations on numbers refuse rules on lists", async () => {
  for (const [path, fields, reason] of [
    ["/table", { to: 5 }, "no_table"],
    ["/period", {}, "no_period"],
    ["/guess", {}, "no_pattern"],
    ["/count", { to: 5, heap_count: 2 }, "no_count"],
    ["/prove", {}, "no_proof"],
    ["/quotient", {}, "no_quotient"],
  ])
    await refuses(
      path,
      { game: "custom", rules: DROP, ...fields },
      { reason, pointer: "/rules", detail: /\/query/ },
    );
});

test("an explanation shows the mex over a piece's options", async () => {
  const { explanation } = await ask("/solve", custom(FLIP, ["++++"], { explain: true }));
  assertHas(explanation[0], {
    kind: "mex",
    piece: "++++",
    value: 2,
    options: [
      { leaves: ["++"], value: 1 },
      { leaves: ["+", "+"], value: 0 },
      { leaves: ["++"], value: 1 },
    ],
  });
});
