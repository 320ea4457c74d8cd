// /count and /genus, as a client sees them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";

const { ask, answers, refuses } = await startClient();

const KAYLES = { game: "octal", code: "kayles" };
const NIM = { game: "nim" };

function positions(from, to, count, ordered) {
  if (count === 0) return [[]];
  return positions(from, to, count - 1, ordered).flatMap((heaps) => {
    const least = ordered ? from : (heaps.at(-1) ?? from);
    return Array.from({ length: to - least + 1 }, (_, i) => [...heaps, least + i]);
  });
}

const ONE_HEAP_GAMES = [
  NIM,
  KAYLES,
  { game: "split" },
  { game: "subtraction", set: "squares" },
  { game: "subtraction", set: { min: 2, max: 3 } },
  { game: "octal", code: "0.300[3]" },
  { game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2"] },
];

for (const rules of ONE_HEAP_GAMES)
  test(`/count agrees with /batch for ${JSON.stringify(rules)}`, async () => {
    for (const ordered of [true, false]) {
      const field = rules.game === "custom" ? "pieces" : "heaps";
      const all = positions(2, 9, 4, ordered).map((heaps) => ({ [field]: heaps }));
      const solved = await ask("/batch", { ...rules, positions: all });
      const losing = solved.answers.filter(({ verdict }) => verdict === "lose").length;
      const request = { ...rules, from: 2, to: 9, heap_count: 4, ordered };
      await answers("/count", request, { game: rules.game, losing, total: all.length });
      await answers("/count", { ...request, modulus: 24 }, { losing: losing % 24, total: all.length % 24 });
    }
  });

test("/count takes one heap from 0 by default, and no heaps make one lost position", async () => {
  await answers("/count", { game: "subtraction", set: [1, 2], to: 9 }, { losing: 4, total: 10 });
  await answers("/count", { ...NIM, to: 9, heap_count: 0 }, { losing: 1, total: 1 });
});

test("/count takes a closed period of any length", async () => {
  const count = (set, to) => ask("/count", { game: "subtraction", set, to });
  // The first 10^15 heaps of every 4·10^15 lose; and with an even base, 0, 2, …, base - 2 of every base + 1.
  assert.equal((await count({ min: "1e15", max: "3e15" }, "4e30")).losing, String(10n ** 30n + 1n));
  assert.equal((await count({ powers_of: "2e20" }, "2e20")).losing, String(10n ** 20n));
  assert.equal((await count({ min: "1e12", max: "1e40" }, "1e15")).losing, 1e12);
  await refuses(
    "/count",
    { game: "subtraction", set: { min: 1, max: "1e40" }, to: "1e50" },
    { code: "too_large", reason: "value" },
  );
});

test("/count of many unordered heaps is the same with a modulus as without", async () => {
  const request = {
    game: "octal",
    code: "4.330300003",
    from: 1,
    to: 12491249,
    heap_count: 1249,
    ordered: false,
  };
  const { losing } = await ask("/count", request);
  await answers(
    "/count",
    { ...request, modulus: 912491249 },
    { losing: Number(BigInt(losing) % 912491249n) },
  );
});

test("/count goes just as far as its limits", async () => {
  const tooLarge = (request, reason, limit, pointer) =>
    refuses("/count", request, { code: "too_large", reason, limit, pointer });
  await answers("/count", { ...NIM, to: 2 ** 20 - 1, heap_count: 2 }, { losing: 2 ** 20 });
  await tooLarge({ ...NIM, to: 2 ** 20 }, "value", 2 ** 20 - 1, "/to");
  await tooLarge({ game: "split", from: "1e30", to: "1e30" }, "value", 2 ** 20 - 1, "/to");
  await tooLarge({ ...NIM, to: "1e30" }, "table_size", 2 ** 25 + 1, "/to");
  await tooLarge({ game: "subtraction", set: "squares", to: "1e30" }, "table", 2 ** 25, undefined);

  await answers("/count", { ...NIM, to: 9, heap_count: 9999 }, { total: `1${"0".repeat(9999)}` });
  for (const more of [
    { heap_count: 10000 },
    { heap_count: "1e9999" },
    { heap_count: "1e1200", ordered: false },
  ])
    await tooLarge({ ...NIM, to: 9, ...more }, "count_digits", 10000, "/heap_count");
  await answers("/count", { ...NIM, from: 5, to: 5, heap_count: "1e9999" }, { losing: 1, total: 1 });

  const modular = { ...NIM, to: 1, modulus: 1000 };
  await answers("/count", { ...modular, heap_count: 10000, ordered: false }, { losing: 1, total: 1 });
  await tooLarge({ ...modular, heap_count: 10001, ordered: false }, "heap_count", 10000, "/heap_count");
  await answers("/count", { ...modular, heap_count: "1e18" }, { losing: 688, total: 376 });
  await refuses(
    "/count",
    { ...modular, heap_count: "1000000000000000001" },
    { code: "too_large", reason: "heap_count" },
  );
});

const BAD_COUNTS = [
  [{ game: "wythoff", to: 5 }, "no_count", "/game"],
  [{ game: "sum", to: 5 }, "no_count", "/game"],
  [{ game: "custom", rules: ["(a,b) -> (a-1,b)"], to: 5 }, "no_count", "/rules"],
  [{ ...NIM, to: 5, misere: true }, "no_count", "/misere"],
  [NIM, "missing_field", "/to"],
  [{ ...NIM, from: 6, to: 5 }, "out_of_range", "/to"],
  [{ ...NIM, to: 5, modulus: 1 }, "out_of_range", "/modulus"],
  [{ ...NIM, to: 5, heaps: [1] }, "unknown_field", "/heaps"],
];

for (const [request, reason, pointer] of BAD_COUNTS)
  test(`/count refuses ${JSON.stringify(request)}`, () =>
    refuses("/count", request, { code: "bad_field", reason, pointer }));

const HUGE = 10n ** 30n;
const sum = (...parts) => ({ game: "sum", parts });

// Those of Kayles are in Winning Ways.
const GENERA = [
  [{ ...NIM, heaps: [] }, "0^120"],
  [{ ...NIM, heaps: [1, 1, 1] }, "1^031"],
  [{ ...NIM, heaps: [2, 2] }, "0^02"],
  [{ ...NIM, heaps: [8] }, "8^8(10)"],
  [{ ...NIM, heaps: [String(HUGE), 1] }, `${HUGE + 1n}^(${HUGE + 1n})(${HUGE + 3n})`],
  [{ game: "subtraction", set: [1, 2, 3], heaps: [String(HUGE + 1n)] }, "1^031"],
  [{ game: "octal", code: "lasker", heaps: [String(HUGE), String(HUGE)] }, "0^02"],
  [{ game: "split", heaps: [String(HUGE), String(HUGE), 1] }, "1^13"],
  [{ game: "wythoff", heaps: [102334155, 165580141] }, "0^02"],
  [{ ...KAYLES, heaps: [5] }, "4^146"],
  [{ ...KAYLES, heaps: [5, 5] }, "0^120"],
  [{ ...KAYLES, heaps: [25] }, "1^731"],
  [{ ...KAYLES, heaps: Array(100_001).fill(4) }, "1^031"],
  [sum({ ...KAYLES, heaps: [5] }, { ...NIM, heaps: [2] }), "6^46"],
  [
    sum({ ...KAYLES, heaps: [3] }, { ...NIM, heaps: [String(HUGE)] }),
    `${HUGE + 3n}^(${HUGE + 3n})(${HUGE + 1n})`,
  ],
];

for (const [request, genus] of GENERA)
  test(`the genus of ${JSON.stringify(request).slice(0, 120)}`, async () => {
    const answer = await ask("/genus", request);
    assert.equal(answer.genus, genus);
    const exponents = answer.exponents.map((exponent) =>
      BigInt(exponent) > 9n ? `(${exponent})` : exponent,
    );
    assert.equal(`${answer.grundy}^${exponents.join("")}`, genus);
  });

test("/genus refuses a position only if play from it can cycle", async () => {
  const graph = {
    game: "graph",
    edges: [
      ["a", "a"],
      ["a", "b"],
      ["b", "c"],
    ],
  };
  await answers("/genus", { ...graph, tokens: ["b"] }, { game: "graph", genus: "1^031" });
  await refuses("/genus", sum({ ...NIM, heaps: [1] }, { ...graph, tokens: ["b", "a"] }), {
    code: "bad_field",
    reason: "no_genus",
    pointer: "/parts/1/tokens/1",
  });
  await refuses("/genus", { game: "custom", rules: ["(n) -> (1-n)"], pieces: [1] }, { code: "bad_rule" });
});

test("/genus refuses at once what is out of reach", async () => {
  await refuses(
    "/genus",
    { game: "wythoff", heaps: [1e9, 2e9] },
    { code: "too_large", reason: "unknown_value" },
  );
  const huge = [String(HUGE)];
  for (const request of [{ ...KAYLES, heaps: huge }, sum({ ...KAYLES, heaps: [5] }, { ...NIM, heaps: huge })])
    await refuses("/genus", request, { code: "too_large", reason: "search_size" });
});
