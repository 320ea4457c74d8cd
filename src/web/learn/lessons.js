// The lessons, in order. Their words are in lang/*/lessons.js; their answers are the server's.

import { edgesOf } from "../games/undirected.js";

/** @import { Position } from "../lib/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} name Part of shared links: never rename one.
 * @property {Position} live
 * @property {boolean} [plain] It comes before values are taught, so `live`, one small heap, is explained without.
 * @property {"move" | "value" | "losing" | "theorem"} asks A winning move, a Grundy value, which of `heaps` lose
 *   alone, or a condition for losing.
 * @property {Position} exercise
 */

const twoPiles = ["(a,b) -> (a-2*k,b+k) for k in 1..a/2", "(a,b) -> (a+k,b-2*k) for k in 1..b/2"];

/** @type {Lesson[]} */
export const lessons = [
  {
    name: "positions",
    live: { game: "subtraction", set: [1, 2], heaps: [7] },
    plain: true,
    asks: "losing",
    exercise: { game: "subtraction", set: [1, 2, 3], heaps: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
  },
  {
    name: "nim",
    live: { game: "nim", heaps: [3, 4, 5] },
    asks: "move",
    exercise: { game: "nim", heaps: [2, 5, 6] },
  },
  {
    name: "staircase",
    live: { game: "staircase", steps: [1, 3, 4] },
    asks: "move",
    exercise: { game: "staircase", steps: [4, 1, 2, 3, 3] },
  },
  {
    name: "mex",
    live: { game: "subtraction", set: [1, 3, 4], heaps: [5] },
    asks: "value",
    exercise: { game: "subtraction", set: [1, 3, 4], heaps: [6] },
  },
  {
    name: "sums",
    live: {
      game: "sum",
      parts: [
        { game: "nim", heaps: [4] },
        { game: "subtraction", set: [1, 3, 4], heaps: [5] },
      ],
    },
    asks: "move",
    exercise: {
      game: "sum",
      parts: [
        { game: "nim", heaps: [1, 6] },
        { game: "subtraction", set: [1, 3, 4], heaps: [4] },
      ],
    },
  },
  {
    name: "subtraction-split",
    live: { game: "split", heaps: [2, 4] },
    asks: "value",
    exercise: { game: "split", heaps: [3, 5] },
  },
  {
    name: "wythoff",
    live: { game: "wythoff", heaps: [7, 5] },
    asks: "move",
    exercise: { game: "wythoff", heaps: [9, 8] },
  },
  {
    name: "misere",
    live: { game: "nim", heaps: [1, 3, 4], misere: true },
    asks: "move",
    exercise: { game: "nim", heaps: [1, 1, 5], misere: true },
  },
  {
    name: "coins",
    live: { game: "coins", turn: "turtles", heads: [1, 2, 6] },
    asks: "move",
    exercise: { game: "coins", turn: "turtles", heads: [2, 4, 6, 7] },
  },
  {
    name: "hackenbush",
    live: { game: "hackenbush", ground: ["a", "f"], edges: edgesOf("ab bc bd de fg gh") },
    asks: "move",
    exercise: { game: "hackenbush", ground: ["a", "f"], edges: edgesOf("ab bc bd de fg fh gh") },
  },
  {
    name: "theorems",
    live: { game: "custom", rules: twoPiles, pieces: [[9, 3]] },
    asks: "theorem",
    exercise: { game: "custom", rules: twoPiles, bold: "abs(a - b) <= 2" },
  },
];
