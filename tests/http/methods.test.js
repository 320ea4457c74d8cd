// Requests that only the right choice of method answers, and refusals whose advice works.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { assertFits } from "./openapi.js";
import { range } from "./oracle/lists.js";

const { ask, answers, refuses } = await startClient();
const custom = (...rules) => ({ game: "custom", rules });
const HUGE = 10n ** 18n;
const verdictOf = (wins) => (wins ? "win" : "lose");
const TWO_HEAPS = ["(a,b) -> (a-k,b) for k in 1..a", "(a,b) -> (a,b-k) for k in 1..b"];
const WYTHOFF = custom(...TWO_HEAPS, "(a,b) -> (a-k,b-k) for k in 1..min(a,b)");
const LAST_TAKE = custom("(n,m) -> (n-k,k) for k in 1..m");
const KAYLES = custom("(n) -> (a)+(n-t-a) for t in 1..2 for a in 0..n-t");
const BUILT_IN_KAYLES = { game: "octal", code: "0.77" };

// Who wins repeats with period 409 from 370 on. The values show no period in the first 100,000.
const STUBBORN = [
  2, 6, 9, 10, 13, 20, 22, 23, 34, 35, 39, 45, 53, 55, 60, 63, 66, 70, 76, 78, 88, 91, 97, 99, 100, 102, 103,
  105, 109, 110,
];

test("taking no more than the last take wins when the heap's lowest bit is in reach", async () => {
  for (const n of [HUGE, HUGE + 32n, HUGE + 64n])
    for (const omit of [[], ["values"]])
      await answers(
        "/solve",
        { ...LAST_TAKE, pieces: [[`${n}`, 50]], omit },
        { verdict: verdictOf((n & -n) <= 50n) },
      );
});

test("a table or a batch may go to and fro between states", async () => {
  const rules = custom("(n,m) -> (n-k,m) for k in 1..m");
  const value = (i, m) => Number((HUGE + BigInt(i)) % BigInt(m + 1));
  const rows = range(0, 499);
  await answers(
    "/table",
    { ...rules, from: [`${HUGE}`, 1], to: [`${HUGE + BigInt(rows.at(-1))}`, 20] },
    { grid: rows.map((i) => Array.from({ length: 20 }, (_, m) => value(i, m + 1))) },
  );
  await answers(
    "/batch",
    { ...rules, positions: rows.map((i) => ({ pieces: [[`${HUGE + BigInt(i)}`, 1 + (i % 11)]] })) },
    { answers: rows.map((i) => ({ grundy: value(i, 1 + (i % 11)) })) },
  );
});

test("a large offset in a coordinate costs nothing when only the winner is asked", async () => {
  const rules = custom("(a,b) -> (a-k,b) for k in 1..a", "(a,b) -> (a,k) for k in 4000000..b-1");
  for (const a of [40, 41])
    await answers(
      "/solve",
      { ...rules, pieces: [[a, 4000040]], omit: ["values"] },
      { verdict: verdictOf(a !== 40) },
    );
});

test("a search for the winner stops at the first move that wins", async () => {
  const inTurn = custom("(i,r) -> (k == 0 ? i+1 : i, k == 0 ? a[i+1] : k) for k in 0..r-1");
  for (const ones of [1, 2, 3]) {
    const a = [...Array(ones).fill(1), 2e9, 3e9, 0];
    const body = { ...inTurn, constants: { a }, pieces: [[0, 1]], omit: ["values"] };
    await answers("/solve", body, { verdict: verdictOf(ones % 2 === 0) });
  }
  const inCircle = custom(
    "(x,y) -> (min(p,q),max(p,q)) for s in 0..1 let p = x+1-s let q = y+s if p*p + q*q <= d*d",
  );
  for (const d of [30000, 30001, 30002]) {
    const z = Math.floor(d / Math.SQRT2);
    const body = { ...inCircle, constants: { d }, pieces: [[0, 0]], omit: ["values"] };
    await answers("/solve", body, { verdict: verdictOf(z * z + (z + 1) ** 2 <= d * d) });
  }
});

