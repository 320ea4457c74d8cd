// Cram, Chomp and Node Kayles at sizes that the oracle cannot reach, their input, and their explanations.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";
import { grid } from "./graphs.js";
import { range } from "./oracle/lists.js";
import { randomSource } from "./oracle/random.js";

const { ask, answers, refuses } = await startClient();
const empty = (rows, columns) => ({ board: { rows, columns } });
const path = (count) => range(1, count - 1).map((node) => [node - 1, node]);
const omit = ["values"];

function queens(side) {
  const cells = range(0, side * side - 1).map((cell) => [Math.floor(cell / side), cell % side]);
  const attacks = ([r, c], [s, d]) => r === s || c === d || Math.abs(r - s) === Math.abs(c - d);
  return cells.flatMap((a, i) => cells.flatMap((b, j) => (i < j && attacks(a, b) ? [[i, j]] : [])));
}

async function assertSolved(route, request, grundy) {
  const answer = await ask(route, request);
  assert.equal(answer.grundy, grundy);
  if (grundy !== 0) await answers(route, { ...answer.after, omit }, { verdict: "lose" });
}

test("published values: Beling's for Cram and Chomp, and OEIS A344227 for the queens", async () => {
  for (const [rows, columns, grundy] of [
    [3, 12, 1],
    [4, 7, 3],
    [5, 6, 2],
  ])
    await assertSolved("/cram", empty(rows, columns), grundy);
  await assertSolved("/chomp", { rows: Array(8).fill(8) }, 13);
  for (const [i, grundy] of [2, 3, 1, 0].entries())
    await assertSolved("/node-kayles", { edges: queens(7 + i) }, grundy);
});

test("lines are take-and-break games, under both conventions", async () => {
  const octal = (code, heap, misere) => ask("/sg/octal", { code, heaps: [heap], misere });
  await assertSolved("/cram", empty(1, 64), (await octal("dawsons-kayles", 64)).grundy);
  await assertSolved("/cram", empty(63, 1), (await octal("dawsons-kayles", 63)).grundy);
  for (const count of [120, 20000])
    await assertSolved("/node-kayles", { edges: path(count) }, (await octal("dawsons-chess", count)).grundy);
  for (const count of [19, 20, 21, 22]) {
    await answers(
      "/cram",
      { ...empty(1, count), misere: true },
      { verdict: (await octal("0.07", count, true)).verdict },
    );
    await answers(
      "/node-kayles",
      { edges: path(count), misere: true },
      { verdict: (await octal("0.137", count, true)).verdict },
    );
  }
});

test("a region too large for a word has the value of the same graph drawn small", async () => {
  const corner = [".".repeat(20), ...Array(20).fill(".".padEnd(20, "#"))];
  await assertSolved("/cram", { board: corner }, (await ask("/cram", empty(1, 40))).grundy);
  await assertSolved("/cram", empty(2, 33), 1);
});

test("the second player wins a whole game on an even board without values", async () => {
  const random = randomSource(8);
  for (const side of [8, 8, 8, 16]) {
    let position = { game: "cram", ...empty(side, side), omit };
    for (;;) {
      const { verdict, moves } = await ask("/moves", { ...position, limit: 1000 });
      assert.equal(verdict, "lose");
      if (moves.length === 0) break;
      const { answer } = await ask("/play", { ...position, move: random.pick(moves).move });
      position = { ...position, ...answer.after };
    }
  }
});

test("symmetry and formulas decide at any size, and what they do not is refused", async () => {
  await answers("/cram", empty(64, 64), { verdict: "lose", grundy: 0 });
  await answers(
    "/cram",
    { ...empty(63, 64), omit },
    {
      verdict: "win",
      winning_move: {
        cells: [
          [31, 31],
          [31, 32],
        ],
      },
    },
  );
  await refuses("/cram", empty(63, 64), { code: "too_large", pointer: "/board", detail: /omit/ });
  await answers("/chomp", { rows: Array(500).fill(500), omit }, { winning_move: { row: 1, column: 1 } });
  await answers("/chomp", { rows: Array(99).fill("1e20"), omit: ["values", "move"] }, { verdict: "win" });
  await answers("/chomp", { rows: ["1e20", "1e20"] }, { winning_move: { row: 1, column: "9".repeat(20) } });
  await refuses("/chomp", { rows: ["1e20", "1e20", 7] }, { code: "too_large", pointer: "/rows" });
  const star = range(1, 2000).map((leaf) => [0, leaf]);
  await refuses("/node-kayles", { edges: star }, { code: "too_large", limit: 1023 });
  await answers("/node-kayles", { edges: star.slice(0, 1000) }, { grundy: 2 });
});

test("equal regions cancel, however large, and the move is made elsewhere", async () => {
  const board = Array(15).fill(`${".".repeat(15)}#${".".repeat(15)}###`);
  board[0] = `${board[0].slice(0, -2)}..`;
  const regions = [
    { twin: 1, value: null },
    { twin: 0, value: null },
    { region: { corner: [0, 32], board: [".."] }, value: 1 },
  ];
  const { explanation } = await ask("/cram", { board, explain: true });
  await answers(
    "/cram",
    { board, explain: true },
    {
      grundy: 1,
      winning_move: {
        cells: [
          [0, 32],
          [0, 33],
        ],
      },
      explanation: [{ kind: "regions", regions }, ...explanation.slice(1)],
    },
  );
});

