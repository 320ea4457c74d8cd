// /prove and /query, as a client sees them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";

const { ask, answers, refuses } = await startClient();

const custom = (...rules) => ({ game: "custom", rules });
const NIM = { game: "nim" };
const SQUARES = { game: "subtraction", set: "squares" };
const TRANSFERS = custom("(x,y) -> (x-2*k,y+k) for k in 1..x/2", "(x,y) -> (x+k,y-2*k) for k in 1..y/2");

// The sums are the answers to Project Euler's problems of these numbers.
const EULER = {
  301: [NIM, "1 for n in 1..pow(2,30) if xor(grundy(n), grundy(2*n), grundy(3*n)) == 0", 2178309],
  325: [{ game: "euclid", modulus: 7 ** 10 }, "x+y for y in 1..1e16 for x in 1..y-1 if lose(x,y)", 54672965],
  366: [
    { game: "fibonacci-nim", modulus: 1e8 },
    "k for n in 1..1e18 for k in 1..n-1 if lose(n-k, 2*k) && !any(lose(n-j, 2*j) for j in k+1..n-1)",
    88351299,
  ],
  488: [
    {
      ...custom(
        "(a,b,c) -> (k,b,c) for k in 0..a-1 if k != b && k != c",
        "(a,b,c) -> (a,k,c) for k in 0..b-1 if k != a && k != c",
        "(a,b,c) -> (a,b,k) for k in 0..c-1 if k != a && k != b",
      ),
      modulus: 1e9,
    },
    "a+b+c for c in 1..1e18-1 for b in 1..c-1 for a in 1..b-1 if lose(a,b,c)",
    216737278,
  ],
  692: [
    { game: "fibonacci-nim" },
    "k for n in 1..23416728348467685 for k in 1..n if lose(n,k-1) && !lose(n,k)",
    "842043391019219959",
  ],
  899: [
    custom("(a,b) -> (a-i, b-j) for i in 0..min(a,b) let j = min(a,b) - i if i + j > 0 && i < a && j < b"),
    "1 for a in 1..pow(7,17) for b in 1..pow(7,17) if lose(a,b)",
    "10784223938983273",
  ],
};

for (const [problem, [game, query, sum]] of Object.entries(EULER))
  test(`/query answers Project Euler ${problem}`, () => answers("/query", { ...game, query }, { sum }));

test("/query gives a negative sum as it is, or from 0 with a modulus", async () => {
  const request = { ...NIM, query: "k - n for n in 5..7 let m = 2*n for k in [-1, m - 20] if !lose(n)" };
  await answers("/query", request, { count: 6, sum: -63, first: { n: 5, k: -1 } });
  await answers("/query", { ...request, modulus: 5 }, { count: 1, sum: 2 });
  await answers(
    "/query",
    { ...NIM, query: "n for n in 1..1e18 if lose(n)" },
    { count: 0, sum: 0, first: null },
  );
});

test("/query evaluates each turn where there is no automaton, under either convention", async () => {
  for (const misere of [false, true]) {
    const { losing } = await ask("/table", { ...SQUARES, misere, to: 50000, only: "losing" });
    await answers(
      "/query",
      { ...SQUARES, misere, query: "n for n in 0..50000 if lose(n)" },
      { count: losing.length, sum: losing.reduce((sum, n) => sum + n), first: { n: losing[0] } },
    );
  }
});

test("/query refuses at once what could never be evaluated, and says why it would have to be", () =>
  refuses(
    "/query",
    { ...NIM, query: "n*n for n in 1..1e18" },
    { code: "too_large", reason: "turns", detail: /column 2 has a product/ },
  ));

function digitsOf(n, places) {
  return places.map((place) => {
    const digit = Math.floor(n / place);
    n %= place;
    return digit;
  });
}

function accepts({ numeration: { base, ostrowski }, accepting, transitions }, numbers) {
  const places = [base ?? ostrowski + 1, 1];
  while (places.length < 12) places.unshift(base ? base * places[0] : ostrowski * places[0] + places[1]);
  const tracks = numbers.map((n) => digitsOf(n, places));
  const next = new Map(transitions.map(([from, digits, to]) => [`${from} ${digits}`, to]));
  return accepting.includes(
    places.reduce((state, _, i) => next.get(`${state} ${tracks.map((t) => t[i])}`), 0),
  );
}

test("a theorem's automaton, read as the docs say, accepts the losing pieces or the values", async () => {
  for (const game of [{ game: "wythoff" }, { game: "euclid", misere: true }, TRANSFERS]) {
    const { automaton } = await ask("/prove", game);
    const { losing } = await ask("/table", { ...game, to: [20, 20], only: "losing" });
    const pairs = Array.from({ length: 21 * 21 }, (_, i) => [Math.floor(i / 21), i % 21]);
    assert.deepEqual(
      pairs.filter((pair) => accepts(automaton, pair)),
      losing,
    );
  }
  const kayles = { game: "octal", code: "kayles" };
  const { automaton } = await ask("/prove", { ...kayles, about: "values" });
  assert.equal(automaton.value, "digits");
  for (const [heap, value] of (await ask("/table", { ...kayles, to: 120 })).values.entries())
    assert.ok(accepts(automaton, [heap, value]) && !accepts(automaton, [heap, value ^ 1]));
});

