// Games whose rules the user writes.

import { chooserBoard } from "../boards/pieces.js";
import { json, keptIfLike, leftPieces, lines, looksLikeJson, tuples } from "../input/codecs.js";
import { narrow } from "../input/numbers.js";
import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { few, leavesText, pieceText } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";
import { several } from "../play/positions.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const presets = {
  half: { rules: "(n) -> (n-k) for k in 1..n/2", pieces: keptIfLike(tuples, "10, 7") },
  divisors: { rules: "(n) -> (n-d) for d in 1..n-1 if n % d == 0", pieces: keptIfLike(tuples, "12, 9") },
  paper: {
    rules: "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
    pieces: keptIfLike(tuples, "(5, 4), (8, 3)"),
  },
  euclid: {
    rules: "(a,b) -> (a-k*b,b) if b > 0 for k in 1..a/b\n(a,b) -> (a,b-k*a) if a > 0 for k in 1..b/a",
    pieces: keptIfLike(tuples, "(12, 5)"),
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
      constants: {
        label: "Constants",
        help: 'Optional: numbers and lists that the rules name, such as {"takes": [1, 3, 4]}.',
      },
    },
    /** @type {Record<string, string>} */
    presetRules: {
      half: "Take at least 1 from one number, and at most half of it.",
      divisors: "From one number, take any of its divisors but the number itself.",
      paper: "Cut one sheet in two along a grid line. Each part must be at least 2 cells across the cut.",
      euclid: "In one pair, take a multiple of one number from the other.",
    },
    written: phrase((rules) => `Replace one piece as a rule allows: ${rules.join("; ")}.`),
    becomes: "It becomes",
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
      constants: { label: "常量", help: '选填：规则中用到的数或列表，如 {"takes": [1, 3, 4]}。' },
    },
    presetRules: {
      half: "任选一个数，从中至少减去 1，至多减去一半。",
      divisors: "任选一个数，减去它的一个因数，但不能是它本身。",
      paper: "任选一张纸，沿格线剪成两张，剪开的两边都至少要有 2 格宽。",
      euclid: "任选一对数，从其中一个减去另一个的整数倍。",
    },
    written: (rules) => `任选一个棋块，按一条规则替换它：${rules.join("；")}。`,
    becomes: "把它变成",
    turn: (name, piece, leaves) => `把棋块 ${name} ${piece} 变成 ${leaves}`,
  },
});

/** @type {Codec} */
const rulesCodec = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : lines(narrow(text))),
  write: (list) => list.map((/** @type {string} */ rule) => rule.replace(/\s/g, " ")).join("\n"),
  rows: 3,
};

/** @type {Codec} */
const leavesCodec = {
  ...leftPieces,
  read: (text) => leftPieces.read(text).map((/** @type {Int | Int[]} */ piece) => [piece].flat()),
};

/**
 * How many numbers a piece has, by the head of the first rule. Undefined if that is not a list of names.
 * @param {string[] | undefined} rules
 */
const widthOf = (rules) => /^\s*\(([\w\s,]+)\)/.exec(rules?.[0] ?? "")?.[1].split(",").length;

/**
 * The sentence for a preset's rules, however they are spaced.
 * @param {string[]} rules
 */
function presetRule(rules) {
  const packed = (/** @type {string} */ text) => text.replace(/\s/g, "");
  const found = Object.entries(presets).find(([, preset]) => packed(preset.rules) === packed(rules.join("")));
  return found ? words().presetRules[found[0]] : words().written(few(rules, (rule) => rule.slice(0, 200)));
}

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
  ruleOf: ({ rules }) => presetRule(rules),
  start: {
    rules: ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"],
    pieces: [
      [5, 4],
      [8, 3],
    ],
  },
  random({ rules, pieces }) {
    const width = widthOf(rules);
    return width
      ? {
          pieces: [pieces]
            .flat()
            .slice(0, 3)
            .map(() => several(width, 3, 9)),
        }
      : {};
  },
  moveText: ({ piece, leaves }, position) =>
    words().turn(
      labelOf(position, piece),
      pieceText(position.pieces[piece]),
      leavesText(leaves) || say.board.nothing,
    ),
  board: (scene) =>
    chooserBoard(scene, {
      pieces: scene.position.pieces,
      indexField: "piece",
      picture: cells,
      label: (move) => leavesText(move.leaves) || say.board.nothing,
      name: (index) => labelOf(scene.position, index),
      boxes: { leaves: words().becomes },
    }),
  components: "pieces",
  codecs: { rules: rulesCodec, pieces: tuples, leaves: leavesCodec },
  exploreStart: { rules: ["(n) -> (n-k) for k in 1..n/2"], to: 200 },
  tableAxes: ({ rules }) => ((widthOf(rules) ?? 1) > 1 ? 2 : 1),
};
