// The games with a theorem at sizes that the oracle cannot reach, and their bad input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { THEOREM_REQUESTS } from "../bench/large_requests.js";
import { startClient } from "./client.js";
import { grid } from "./graphs.js";
import { range } from "./oracle/lists.js";
import { randomSource } from "./oracle/random.js";

const { ask, answers, refuses } = await startClient();
const random = randomSource(11);
const below = (digits) =>
  BigInt(
    range(1, digits)
      .map(() => random.below(10))
      .join(""),
  );

const ring = (length) => range(0, length - 1).map((node) => [node, (node + 1) % length]);

/** The winning move is legal when it is sent back, and it leaves a loss. */
async function assertWins(route, request) {
  const { verdict, winning_move, after } = await ask(route, request);
  assert.equal(verdict, "win");
  const played = await ask("/play", {
    ...request,
    game: route.slice(1),
    move: { ...winning_move, falls: undefined },
    solve: false,
  });
  assert.equal(JSON.stringify(played.after), JSON.stringify(after));
  await answers(route, { ...request, ...after, omit: ["move"] }, { verdict: "lose" });
}

for (const [name, [size, make]] of Object.entries(THEOREM_REQUESTS)) {
  const [route, request] = make(size);
  if (!request.omit) test(`${name}: the move wins at ${size}`, () => assertWins(route, request));
}

test("a million edges with cycles have the value that fusing gives", async () => {
  const stalk = range(0, 499998).map((i) => [i ? -i : 7, -i - 1]);
  await answers(
    "/hackenbush",
    { ground: 0, edges: [...ring(500001), ...stalk], omit: ["move"] },
    { grundy: 499999 ^ 1 },
  );
});

test("the named rules for coins take heads of any size", async () => {
  for (const turn of ["turtles", "mock-turtles", "twins"])
    await assertWins("/coins", { turn, heads: [9999, 5000, 30].map((digits) => String(below(digits))) });
  await assertWins("/coins", { turn: "ruler", heads: [String(below(9000) * 2048n + 1023n), 5] });
  await assertWins("/coins", { turn: "turnips", heads: [5000, 6560, 77] });
});

test("coins that jump may stand on multiples of a huge number", async () => {
  const small = [3, 8, 9, 21, 30];
  for (const coins of [small, small.slice(1)])
    for (const bits of [64n, 130n])
      await assertWins("/strip", {
        jump: true,
        coins: coins.map((square) => String((BigInt(square) << bits) + 5n)),
      });
  await assertWins("/strip", { jump: true, coins: range(1, 200).map((i) => `${i * i}e9000`) });
});

test("Moore's Nim on k + 1 heaps has values at any size, in sums and in the list of moves", async () => {
  const heap = 10n ** 30n;
  const moore = { game: "moore", k: 2, heaps: [heap + 3n, 0n, heap, heap + 1n].map(String) };
  // y = 4 and z = 11, and (10^30 - 11) mod 5 = 4.
  const value_terms = { least: String(heap), total: String(3n * heap + 4n), excess: 4, threshold: 11 };
  const { grundy, explanation } = await ask("/solve", { ...moore, explain: true });
  assert.deepEqual([grundy, explanation[0].value_terms], [14, value_terms]);
  const { after } = await ask("/sg/sum", { parts: [moore, { game: "nim", heaps: [9] }] });
  assert.deepEqual((await ask("/sg/sum", after)).grundy_values, [9, 9]);
  const { moves } = await ask("/moves", { ...moore, limit: 2 });
  // They leave y = 3 and z = 7, and then y = 5 and z = 16 with a least heap of 10^30 - 1.
  assert.deepEqual(
    moves.map((move) => move.grundy_after),
    [7, 20],
  );
});

test("a list of the winning moves among too many to scan is refused", async () => {
  for (const position of [
    { game: "moore", k: 2, heaps: ["1e30", 5, 7] },
    { game: "coins", turn: "turtles", heads: ["1e30"] },
  ])
    await refuses("/moves", { ...position, only: "winning" }, { code: "too_large", reason: "search_size" });
});

// Conway's rule, for numbers below 2^bits: with F = 2^(bits / 2), F times F is 3F / 2, and F times less is ordinary.
function nimProduct(a, b, bits = 256n) {
  if (a < 2n || b < 2n) return a * b;
  const half = bits / 2n;
  const [[p, q], [r, s]] = [a, b].map((n) => [n >> half, BigInt.asUintN(Number(half), n)]);
  const [high, low] = [nimProduct(p, r, half), nimProduct(q, s, half)];
  return ((nimProduct(p ^ q, r ^ s, half) ^ low) << half) ^ low ^ nimProduct(high, 1n << (half - 1n), half);
}

test("a head in a corner is worth the nim product, at 64 bits and more", async () => {
  for (const digits of [2, 4, 9, 19, 20, 38, 70]) {
    const head = [below(digits), below(digits)];
    const { grundy } = await ask("/coins", { turn: "corners", heads: [head.map(String)], omit: ["move"] });
    assert.equal(BigInt(grundy), nimProduct(...head));
  }
});

// The heaps that lose as openings: each is the last plus the least one that, times the factor, reaches the last.
function smallestTerm(heap, factor) {
  const terms = [1n];
  for (let added = 0; terms.at(-1) <= heap; terms.push(terms.at(-1) + terms[added]))
    while (terms[added] * BigInt(factor) < terms.at(-1)) added++;
  return terms.reverse().find((term) => term <= heap && (heap -= term) === 0n);
}

