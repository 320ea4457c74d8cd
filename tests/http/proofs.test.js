// Linear rules at any size, in every operation. The expected values come from each game's published theorem.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { assertFits } from "./openapi.js";
import { range } from "./oracle/lists.js";

const { ask, answers, refuses } = await startClient();
const custom = (...rules) => ({ game: "custom", rules });
const HUGE = 10n ** 18n;
const LARGEST = 2n ** 63n - 1n;
const texts = (...numbers) => numbers.map(String);
const bigs = (lists) => lists.map((list) => list.map(BigInt));

const TWO_HEAPS = ["(a,b) -> (a-k,b) for k in 1..a", "(a,b) -> (a,b-k) for k in 1..b"];
const WYTHOFF = custom(...TWO_HEAPS, "(a,b) -> (a-k,b-k) for k in 1..min(a,b)");
// It loses at (3^k - 1) / 2.
const TWO_THIRDS = custom("(n) -> (n-k) for k in 1..2*n/3");
const TWO_THIRDS_LOSES = range(0, 40).map((k) => (3n ** BigInt(k) - 1n) / 2n);
// The values of 8k + 7 and 8k + 8 change places.
const THREE_WAY = custom(
  "(n) -> (n-k) for k in 1..n",
  "(n) -> (i)+(j)+(n-i-j) for i in 1..n-2 for j in 1..n-i-1",
);
const threeWayValue = (n) => (n % 8n === 7n ? n + 1n : n > 0n && n % 8n === 0n ? n - 1n : n);
const HALVING = custom("(n) -> (n-1)", "(n) -> (n/2) if n > 0 && n % 2 == 0");

test("Wythoff's moves as rules play as the built-in game does, at every size", async () => {
  for (const misere of [false, true])
    for (const pair of [
      [10n ** 4n, 10005n],
      [HUGE, HUGE - 5n],
      [124142347307850271n, 200866537387295745n],
      [LARGEST, 7n ** 22n],
    ]) {
      const heaps = texts(...pair);
      const { verdict } = await ask("/wythoff", { heaps, misere, omit: ["values"] });
      const answer = await ask("/solve", { ...WYTHOFF, pieces: [heaps], misere });
      assertHas(answer, { verdict, grundy: verdict === "lose" && !misere ? 0 : null });
      if (verdict === "win")
        await answers(
          "/wythoff",
          { heaps: answer.after.pieces[0], misere, omit: ["values"] },
          { verdict: "lose" },
        );
    }
});

test("a value that is out of reach decides no sum that needs it", () =>
  refuses(
    "/solve",
    { ...WYTHOFF, pieces: [texts(HUGE, HUGE), [3, 4]] },
    { code: "too_large", reason: "unknown_value" },
  ));

test("arithmetic is exact up to the largest piece", async () => {
  const answer = await ask("/solve", { ...TWO_THIRDS, pieces: texts(LARGEST) });
  assert.deepEqual(bigs(answer.after.pieces), [[TWO_THIRDS_LOSES[40]]]);
  await answers(
    "/play",
    { ...TWO_THIRDS, pieces: texts(LARGEST), move: { with: { k: 7 } } },
    { after: { pieces: [texts(LARGEST - 7n)] } },
  );
  await answers("/solve", { ...THREE_WAY, pieces: texts(LARGEST) }, { grundy: `${2n ** 63n}` });
  await answers(
    "/solve",
    { ...custom("(n) -> (n-k) for k in 1..3 if n*4 >= 0"), pieces: texts(LARGEST) },
    { grundy: 3, winning_move: { with: { k: 3 } } },
  );
  await refuses(
    "/solve",
    { ...custom("(n) -> (n-1) if n*n >= 0"), pieces: texts(LARGEST) },
    { code: "bad_rule", reason: "overflow" },
  );
});

test("values add up in a sum, with the first winning move", async () => {
  const heaps = [HUGE + 23n, HUGE + 8n];
  const total = threeWayValue(heaps[0]) ^ threeWayValue(heaps[1]) ^ 5n;
  const parts = [
    { ...THREE_WAY, pieces: texts(...heaps) },
    { game: "nim", heaps: [5] },
  ];
  const answer = await ask("/sg/sum", { parts });
  assert.equal(BigInt(answer.grundy), total);
  const left = threeWayValue(threeWayValue(heaps[0]) ^ total);
  assertHas(answer.winning_move, { part: 0, move: { piece: 0, rule: 0, leaves: [texts(left)] } });
});