test("an explanation gives the symmetry, or a move to each smaller value", async () => {
  const first = async (route, request) => (await ask(route, { ...request, explain: true })).explanation[0];
  assert.deepEqual((await first("/cram", empty(4, 6))).sums, [3, 5]);
  assert.deepEqual((await first("/cram", { ...empty(3, 4), omit })).first_cover, [
    [1, 1],
    [1, 2],
  ]);
  const { moves } = await first("/cram", empty(4, 7));
  assert.equal(moves.length, 3);
  for (const [value, { move }] of moves.entries())
    await answers("/play", { game: "cram", ...empty(4, 7), move }, { answer: { grundy: value } });
});

test("an explanation gives a graph's pairing, and the move that leads to it", async () => {
  const even = await ask("/node-kayles", { edges: grid(4, 20), explain: true });
  assert.equal(even.grundy, 0);
  assert.deepEqual(
    even.explanation[0].pairs.map(([a, b]) => a + b),
    Array(40).fill(79),
  );
  const odd = await ask("/node-kayles", { edges: grid(41, 41), omit, explain: true });
  assert.deepEqual(odd.winning_move, { node: 840 });
  assert.equal(odd.explanation[0].first_node, 840);
  assert.equal(odd.explanation[0].pairs_omitted, (41 * 41 - 5) / 2 - 64);
  await answers("/node-kayles", odd.after, { grundy: 0 });
  await refuses("/node-kayles", { edges: grid(41, 41) }, { code: "too_large", limit: 1023 });
});

test("a board may be one string of lines, and a bad one is refused by row and character", async () => {
  const expected = await ask("/cram", { board: ["..#", "..."] });
  for (const board of ["..#\n...", "\r\n..#\r\n...\r\n"])
    assert.deepEqual(await ask("/cram", { board }), expected);
  for (const [board, problem] of [
    [["...", ".."], { reason: "ragged_board", pointer: "/board/1", detail: /Row 1 .* 2 cells/ }],
    ["..\n\n..", { reason: "ragged_board", detail: /Row 1/ }],
    [["..", ".x"], { reason: "bad_character", pointer: "/board/1", column: 2, detail: /Row 1 .* "x"/ }],
    [[". ."], { reason: "bad_character", detail: /a space/ }],
    [["．．"], { reason: "bad_character", detail: /U\+FF0E/ }],
    [[[0, 1]], { reason: "wrong_type", pointer: "/board/0" }],
    [{ rows: 2 }, { reason: "missing_field", pointer: "/board/columns" }],
  ])
    await refuses("/cram", { board }, { code: "bad_field", ...problem });
  for (const board of [
    { rows: 65, columns: 1 },
    { rows: 1, columns: "1e30" },
    [".".repeat(65)],
    Array(65).fill("."),
    ".\n".repeat(65),
  ])
    await refuses("/cram", { board }, { code: "too_large", limit: 64 });
});

test("bad bars, graphs and omissions name their cause", async () => {
  await refuses("/chomp", { rows: [3, 1, 2] }, { reason: "longer_row", pointer: "/rows/2" });
  await refuses("/node-kayles", { edges: [["a", "A"]] }, { reason: "letter_case", pointer: "/edges/0/1" });
  await refuses("/node-kayles", { nodes: [1] }, { reason: "missing_field", pointer: "/edges" });
  await refuses("/nim", { heaps: [1], omit: ["value"] }, { reason: "unknown_keyword", suggestion: "values" });
  await refuses("/table", { game: "cram" }, { reason: "no_table" });
});

test("two graphs in a misère sum keep their own edges", async () => {
  const parts = (make) => [5, 8].map(make);
  const asGraphs = await ask("/moves", {
    game: "sum",
    misere: true,
    parts: parts((count) => ({
      game: "node-kayles",
      edges: path(count).map((edge) => edge.map((node) => node + count)),
    })),
  });
  const asRows = await ask("/sg/octal", { code: "dawsons-chess", heaps: [5, 8], misere: true });
  assert.equal(asGraphs.verdict, asRows.verdict);
  for (const { move, for_mover } of asGraphs.moves) {
    const [count, other] = move.part === 0 ? [5, 8] : [8, 5];
    const index = move.move.node - count;
    const heaps = [other, Math.max(index - 1, 0), Math.max(count - index - 2, 0)];
    const { verdict } = await ask("/sg/octal", { code: "dawsons-chess", heaps, misere: true });
    assert.notEqual(for_mover, verdict);
  }
});

test("the entries of a batch may change the graph that they share", async () => {
  const positions = [
    {},
    { nodes: ["lone"] },
    { edges: path(2) },
    { edges: path(4), misere: true },
    { misere: true },
  ];
  const shared = { game: "node-kayles", edges: path(3) };
  const singles = await Promise.all(positions.map((position) => ask("/solve", { ...shared, ...position })));
  assert.deepEqual((await ask("/batch", { ...shared, positions })).answers, singles);
  assert.deepEqual(
    singles.map((answer) => answer.grundy),
    [2, 3, 1, null, null],
  );
});