test("whether a request meets a fault does not depend on those before it", async () => {
  const body = { ...custom(...TWO_HEAPS, "(a,b) -> (a,b) if a == 3 && b == 100"), pieces: [[400, 300]] };
  for (let round = 0; round < 14; round++) {
    await answers("/solve", { ...body, omit: ["values"] }, { verdict: "win" });
    if (round % 5 === 4) await refuses("/solve", body, { reason: "recurrence", pointer: "/rules/2" });
  }
});

test("a subtraction set in other words has misère play at any size", async () => {
  for (const rule of ["(n) -> (n-k) for k in 1..3", "(n) -> (r) for r in max(0, n-3)..n-1"])
    for (const rest of [0n, 1n, 2n])
      await answers(
        "/solve",
        { ...custom(rule), pieces: [`${HUGE + rest}`], misere: true },
        { verdict: verdictOf(rest !== 1n) },
      );
});

test("Kayles in other words has the built-in game's reach, and its own moves", async () => {
  const n = 1e12;
  await answers("/period", KAYLES, { status: "proved", preperiod: 71, period: 12 });
  await answers("/quotient", KAYLES, { status: "proved", order: 40 });
  const counting = { to: n, heap_count: 3 };
  await answers(
    "/count",
    { ...KAYLES, ...counting },
    { losing: (await ask("/count", { ...BUILT_IN_KAYLES, ...counting })).losing },
  );
  await answers(
    "/moves",
    { ...KAYLES, pieces: [n], offset: n, limit: 1 },
    { count: 2 * n - 1, moves: [{ move: { with: { t: 2, a: 0 } } }] },
  );
  await answers(
    "/play",
    { ...KAYLES, pieces: [n], move: { piece: 0, leaves: [5, n - 7] } },
    { move: { with: { t: 2, a: 5 } } },
  );
  const spellings = [
    KAYLES,
    custom("(n) -> (a)+(n-t-a) for a in 0..n for t in 1..2"),
    custom("(n) -> (a)+(b) for a in 0..n for b in 0..n if n-a-b == 1 || n-a-b == 2"),
  ];
  for (const rules of spellings)
    for (const misere of [false, true]) {
      const { verdict, grundy } = await ask("/solve", { ...BUILT_IN_KAYLES, heaps: [n + 3, 77], misere });
      const answer = await ask("/solve", { ...rules, pieces: [n + 3, 77], misere });
      assertHas(answer, { verdict, grundy });
      await answers(
        "/solve",
        { ...BUILT_IN_KAYLES, heaps: answer.after.pieces.flat(), misere },
        { verdict: "lose" },
      );
    }
});

test("the moves of a code with three parts are counted at any size", async () => {
  const rules = custom("(n) -> (a)+(b)+(n-1-a-b) for a in 0..n-1 for b in 0..n-1-a");
  await answers(
    "/moves",
    { ...rules, pieces: [1e12 + 1], limit: 1 },
    { count: `${((10n ** 12n + 1n) * (10n ** 12n + 2n)) / 2n}`, moves: [{ for_mover: "win" }] },
  );
});

test("a long loop without a move is not run", async () => {
  const idle = "(n) -> (0) for k in 0..9000000000000000000 if k % 2 > 1";
  await answers("/solve", { ...custom(idle), pieces: [5] }, { game_over: true });
  await answers("/solve", { ...custom(idle, "(n) -> (n/2) if n > 0"), pieces: [5] }, { grundy: 1 });
});

test("Notakto is lost on an even number of empty boards", async () => {
  const lines = [7, 56, 448, 73, 146, 292, 273, 84].map((line) => `(m & ${line}) == 0`).join(" || ");
  const rules = custom(`(n) -> (${lines} ? 0 : m) for i in 0..8 if (n >> i) & 1 let m = n - (1 << i)`);
  for (const boards of [4, 5, 30])
    await answers(
      "/solve",
      { ...rules, pieces: Array(boards).fill(511), misere: true },
      { verdict: verdictOf(boards % 2) },
    );
});

