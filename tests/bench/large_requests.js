// Requests of any size `n`, each as [path, body].
import { seededRandom, times } from "./measure.js";

const random = seededRandom(1);
const heaps = (n, bound = 1e9) => times(n, () => random(bound));
// Shuffled names, so that the graph is not already in the order in which it must be solved.
const edges = (n, name) =>
  times(n, (i) => [i >> 1, (i >> 1) + 1 + random(50)].map((node) => name((node * 7919) % 1000003)));

export const LARGE_REQUESTS = {
  "nim heaps": (n) => ["/nim", { heaps: heaps(n) }],
  "subtraction heaps": (n) => ["/sg/subtraction", { set: [2, 5, 7], heaps: heaps(n) }],
  "staircase steps": (n) => ["/staircase", { steps: heaps(n) }],
  "edges between numbers": (n) => ["/sg/graph", { edges: edges(n, (node) => node), tokens: [0] }],
  "edges between names": (n) => ["/sg/graph", { edges: edges(n, (node) => `v${node}`), tokens: ["v0"] }],
  "batch entries": (n) => ["/batch", { game: "nim", positions: times(n, () => ({ heaps: heaps(3, 1000) })) }],
};

// ---- Games with a theorem

const digits = (n) => `${1 + random(9)}${times(n - 1, () => random(10)).join("")}`;
const different = (n) => times(n, (i) => ((i * 7919) % 1000003) * 1000 + random(1000));
// Each node hangs from one of the `reach` before it, so a reach of 3 makes a deep tree and one of n a bushy one.
const tree = (n, reach) => times(n, (i) => [i + 1, i - random(Math.min(i + 1, reach))]);
const knot = (nodes, n) => [
  ...tree(nodes - 1, nodes),
  ...times(n - nodes + 1, () => [random(nodes), random(nodes)]),
];

/** By name, the size that is promised and a request of any size up to it. Each is a win for the mover. */
export const THEOREM_REQUESTS = {
  "hackenbush, edges of a deep tree": [1e6, (n) => ["/hackenbush", { ground: 0, edges: tree(n, 3) }]],
  "hackenbush, edges of a bushy forest": [1e6, (n) => ["/hackenbush", { ground: [0, 1], edges: tree(n, n) }]],
  "hackenbush, edges with cycles, no move": [
    1e6,
    (n) => ["/hackenbush", { ground: 0, edges: knot(0.8 * n, n), omit: ["move"] }],
  ],
  "hackenbush, edges with cycles": [5000, (n) => ["/hackenbush", { ground: 0, edges: knot(0.8 * n, n) }]],
  "mock turtles, heads": [1e6, (n) => ["/coins", { turn: "mock-turtles", heads: different(n) }]],
  "corners, coordinates": [
    1e6,
    (n) => ["/coins", { turn: "corners", heads: times(5, () => times(2, () => n - 1 - random(n / 4))) }],
  ],
  "strip, coins": [1e6, (n) => ["/strip", { coins: different(n) }]],
  "strip with jumps, coins": [1000, (n) => ["/strip", { jump: true, coins: times(n, () => digits(30)) }]],
  "moore, heaps": [1e6, (n) => ["/moore", { k: 1000, heaps: heaps(n) }]],
  "moore under misère play, heaps": [1e6, (n) => ["/moore", { k: 7, heaps: heaps(n), misere: true }]],
  "euclid, digits": [10000, (n) => ["/euclid", { heaps: [digits(n), digits(n - 1)] }]],
  "geography, edges": [
    200000,
    (n) => ["/geography", { edges: [...knot(n / 2, n - 1), [0, "leaf"]], token: 0 }],
  ],
  "wythoff with slack, digits": [10000, (n) => ["/wythoff", { slack: 1000, heaps: [digits(n), digits(n)] }]],
  "fibonacci-nim at 10^18, factor": [100000, (n) => ["/fibonacci-nim", { factor: n, heap: "1e18" }]],
  "fibonacci-nim at factor 5, digits": [10000, (n) => ["/fibonacci-nim", { factor: 5, heap: digits(n) }]],
};

// ---- Misère play, distance, counts and repeating codes

const misere = (route, make) => (n) => [route, { ...make(n), misere: true }];
const timed = (route, make) => (n) => [route, { ...make(n), distance: true }];
// Moves lead a little way down. Some also lead up from a multiple of 8, which closes cycles.
const slope = (n) =>
  times(n, (i) => [1 + (i >> 2), Math.max(0, (i >> 2) + (i % 32 === 28 ? 2 + random(9) : -random(9)))]);

