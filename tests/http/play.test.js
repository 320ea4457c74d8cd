// /moves and /play on huge positions, and moves that are partly given or illegal.
import { test } from "node:test";
import { startClient } from "./client.js";

const { answers, refuses } = await startClient();
const HUGE = 10n ** 30n;
const NIM = { game: "nim", heaps: [3, 4] };
const KAYLES = { game: "octal", code: "kayles", heaps: [7] };
const GRAPH = {
  game: "graph",
  edges: [
    ["a", "b"],
    ["a", "c"],
  ],
  tokens: ["c", "a"],
};
const CUSTOM = { game: "custom", rules: ["(n) -> (n-k) for k in 1..3"], pieces: [6] };
const SUM = { game: "sum", parts: [NIM, { game: "wythoff", heaps: [1, 5] }] };

test("a page holds 100 moves unless a limit is given", async () => {
  await answers(
    "/moves",
    { game: "nim", heaps: [101] },
    { count: 101, offset: 0, more: true, moves: Array(100).fill({}) },
  );
  await answers("/moves", { game: "nim", heaps: [101], limit: 0 }, { count: 101, more: true, moves: [] });
});

test("moves are counted and skipped without being listed", async () => {
  const heap = String(HUGE);
  // The request, the number of moves, and the last of them.
  const cases = [
    [{ game: "nim", heaps: [heap] }, HUGE, { take: heap }],
    [{ game: "nim", heaps: [heap, 1], misere: true, only: "losing" }, HUGE, { heap: 1 }],
    [{ game: "staircase", steps: [heap, heap] }, 2n * HUGE, { step: 1, take: heap }],
    [{ game: "wythoff", heaps: [heap, heap] }, 3n * HUGE, { takes: [heap, heap] }],
    [{ game: "fibonacci-nim", heap }, HUGE - 1n, { take: String(HUGE - 1n) }],
    [
      { game: "split", heaps: [heap] },
      (HUGE * (HUGE + 1n)) / 2n,
      { leaves: Array(2).fill(String(HUGE - 1n)) },
    ],
    [{ ...KAYLES, heaps: [heap] }, HUGE, { take: 2, leaves: Array(2).fill(String(HUGE / 2n - 1n)) }],
  ];
  for (const [request, count, move] of cases)
    await answers(
      "/moves",
      { ...request, offset: String(count - 1n) },
      { count: String(count), more: false, moves: [{ move }] },
    );
});

test("a winning move may raise its heap's value", () =>
  answers(
    "/moves",
    { game: "subtraction", set: [2, 5], heaps: [4, 2], only: "winning" },
    { moves: [{ move: { heap: 0, leaves: [2] } }, { move: { heap: 1, leaves: [0] } }] },
  ));

test("a position that cannot be solved can still be played", async () => {
  const request = { game: "octal", code: "grundy", heaps: ["1e30"], solve: false };
  const unscored = { move: { leaves: [String(HUGE - 1n), 1] }, for_mover: null, grundy_after: null };
  await answers("/moves", { ...request, limit: 1 }, { verdict: null, moves: [unscored] });
  await answers(
    "/play",
    { ...request, move: unscored.move },
    { after: { heaps: unscored.move.leaves }, answer: null },
  );
});

// The position, the move as given, and the move in full.
const PARTIAL_MOVES = [
  [NIM, { take: 4 }, { heap: 1, take: 4, leaves: [0] }],
  [NIM, { Heap: "0", leaves: [1], take: null }, { heap: 0, take: 2, leaves: [1] }],
  [{ game: "nim", heaps: [0, 1] }, {}, { heap: 1, take: 1, leaves: [0] }],
  [{ game: "staircase", steps: [1, 3] }, { take: 2 }, { step: 1, take: 2 }],
  [KAYLES, { leaves: [5] }, { heap: 0, take: 2, leaves: [5] }],
  [GRAPH, { to: " b" }, { token: 1, from: "a", to: "b" }],
  [CUSTOM, { with: { k: 2 } }, { piece: 0, rule: 0, with: { k: 2 }, leaves: [[4]] }],
  [CUSTOM, { leaves: [3] }, { piece: 0, rule: 0, with: { k: 3 }, leaves: [[3]] }],
  [SUM, { move: { takes: [1, 1] } }, { part: 1, game: "wythoff", move: { takes: [1, 1] } }],
];

for (const [request, given, move] of PARTIAL_MOVES)
  test(`in ${request.game}, ${JSON.stringify(given)} is enough to name a move`, () =>
    answers("/play", { ...request, move: given }, { move }));

test("a move's leaves keep the caller's order", () =>
  answers(
    "/play",
    { ...KAYLES, heaps: [1, 7, 1], move: { leaves: [2, 4] } },
    { move: { heap: 1, take: 1, leaves: [2, 4] }, after: { heaps: [1, 2, 4, 1] } },
  ));