test("a period of who wins answers at any size", async () => {
  const set = { game: "subtraction", set: STUBBORN };
  await answers(
    "/period",
    { ...set, only: "losing" },
    { status: "proved", preperiod: 370, period: 409, saltus: 0 },
  );
  const wins = [];
  for (let n = 0; n < 2 * 409; n++) wins.push(STUBBORN.some((take) => take <= n && !wins[n - take]));
  const heaps = range(0, 20).map((i) => HUGE + BigInt(i));
  await answers(
    "/batch",
    { ...set, omit: ["values"], positions: heaps.map((heap) => ({ heaps: [`${heap}`] })) },
    { answers: heaps.map((heap) => ({ verdict: verdictOf(wins[409 + Number(heap % 409n)]) })) },
  );
});

test("explanations by a period fit the published schema", async () => {
  const cases = [
    [
      { game: "subtraction", set: STUBBORN, heaps: [`${HUGE}`], omit: ["values"] },
      { period: 409, only: "losing" },
    ],
    [
      { ...LAST_TAKE, pieces: [[`${HUGE}`, 5]], omit: ["values"] },
      { period: 8, only: "losing" },
    ],
    [
      { ...LAST_TAKE, pieces: [[`${HUGE}`, 5]], misere: true },
      { period: 8, only: "losing" },
    ],
    [
      { ...KAYLES, pieces: [1e12] },
      { period: 12, reduced: 76, only: undefined },
    ],
  ];
  for (const [body, step] of cases) {
    const answer = await ask("/solve", { ...body, explain: true });
    assertFits({ $ref: "#/components/schemas/Answer" }, answer);
    assertHas(answer.explanation[0], { kind: "period", ...step });
  }
});

test("hopeless requests are refused, and those near them that a formula settles are not", async () => {
  for (const side of [1e4, 1e6, 1e9]) {
    const rows = [side, side, side];
    await refuses("/chomp", { rows, omit: ["values"] }, { code: "too_large", reason: "move_size" });
    await refuses("/chomp", { rows }, { reason: "search_size", detail: /"omit": \["values", "move"\]/ });
    await answers("/chomp", { rows, omit: ["values", "move"] }, { verdict: "win" });
  }
  await answers("/chomp", { rows: [1e4, 1e4 - 1, 1e4 - 1], omit: ["values", "move"] }, { verdict: "win" });
  await answers("/solve", { ...WYTHOFF, pieces: [[1e5, 1e5]] }, { verdict: "win", grundy: null });
});

test("smaller ranges and a modulus are advised only where they help", async () => {
  await refuses("/table", { game: "nim", to: 1e9 }, { reason: "table_size", detail: /smaller ranges/ });
  for (const game of [{ game: "wythoff" }, WYTHOFF])
    await refuses("/table", { ...game, to: [1e5, 1e5] }, { reason: "table_size", detail: /Lower "to"/ });
  const count = { game: "nim", to: 1e9, heap_count: 1e5 };
  await refuses("/count", count, { reason: "count_digits", detail: /Give a "modulus"/ });
  await refuses(
    "/count",
    { ...count, ordered: false },
    { reason: "count_digits", detail: /Ask for fewer heaps/ },
  );
});

test("a guess looks past the numbers in the rules, or says nothing of the heaps beyond them", async () => {
  await answers(
    "/guess",
    { game: "subtraction", set: [1, 5000], at: [5000] },
    { modulus: 5001, values: [2] },
  );
  const rules = custom("(n) -> (n-k) for k in 1..n if k == 1 || (k ^ n) == 30000000");
  const answer = await ask("/guess", { ...rules, at: [29999999, 30000001] });
  assert.ok(answer.checked_to < 30000000);
  assert.deepEqual(answer.values, [1, null]);
});
