// /quotient: its answers against the oracle's search, its limits, and its errors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { randomSource } from "./oracle/random.js";
import { randomRequest } from "./oracle/rules.js";
import { search } from "./oracle/search.js";

const { ask, answers, refuses } = await startClient();
const hurried = await startClient(["--time-limit", "0.2"]);
const octal = (code, fields) => ({ game: "octal", code, ...fields });
const subtraction = (set, fields) => ({ game: "subtraction", set, ...fields });
const PARTIAL = { status: "partial", preperiod: null, period: null };

function verdictBy({ product, losing, elements, preperiod, period }, heaps) {
  const elementOf = (heap) => elements[heap] ?? elements[preperiod + ((heap - preperiod) % period)];
  return losing.includes(heaps.reduce((element, heap) => product[element][elementOf(heap)], 0))
    ? "lose"
    : "win";
}

for (const game of ["octal", "subtraction"])
  test(`the quotients of ${game} games tell who wins`, async () => {
    const random = randomSource(`quotient ${game}`);
    const verdicts = new Set();
    for (let round = 0; round < 30; round++) {
      const { heaps: _heaps, misere: _misere, ...rules } = randomRequest(random, game);
      const quotient = await ask("/quotient", { ...rules, max_heap: 8 });
      assert.equal(quotient.product.length, quotient.order);
      assert.equal(quotient.elements.length, quotient.checked_to + 1);
      const largest = quotient.status === "proved" ? 10 : quotient.checked_to;
      const heaps = random.list(1, 2, () => random.between(0, largest));
      const { verdict, lostPositions } = search({ ...rules, heaps, misere: true });
      assert.equal(verdictBy(quotient, heaps), verdict, JSON.stringify({ rules, heaps }));
      for (const lost of lostPositions) assert.equal(verdictBy(quotient, lost.heaps), "lose");
      verdicts.add(verdict);
    }
    assert.equal(verdicts.size, 2);
  });

test("a whole answer", async () => {
  assert.deepEqual(await ask("/quotient", subtraction([1], { misere: true })), {
    game: "subtraction",
    convention: "misere",
    status: "proved",
    order: 2,
    product: [
      [0, 1],
      [1, 0],
    ],
    losing: [1],
    elements: [0, 1, 0, 1],
    preperiod: 0,
    period: 2,
    checked_to: 3,
    complete: true,
  });
});

test("a proof ends the work, and uses no heap past max_heap", async () => {
  const proved = { status: "proved", order: 40, preperiod: 71, period: 12, checked_to: 167, complete: true };
  for (const max_heap of [undefined, 167, "1".repeat(100)])
    await answers("/quotient", octal("kayles", { max_heap }), proved);
  const short = { ...PARTIAL, complete: true };
  await answers("/quotient", octal("kayles", { max_heap: 166 }), { ...short, order: 40, checked_to: 166 });
  await answers("/quotient", octal("kayles", { max_heap: 2 }), { ...short, order: 6, elements: [0, 1, 2] });
  await answers("/quotient", octal("kayles", { max_heap: 0 }), { ...short, product: [[0]], losing: [] });
});

test("a subtraction game has the period of its values, once the heaps hold all of it", async () => {
  for (const set of [[], [2, 4, 7], [1, 8, 31], { min: 3, max: 20 }, { powers_of: 4 }]) {
    const { preperiod, period } = await ask("/period", subtraction(set));
    await answers("/quotient", subtraction(set, { max_heap: 1000 }), { status: "proved", preperiod, period });
  }
  const range = { min: 1, max: 9 };
  await answers("/quotient", subtraction(range, { max_heap: 9 }), { period: 10, order: 18, checked_to: 9 });
  await answers("/quotient", subtraction(range, { max_heap: 8 }), { ...PARTIAL, order: 18, complete: true });
});

test("no period is proved where later heaps have moves of a new kind", async () => {
  const short = { ...PARTIAL, checked_to: 200, complete: true };
  for (const set of [[1, 1000], [1, 1e30], { powers_of: 1000 }, "squares"])
    await answers("/quotient", subtraction(set), short);
  await answers("/quotient", octal(`0.3${"0".repeat(240)}7`), short);
  await answers("/quotient", octal("lasker", { max_heap: 20 }), { ...PARTIAL, checked_to: 20 });
});

test("past the largest quotient in reach, the answer is the last one finished", async () => {
  const cut = { ...PARTIAL, complete: false };
  await answers("/quotient", octal("officers"), { ...cut, order: 304, checked_to: 16 });
  await answers("/quotient", octal("officers", { max_heap: 16 }), { order: 304, complete: true });
  const wide = subtraction({ min: 1, max: 5000 }, { max_heap: 9999 });
  await answers("/quotient", wide, { ...cut, order: 1026, checked_to: 1023 });
});

test("so it is at the time limit, and asking again loses nothing", async () => {
  const first = await hurried.ask("/quotient", octal("0.26", { max_heap: 1000 }));
  assertHas(first, { ...PARTIAL, complete: false });
  const finished = await ask("/quotient", octal("0.26", { max_heap: first.checked_to }));
  assert.deepEqual(first, { ...finished, complete: false });
  const second = await hurried.ask("/quotient", octal("0.26", { max_heap: 1000 }));
  assert.ok(second.checked_to >= first.checked_to);
});

test("other games and bad fields are refused", async () => {
  const bad = (reason, pointer) => ({ code: "bad_field", reason, pointer });
  await refuses("/quotient", octal("0.77", { max_heap: -1 }), { code: "bad_field", pointer: "/max_heap" });
  await refuses("/quotient", octal("0.77", { heaps: [3] }), bad("unknown_field", "/heaps"));
  await refuses("/quotient", { game: "octal" }, bad("missing_field", "/code"));
  await refuses("/quotient", { code: "0.77" }, bad("missing_field", "/game"));
  await refuses("/quotient", octal("0.7x"), { code: "bad_rule", pointer: "/code" });
  await refuses("/quotient", octal("0.77", { misere: false }), bad("no_quotient", "/misere"));
  for (const game of ["nim", "wythoff", "split", "coins", "sum"])
    await refuses("/quotient", { game }, { ...bad("no_quotient", "/game"), detail: /"octal" and "custom"/ });
});
