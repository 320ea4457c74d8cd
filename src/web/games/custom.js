// Games whose rules the user writes.

import { chooserBoard } from "../boards/pieces.js";
import { json, lines, looksLikeJson, tuples } from "../input/codecs.js";
import { narrow } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { leavesText, letter, pieceText } from "../lib/notation.js";
import { several } from "../play/positions.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const presets = {
  half: { rules: "(n) -> (n-k) for k in 1..n/2", pieces: "10, 7" },
  divisors: { rules: "(n) -> (n-d) for d in 1..n-1 if n % d == 0", pieces: "12, 9" },
  paper: {
    rules: "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
    pieces: "(5, 4), (8, 3)",
  },
  euclid: {
    rules: "(a,b) -> (a-k*b,b) if b > 0 for k in 1..a/b\n(a,b) -> (a,b-k*a) if a > 0 for k in 1..b/a",
    pieces: "(12, 5)",
  },
};

const words = translated({
  en: {
    title: "Your rules",
    rule: "Write what a piece may become, and the server works out the rest.",
    fields: {
      rules: {
        label: "Rules",
        help: "One on each line: piece -> what it may become.",
        presets: [
          { title: "Up to half", texts: presets.half },
          { title: "Take a divisor", texts: presets.divisors },
          { title: "Cut the paper", texts: presets.paper },
          { title: "Euclid", texts: presets.euclid },
        ],
      },
      pieces: {
        label: "Pieces",
        help: "Numbers such as 10, 7, or tuples such as (4, 2), to suit the rules.",
      },
    },
    turn: phrase((name, piece, leaves) => `Turn piece ${name}, ${piece}, into ${leaves}`),
  },
  zh: {
    title: "自定义规则",
    rule: "写下一个棋块可以变成什么，剩下的交给服务器。",
    fields: {
      rules: {
        label: "规则",
        help: "每行一条：棋块 -> 它可以变成什么。",
        presets: [
          { title: "至多取一半", texts: presets.half },
          { title: "减去真因数", texts: presets.divisors },
          { title: "剪纸", texts: presets.paper },
          { title: "欧几里得", texts: presets.euclid },
        ],
      },
      pieces: { label: "棋块", help: "与规则对应：数（如 10, 7）或数组（如 (4, 2)）。" },
    },
    turn: (name, piece, leaves) => `把棋块 ${name} ${piece} 变成 ${leaves}`,
  },
});

/** @type {Codec} */
const rulesCodec = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : lines(narrow(text))),
  write: (list) => list.map((/** @type {string} */ rule) => rule.replace(/\s/g, " ")).join("\n"),
  rows: 3,
};

/**
 * One number as a strip of cells, two as a rectangle; nothing if that would be too large to count.
 * @param {Int | Int[]} piece
 */
function cells(piece) {
  const numbers = [piece].flat().map(Number);
  const [wide, high = 1] = numbers;
  const fits = numbers.length <= 2 && wide * high > 0 && wide <= 14 && high <= 14;
  return fits && h("span", { class: "cells", vars: { wide, high } });
}

/** @type {GameModule} */
export const custom = {
  name: "custom",
  words,
  icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  start: {
    rules: ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"],
    pieces: [
      [5, 4],
      [8, 3],
    ],
  },
  random: ({ pieces }) => ({
    pieces: pieces
      .slice(0, 3)
      .map((/** @type {Int | Int[]} */ piece) => several([piece].flat().length, 3, 9)),
  }),
  moveText: ({ piece, leaves }, { pieces }) =>
    words().turn(letter(piece), pieceText(pieces[piece]), leavesText(leaves)),
  board: (scene) =>
    chooserBoard(scene, {
      pieces: scene.position.pieces,
      indexField: "piece",
      picture: cells,
      label: (move) => leavesText(move.leaves),
    }),
  components: "pieces",
  codecs: { rules: rulesCodec, pieces: tuples },
  exploreStart: { rules: ["(n) -> (n-k) for k in 1..n/2"], to: 200 },
  tableAxes: ({ rules }) => (/^[^)]*,/.test(rules?.[0]) ? 2 : 1),
};