test("moves are counted, paged and checked where no loop can be gone through", async () => {
  const body = { ...THREE_WAY, pieces: texts(HUGE) };
  const count = HUGE + ((HUGE - 1n) * (HUGE - 2n)) / 2n;
  const page = await ask("/moves", { ...body, offset: `${count - 2n}` });
  assert.equal(BigInt(page.count), count);
  assert.deepEqual(
    page.moves.map(({ move }) => bigs(move.leaves).flat()),
    [
      [HUGE - 3n, 2n, 1n],
      [HUGE - 2n, 1n, 1n],
    ],
  );
  const winning = await ask("/moves", { ...body, pieces: texts(HUGE + 7n), only: "winning", limit: 3 });
  assert.equal(winning.moves.length, 3);
  for (const { move } of winning.moves)
    assert.equal(
      bigs(move.leaves)
        .flat()
        .reduce((sum, n) => sum ^ threeWayValue(n), 0n),
      0n,
    );
  const leaves = [texts(HUGE / 2n), texts(HUGE / 2n - 5n), [5]];
  await answers("/play", { ...body, move: { leaves } }, { move: { rule: 1, leaves } });
  await refuses("/play", { ...body, move: { leaves: [...leaves.slice(1), [6]] } }, { code: "illegal_move" });
});

test("a loop that is far longer than its conditions allow is no obstacle", async () => {
  const body = {
    ...custom("(a,b) -> (a-k,b-l) for k in 0..a+b+10 for l in 0..a+b+10 if k + l == 1 || k == 3 && l == 3"),
    pieces: [texts(LARGEST, LARGEST)],
  };
  const { count, moves } = await ask("/moves", { ...body, solve: false });
  assert.deepEqual(
    [count, moves.map(({ move }) => move.with)],
    [
      3,
      [
        { k: 0, l: 1 },
        { k: 1, l: 0 },
        { k: 3, l: 3 },
      ],
    ],
  );
});

test("tables and counts cover any range", async () => {
  const { losing } = await ask("/table", { ...TWO_THIRDS, to: `${LARGEST}`, only: "losing" });
  assert.deepEqual(losing.map(BigInt), TWO_THIRDS_LOSES);
  const { values } = await ask("/table", { ...THREE_WAY, from: `${HUGE - 2n}`, to: `${HUGE + 1n}` });
  assert.deepEqual(
    values.map(BigInt),
    [-2n, -1n, 0n, 1n].map((step) => threeWayValue(HUGE + step)),
  );
  // Of the heaps from 5 on, the odd ones lose.
  await answers(
    "/count",
    { ...HALVING, from: 5, to: `${HUGE}`, heap_count: 1 },
    { losing: `${HUGE / 2n - 2n}` },
  );
});

test("an explanation says that an automaton decided, whatever the cache holds", async () => {
  const body = { ...TWO_THIRDS, explain: true };
  for (const more of [{}, { omit: ["values"] }, { misere: true }]) {
    const answer = await ask("/solve", { ...body, ...more, pieces: texts(HUGE) });
    assertFits({ $ref: "#/components/schemas/Answer" }, answer);
    assertHas(answer.explanation[0], {
      formula: "automaton",
      about: "losing",
      numeration: "base",
      number: 3,
      text: /proved that play ends/,
    });
  }
  assert.equal((await ask("/solve", { ...body, pieces: [20] })).explanation[0].kind, "mex");
  const { explanation } = await ask("/solve", { ...THREE_WAY, pieces: texts(HUGE), explain: true });
  assertHas(explanation[0], { formula: "automaton", about: "values", value: `${HUGE - 1n}` });
});

test("rules that go wrong only far out get no answer from small pieces", async () => {
  const far = { pieces: texts(HUGE), omit: ["values"] };
  for (const rule of [
    "(n) -> (n+2) if n == 1e12",
    "(n) -> (n-1) if 5 / (n - 1e12) > 9",
    "(n) -> (n-2) if n > 1e12",
  ])
    await refuses("/solve", { ...custom("(n) -> (n-1)", rule), ...far }, { code: /too_large|bad_rule/ });
});