/** By name, a large size and a request of any size up to it. */
export const DEEPER_REQUESTS = {
  "misère subtraction, heaps": [1e6, misere("/sg/subtraction", (n) => ({ set: [2, 5, 7], heaps: heaps(n) }))],
  "misère Kayles, heaps": [1e6, misere("/sg/octal", (n) => ({ code: "kayles", heaps: heaps(n) }))],
  "misère Kayles, heaps whose winning moves are counted": [
    1e6,
    misere("/moves", (n) => ({ game: "octal", code: "kayles", heaps: heaps(n), only: "winning" })),
  ],
  "misère 0.15, digits": [
    10000,
    misere("/sg/octal", (n) => ({ code: "0.15", heaps: times(100, () => digits(n)) })),
  ],
  "misère Wythoff, digits": [10000, misere("/wythoff", (n) => ({ heaps: [digits(n), digits(n)] }))],
  "misère Fibonacci Nim, digits": [10000, misere("/fibonacci-nim", (n) => ({ heap: digits(n) }))],
  "misère staircase, the step of one stone": [
    70000,
    misere("/staircase", (n) => ({ steps: times(n, (i) => Number(i === n - 1)) })),
  ],
  "distance in Nim, heaps": [1e6, timed("/nim", (n) => ({ heaps: heaps(n) }))],
  "distance with the set {1, 9}, heap": [3e7, timed("/sg/subtraction", (n) => ({ set: [1, 9], heaps: [n] }))],
  "distance with squares, heap": [2e6, timed("/sg/subtraction", (n) => ({ set: "squares", heaps: [n] }))],
  "distance with primes, heap": [1e7, timed("/sg/subtraction", (n) => ({ set: "primes", heaps: [n] }))],
  "distance under custom rules, heap": [
    2e6,
    timed("/sg/custom", (n) => ({ rules: ["(n) -> (n-k) for k in 1..3 if k != n % 5"], pieces: [n] })),
  ],
  // The edge to 0 makes it a win, and so no draw, which would need no search.
  "distance of a token among cycles, edges": [
    500000,
    timed("/sg/graph", (n) => ({ edges: [...slope(n - 1), [n >> 2, 0]], tokens: [n >> 2] })),
  ],
  "count, unordered heaps": [
    10000,
    (n) => [
      "/count",
      {
        game: "octal",
        code: "4.330300003",
        from: 1,
        to: 12491249,
        heap_count: n,
        ordered: false,
        modulus: 912491249,
      },
    ],
  ],
  "count, unordered heaps without a modulus": [
    1249,
    (n) => [
      "/count",
      { game: "octal", code: "4.330300003", from: 1, to: 12491249, heap_count: n, ordered: false },
    ],
  ],
  "count of 10^18 ordered Nim heaps, range": [
    1e6,
    (n) => ["/count", { game: "nim", to: n, heap_count: "1e18", modulus: 2 ** 32 }],
  ],
  "genus, Nim heaps": [1e6, (n) => ["/genus", { game: "nim", heaps: heaps(n) }]],
  "genus, small Kayles rows": [1e6, (n) => ["/genus", { game: "octal", code: "kayles", heaps: heaps(n, 5) }]],
  "0.A7 splits in three, digits": [
    10000,
    (n) => ["/sg/octal", { code: "0.A7", heaps: [`${digits(n - 2)}01`] }],
  ],
  "0.300[3], heap": [2 ** 25, (n) => ["/sg/octal", { code: "0.300[3]", heaps: [n] }]],
  "0.[37], heap": [60000, (n) => ["/sg/octal", { code: "0.[37]", heaps: [n] }]],
};

// ---- Custom rules

const custom = (rules, pieces, fields) => ["/sg/custom", { rules, pieces, ...fields }];
const sideOf = (volume) => Math.round(Math.cbrt(volume));

/** By name, a large size and a request of any size up to it. */
export const CUSTOM_REQUESTS = {
  "custom: take at most half, heap": [1e7, (n) => custom(["(n) -> (n-k) for k in 1..n/2"], [n])],
  "custom: from the fourth to the square root, heaps near 7·10^11": [
    50000,
    (n) =>
      custom(
        ["(n) -> (m) if n > 1 for m in isqrt(isqrt(n-1))+1..isqrt(n)"],
        times(n, () => 7e11 + random(1e9)),
      ),
  ],
  "custom: take from one of three heaps or from all, positions below": [
    300 ** 3,
    (n) =>
      custom(
        [
          "(a,b,c) -> (a-k,b,c) for k in 1..a",
          "(a,b,c) -> (a,b-k,c) for k in 1..b",
          "(a,b,c) -> (a,b,c-k) for k in 1..c",
          "(a,b,c) -> (a-k,b-k,c-k) for k in 1..min(a,b,c)",
        ],
        [times(3, (i) => sideOf(n) - 1 - i)],
        { omit: ["values"] },
      ),
  ],
  "custom: losing triples when any heaps lose equally, positions": [
    300 ** 3,
    (n) => [
      "/table",
      {
        game: "custom",
        rules: ["(a,b,c) -> (a-k*(s&1), b-k*(s>>1&1), c-k*(s>>2)) for s in 1..7 for k in 1..max(a,b,c)"],
        to: times(3, () => sideOf(n)),
        only: "losing",
      },
    ],
  ],
  "custom: subtract a proper divisor, heap": [
    1e6,
    (n) => custom(["(n) -> (n-d) for d in divisors(n) if d < n"], [n]),
  ],
  "custom: a chain with no period, heap": [
    1e7,
    (n) => custom(["(n) -> (n-k) for k in 1..3 if k == 1 || popcount(n) != k"], [n]),
  ],
};
