// Positions to begin from: small enough to draw, large enough to need thought.

import { gameNamed } from "../lib/catalogue.js";
import { times } from "../lib/dom.js";

/** @import { Fields, Int, Position } from "../lib/types.js" */

/** @type {Record<string, Fields>} */
const starts = {
  nim: { heaps: [3, 6, 9] },
  staircase: { steps: [2, 4, 1, 3, 5] },
  wythoff: { heaps: [9, 7] },
  "fibonacci-nim": { heap: 20 },
  subtraction: { set: [1, 3, 4], heaps: [6, 10] },
  split: { heaps: [3, 5, 4] },
  octal: { code: "kayles", heaps: [7, 4] },
  graph: {
    edges: ["ab", "ac", "bd", "be", "ce", "cf", "dg", "eg", "eh", "fh", "fi", "gi", "hi"].map((edge) => [
      ...edge,
    ]),
    tokens: ["a", "b"],
  },
  custom: {
    rules: ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"],
    pieces: [
      [5, 4],
      [8, 3],
    ],
  },
  sum: {
    parts: [
      { game: "nim", heaps: [2, 5] },
      { game: "wythoff", heaps: [4, 3] },
      { game: "octal", code: "kayles", heaps: [4] },
    ],
  },
};

/**
 * @param {string} game
 * @returns {Position}
 */
export const startingPosition = (game) => ({ game, ...(starts[game] ?? gameNamed(game)?.example) });

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** @type {(count: number, least: number, most: number) => number[]} */
const several = (count, least, most) => times(count, () => between(least, most));

/** @type {Record<string, (position: Position) => Fields>} */
const shuffles = {
  nim: () => ({ heaps: several(between(3, 4), 1, 9) }),
  staircase: () => ({ steps: several(5, 1, 5) }),
  wythoff: () => ({ heaps: several(2, 4, 11) }),
  "fibonacci-nim": () => ({ heap: between(10, 30), max_take: null }),
  subtraction: () => ({ heaps: several(between(2, 3), 4, 10) }),
  split: () => ({ heaps: several(3, 1, 5) }),
  octal: () => ({ heaps: several(between(1, 2), 5, 9) }),
  graph({ edges, tokens }) {
    if (edges.length === 0) return {};
    return {
      tokens: several(Math.min(tokens.length, 4), 0, edges.length - 1).map((index) => edges[index][0]),
    };
  },
  custom: ({ pieces }) => ({
    pieces: pieces
      .slice(0, 3)
      .map((/** @type {Int | Int[]} */ piece) => several([piece].flat().length, 3, 9)),
  }),
  sum: ({ parts }) => ({ parts: parts.map(randomPosition) }),
};

/**
 * Another position under the same rules.
 * @param {Position} position
 * @returns {Position}
 */
export function randomPosition(position) {
  const fields = Object.entries({ ...position, ...shuffles[position.game]?.(position) });
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}