test("a theorem has a formula in the rules' names, which is a true claim", async () => {
  await answers("/prove", TRANSFERS, {
    formula: "abs(x - y) <= 1",
    automaton: { tracks: ["x", "y"], value: null },
  });
  await answers("/prove", { game: "custom", rules: ["(a,b) -> (a-1,b)"] }, { formula: "a % 2 == 0" });
  await answers("/prove", { game: "subtraction", set: [1, 3, 4] }, { formula: "n % 7 == 0 || n % 7 == 2" });
  const lasker = { game: "octal", code: "lasker" };
  const { formula } = await ask("/prove", { ...lasker, about: "values" });
  await answers("/prove", { ...lasker, claim: `grundy(n) == (${formula})` }, { status: "proved" });
});

test("a theorem that is not found says why", async () => {
  const nothing = { status: "not_found", formula: null, automaton: null };
  await answers("/prove", custom("(n) -> (n-k*k) for k in 1..n"), {
    ...nothing,
    reason: "not_linear",
    note: /column 12/,
  });
  await answers("/prove", SQUARES, { ...nothing, reason: "no_automaton", note: /No period/ });
  const growing = custom("(n) -> (n+1) if n > 1e12");
  const splitting = { ...custom("(n) -> (a) + (n-a) for a in 1..n-1 if a != n-a"), misere: true };
  // The second answer comes from the cache.
  for (const rules of [growing, growing])
    await answers("/prove", rules, { ...nothing, reason: "may_not_end" });
  await answers("/prove", splitting, { ...nothing, reason: "misere_splits" });
  await answers("/prove", { game: "nim" }, { status: "proved", reason: null });
});

test("a counterexample is the first, with the names in order of first appearance", async () => {
  const { counterexample } = await ask("/prove", {
    ...TRANSFERS,
    claim: "q < 3 || p < 1e17 || !lose(p, q + 1e17)",
  });
  assert.deepEqual(Object.entries(counterexample), [
    ["q", 3],
    ["p", "100000000000000002"],
  ]);
});

test("a claim sees the constants, and may be about misère play", async () => {
  const game = { ...custom("(n) -> (n-k) for k in takes"), constants: { takes: [1, 2, 3], round: 4 } };
  await answers(
    "/prove",
    { ...game, claim: "all(!lose(n) || !lose(n+k) for k in takes)" },
    { status: "proved" },
  );
  await answers(
    "/prove",
    { ...game, misere: true, claim: "lose(n) == (n % round == 1)" },
    { status: "proved" },
  );
});

test("faulty claims and queries are refused with their place", async () => {
  const cases = [
    ["claim", "lose(a, b)", "coordinates", 1],
    ["claim", "n > 0 and lose(n)", "syntax", 7],
    ["claim", "lose(n) for n in 1..3", "syntax", 9],
    ["claim", "1 / (n*n - 4) < 2", "division_by_zero", 3],
    ["claim", "n < 2 || loose(n)", "unknown_function", 10],
    ["query", "1 if lose(0)", "syntax", 3],
    ["query", "m for n in 1..3", "unknown_name", 1],
    ["query", "n for n in 0..9 if lose(5 - n)", "negative", 20],
    ["query", "n for n in 0..1e18 if lose(1e17 - n)", "negative", 23],
    ["query", "n*n for n in [1e10]", "overflow", 2],
  ];
  for (const [field, text, reason, column] of cases)
    await refuses(
      field === "claim" ? "/prove" : "/query",
      { ...NIM, [field]: text },
      { code: "bad_rule", reason, pointer: `/${field}`, column },
    );
  const misere = { ...NIM, misere: true };
  await refuses("/prove", { ...misere, claim: "grundy(n)" }, { code: "bad_rule", reason: "no_values" });
  await refuses("/prove", { ...misere, about: "values" }, { code: "bad_field", reason: "no_values" });
  await refuses("/prove", { ...NIM, claim: [..."abcdefghijk"].join("+") }, { reason: "names", limit: 10 });
  await refuses("/prove", { game: "chomp" }, { reason: "no_proof", pointer: "/game" });
  await refuses("/query", { game: "graph" }, { reason: "no_query", pointer: "/game" });
  await refuses("/query", NIM, { reason: "missing_field", pointer: "/query" });
});

test("rules with any and all are answered at any size", () =>
  answers(
    "/sg/custom",
    {
      rules: ["(n) -> (m) for m in 0..n-1 if any(2*m == n + i for i in 0..n)"],
      pieces: [`${2n ** 60n - 1n}`],
      omit: ["values"],
    },
    { verdict: "lose" },
  ));