// The position, the move, and what the error must say.
const ILLEGAL_MOVES = [
  [NIM, { heap: 2, take: 1 }, /no heap 2/],
  [NIM, { heap: 0, take: 0 }, /at least 1/],
  [NIM, { heap: 0, take: 4 }, /3/],
  [NIM, { heap: 0, take: 1, leaves: [1] }, /\[2\], not \[1\]/],
  [{ game: "subtraction", set: [3, 2], heaps: [7] }, { take: 4 }, /4 is not in the set \{2, 3\}/],
  [{ game: "staircase", steps: [1, 1], first_step: 0 }, { step: 0, take: 1 }, /ground/],
  [{ game: "wythoff", heaps: [3, 4] }, { takes: [1, 2] }, /equally/],
  [{ game: "fibonacci-nim", heap: 9, max_take: 2 }, { take: 3 }, /at most 2/],
  [{ game: "split", heaps: [4] }, { leaves: [4, 0] }, /not smaller/],
  [KAYLES, { leaves: [2, 2] }, /takes 3/],
  [{ ...KAYLES, code: "grundy", heaps: [6] }, { leaves: [3, 3] }, /unequal/],
  [GRAPH, { token: 1, to: "a" }, /no edge from "a" to "a"/],
  [CUSTOM, { with: { k: 4 } }, /outside the range 1\.\.3/],
  [SUM, { part: 0, game: "wythoff" }, /part 0 is nim/],
];

for (const [request, move, detail] of ILLEGAL_MOVES)
  test(`in ${request.game}, ${JSON.stringify(move)} is illegal, and the error says why`, () =>
    refuses(
      "/play",
      { ...request, move },
      { code: "illegal_move", reason: "not_a_move", pointer: "/move", detail },
    ));

test("a move that fits several is illegal", async () => {
  for (const request of [NIM, { ...KAYLES, heaps: ["1e30"] }])
    await refuses("/play", { ...request, move: { take: 1 } }, { code: "illegal_move", reason: "ambiguous" });
});

test("a finished game has no move to check", () =>
  refuses(
    "/play",
    { game: "nim", heaps: [0], move: { take: 1 } },
    { code: "illegal_move", reason: "game_over" },
  ));

test("the server takes as little as it can when it is lost", async () => {
  await answers("/play", { game: "nim", heaps: [0, 9, 9] }, { move: { take: 1 } });
  await answers("/play", { game: "subtraction", set: [5, 2], heaps: [7] }, { move: { take: 2 } });
  const parts = [
    { game: "subtraction", set: [4], heaps: [4] },
    { game: "nim", heaps: [1] },
  ];
  await answers("/play", { game: "sum", parts }, { move: { part: 1 } });
});

test("with distance the server hurries to win and delays a loss, and without it moves as ever", async () => {
  const cases = [
    [{ game: "subtraction", set: [1, 9], heaps: [9] }, 1, 9, 0],
    [{ game: "subtraction", set: "squares", heaps: [10] }, 1, 4, 3],
    [{ game: "nim", heaps: [2, 3, 2] }, 1, 3, 4],
  ];
  for (const [request, usual, take, distance] of cases) {
    await answers("/play", request, { move: { take: usual }, answer: { distance: undefined } });
    await answers("/play", { ...request, distance: true }, { move: { take }, answer: { distance } });
    await answers("/play", { ...request, distance: true, solve: false }, { move: { take }, answer: null });
  }
});

test("distances reach past the search where a formula or a table gives them", async () => {
  const far = 2 ** 22 + 10;
  const cases = [
    [{ game: "nim", heaps: [String(HUGE), String(HUGE)] }, String(2n * HUGE)],
    [{ game: "nim", heaps: [String(HUGE), 0], misere: true }, 2],
    [{ game: "subtraction", set: { min: 1, max: 3 }, heaps: [String(HUGE)] }, String(HUGE / 2n)],
    [{ game: "subtraction", set: [1], heaps: [0, far] }, far],
    [{ game: "octal", code: "0.2", heaps: [far], misere: true }, far - 1],
    [{ game: "graph", edges: [[0, 0]], tokens: Array(1000).fill(0) }, null],
  ];
  for (const [request, distance] of cases)
    await answers("/solve", { ...request, distance: true }, { distance });
});

test("unscored moves have no distance", () =>
  answers(
    "/moves",
    { ...NIM, limit: 1, solve: false, distance: true },
    { moves: [{ distance_after: null }] },
  ));

test("the winning moves of huge misère positions are counted without a look at each move", async () => {
  const heap = String(HUGE);
  const cases = [
    [{ game: "wythoff", heaps: [2, heap] }, { takes: [0, String(HUGE - 2n)] }],
    [{ game: "wythoff", heaps: [heap, 0] }, { takes: [String(HUGE - 1n), 0] }],
    [{ game: "subtraction", set: { min: 1, max: "1e40" }, heaps: [heap] }, { leaves: [1] }],
  ];
  for (const [request, move] of cases)
    await answers("/moves", { ...request, misere: true, only: "winning" }, { count: 1, moves: [{ move }] });
});