test("Fibonacci Nim takes the smallest term, at heaps past a machine word", async () => {
  for (const factor of [1, 2, 3, 4, 7, 10, 50, 333])
    for (const digits of [18, 19, 20, 39, 40, 80]) {
      const { after } = await ask("/fibonacci-nim", {
        factor,
        heap: String(below(digits)),
        max_take: "1e90",
      });
      // A heap that wins and one that has just been left have different kinds of smallest term.
      for (const heap of [BigInt(after.heap), below(digits) * 1024n].filter(Boolean)) {
        const { winning_move } = await ask("/fibonacci-nim", {
          factor,
          heap: String(heap),
          max_take: "1e90",
        });
        assert.equal(BigInt(winning_move.take), smallestTerm(heap, factor));
      }
    }
});

test("the losing pairs with a slack are those of the mex rule, far past the table of values", async () => {
  for (const slack of [1, 4]) {
    const [used, pairs] = [new Set(), []];
    for (let small = 0; small <= 3000; small++)
      if (!used.has(small)) {
        pairs.push([small, small + pairs.length * (slack + 1)]);
        used.add(pairs.at(-1)[1]);
      }
    const { losing } = await ask("/table", { game: "wythoff", slack, to: [3000, 1e6], only: "losing" });
    assert.deepEqual(
      losing.filter(([x, y]) => x <= y),
      pairs,
    );
  }
});

// The most edges that share no node, among the nodes in the mask.
function largestMatching(edges, mask, known) {
  const node = 31 - Math.clz32(mask);
  if (node < 0) return 0;
  if (!known.has(mask)) {
    const rest = mask ^ (1 << node);
    const mates = edges
      .filter((edge) => edge.includes(node))
      .map(([a, b]) => a + b - node)
      .filter((mate) => (rest >> mate) & 1);
    known.set(
      mask,
      Math.max(
        largestMatching(edges, rest, known),
        ...mates.map((mate) => 1 + largestMatching(edges, rest ^ (1 << mate), known)),
      ),
    );
  }
  return known.get(mask);
}

test("a batch of Geography starts has the answers of single requests, from a graph of any size", async () => {
  const starts = (count) => range(0, count - 1).map((token) => ({ token }));
  const small = {
    game: "geography",
    edges: [...grid(5, 5), [0, 6], [24, 25], [7, 26], [7, 27]],
    explain: true,
  };
  const singles = await Promise.all(starts(28).map((start) => ask("/solve", { ...small, ...start })));
  assert.deepEqual((await ask("/batch", { ...small, positions: starts(28) })).answers, singles);
  const large = { game: "geography", edges: grid(101, 101), omit: ["move"], positions: starts(101 * 101) };
  for (const [token, { verdict }] of (await ask("/batch", large)).answers.entries())
    assert.equal(verdict, token % 2 ? "win" : "lose");
});

test("Geography wins where every largest matching covers the token, in graphs with nested odd cycles", async () => {
  for (const round of range(0, 299)) {
    const nodes = range(0, 12 + (round % 8));
    const edges = range(1, nodes.length + random.below(12)).map(() => [
      random.below(nodes.length),
      random.below(nodes.length),
    ]);
    const [all, known] = [2 ** nodes.length - 1, new Map()];
    if (largestMatching(edges, all, known) > largestMatching(edges, all - 1, known))
      await assertWins("/geography", { nodes, edges, token: 0 });
    else await answers("/geography", { nodes, edges, token: 0 }, { verdict: "lose", grundy: 0 });
  }
});

test("a move out of reach is refused, and the refusal points to omit", async () => {
  for (const [route, request] of [
    ["/coins", { turn: "ruler", heads: [2 ** 40 - 1, 2 ** 39 - 1] }],
    [
      "/coins",
      {
        turn: "corners",
        heads: [
          ["1e30", "3e30"],
          ["2e30", "5e30"],
        ],
      },
    ],
    ["/hackenbush", { ground: 0, edges: ring(100001) }],
  ]) {
    await refuses(route, request, { code: "too_large", reason: "move_size", detail: /omit/ });
    await answers(route, { ...request, omit: ["move"] }, { verdict: "win" });
  }
});

test("bad input names its cause", async () => {
  for (const [route, request, reason, pointer] of [
    [
      "/hackenbush",
      {
        ground: 0,
        edges: [
          [0, 1],
          [2, 3],
        ],
      },
      "floating_edge",
      "/edges/1",
    ],
    ["/strip", { coins: [4, 7, 4] }, "repeated_item", "/coins/2"],
    ["/coins", { turn: "twins", heads: [1, 1] }, "repeated_item", "/heads/1"],
    ["/coins", { turn: "twins", heads: "HTXH" }, "bad_character", "/heads"],
    ["/coins", { turn: "turtle", heads: [1] }, "unknown_keyword", "/turn"],
    ["/coins", { turn: { min: 3, max: 2 }, heads: [1] }, "out_of_range", /^\/turn/],
    ["/coins", { turn: "corners", heads: [1] }, "wrong_type", "/heads/0"],
    ["/moore", { k: 0, heaps: [1] }, "out_of_range", "/k"],
    ["/geography", { edges: [[0, 1]], token: 2 }, "unknown_node", "/token"],
    ["/fibonacci-nim", { factor: 100001, heap: 5 }, "out_of_range", "/factor"],
  ])
    await refuses(route, request, { code: "bad_field", reason, pointer });
});
