// Named games to begin from, and the notation in brief.

import { keptIfLike, tuples } from "../input/codecs.js";

/** @import { Preset } from "./module.js" */

/** @typedef {{ en: [string, string], zh: [string, string] }} Wording A title, and the rule in a sentence. */

const [HEAPS_TO, PAIRS_TO] = ["200", "24"];

/**
 * What is typed stays where it suits the example. Numbers suit no rules about lists, nor strings any others.
 * @param {string} example
 * @param {string} to
 * @returns {Preset["texts"]}
 */
const ofNumbers = (example, to) => ({
  pieces: (text) => (/["“]|^\D*$/.test(text) ? example : keptIfLike(tuples, example)(text)),
  to: (text) => ([HEAPS_TO, PAIRS_TO].includes(text) ? to : text),
});

/** @type {(Wording & { rules: string[], texts: Preset["texts"] })[]} */
export const examples = [
  {
    rules: ["(n) -> (n-k) for k in 1..n/2"],
    texts: ofNumbers("10, 7", HEAPS_TO),
    en: ["Up to half", "Take at least 1 from one number, and at most half of it."],
    zh: ["至多取一半", "任选一个数，从中至少减去 1，至多减去一半。"],
  },
  {
    rules: ["(n) -> (n-d) for d in 1..n-1 if n % d == 0"],
    texts: ofNumbers("12, 9", HEAPS_TO),
    en: ["Take a divisor", "From one number, take any of its divisors but the number itself."],
    zh: ["减去真因数", "任选一个数，减去它的一个因数，但不能是它本身。"],
  },
  {
    rules: ["(n) -> (n-1)", "(n) -> (n/2) if n > 0"],
    texts: ofNumbers("20, 11", HEAPS_TO),
    en: ["One or half", "Take 1 from one number, or halve it, rounding down."],
    zh: ["减一或减半", "任选一个数，把它减去 1，或者除以 2 并向下取整。"],
  },
  {
    rules: ["(n) -> (a) + (n-t-a) for t in 1..2 for a in 0..n-t"],
    texts: ofNumbers("7, 4", HEAPS_TO),
    en: ["Kayles", "Knock one pin out of a row, or two that stand side by side."],
    zh: ["开勒司", "在一排中击倒一个木瓶，或相邻的两个。"],
  },
  {
    rules: ["(a,b) -> (a-2*k,b+k) for k in 1..a/2", "(a,b) -> (a+k,b-2*k) for k in 1..b/2"],
    texts: ofNumbers("(9, 3)", PAIRS_TO),
    en: ["Two piles", "Take an even number from one pile of a pair, and put half of them on the other."],
    zh: ["两堆石子", "从一对中的一堆取走偶数颗，把其中一半放到另一堆上。"],
  },
  {
    rules: ["(n,last) -> (n-k,k) for k in 1..3 if k != last"],
    texts: ofNumbers("(14, 0)", PAIRS_TO),
    en: ["No repeats", "Take 1, 2 or 3, but not what was last taken, which the second number remembers."],
    zh: ["不许重复", "取 1、2 或 3 颗，但不能与上一次相同；第二个数记着上一次取了几颗。"],
  },
  {
    rules: ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"],
    texts: ofNumbers("(5, 4), (8, 3)", PAIRS_TO),
    en: [
      "Cut the paper",
      "Cut one sheet in two along a grid line. Each part must be at least 2 cells across the cut.",
    ],
    zh: ["剪纸", "任选一张纸，沿格线剪成两张，剪开的两边都至少要有 2 格宽。"],
  },
  {
    rules: ["(a,b) -> (a-k*b,b) if b > 0 for k in 1..a/b", "(a,b) -> (a,b-k*a) if a > 0 for k in 1..b/a"],
    texts: ofNumbers("(12, 5)", PAIRS_TO),
    en: ["Euclid", "In one pair, take a multiple of one number from the other."],
    zh: ["欧几里得", "任选一对数，从其中一个减去另一个的整数倍。"],
  },
  {
    rules: ["(...l, '+', '+', ...r) -> (...l, '-', '-', ...r)"],
    texts: { pieces: '"++++-++++++"' },
    en: ["Flip Game", "Turn two neighbouring + into -."],
    zh: ["翻转游戏", "把相邻的两个 + 变成 -。"],
  },
  {
    rules: [
      "(...l, 'x', 'o', ...r) -> (...l) + ('x', ...r)",
      "(...l, 'o', 'x', ...r) -> (...l) + ('o', ...r)",
      "(...l, a, b, ...r) -> (...l, b) + (...r) if a != b",
    ],
    texts: { pieces: '"xoxoxoox"' },
    en: [
      "Clobber",
      "Move any stone onto a neighbour of the other kind, which is taken. The gap cuts the row.",
    ],
    zh: ["吃子棋", "把任意一枚棋子移到相邻的异色棋子上，并吃掉它。留下的空位把这一排断开。"],
  },
  {
    rules: [
      "(...l, 1, 1, 0, ...r) -> (...l, 0, 0, 1, ...r)",
      "(...l, 0, 1, 1, ...r) -> (...l, 1, 0, 0, ...r)",
    ],
    texts: { pieces: '"0110111011"' },
    en: ["Peg jumping", "A peg (1) jumps over its neighbour into a hole (0), and the neighbour is taken."],
    zh: ["跳棋子", "一枚棋子（1）跳过相邻的棋子，落入空位（0），被跳过的棋子拿走。"],
  },
  {
    rules: ["(t, ...l, a, ...r) -> (max(t-a,0), ...l, ...r) if t > 0"],
    texts: { pieces: "(20, 1, 2, 3, 4, 5, 6, 7, 8)" },
    en: [
      "Can I Win",
      "Use up one number of the list to lower the first, the total. Whoever brings that to 0 moves last.",
    ],
    zh: ["我能赢吗", "用掉列表中的一个数，把开头的总数减去这么多。把总数减到 0 的一方走了最后一步。"],
  },
];

/** @type {{ code: string, en: string, zh: string }[]} */
export const notation = [
  {
    code: "(n) -> (n-1)",
    en: "A piece, and what it may become. Below 0 is no move.",
    zh: "棋块及它可以变成什么。小于 0 则不能走。",
  },
  { code: "(a,b) -> (b,a-1)", en: "A piece of several numbers.", zh: "由几个数组成的棋块。" },
  { code: "(a) + (b)   ()", en: "Leave two pieces, or none.", zh: "留下两个棋块，或什么也不留。" },
  {
    code: "for k in 1..n",
    en: "A move for each k. Also in [1,3,4] or divisors(n).",
    zh: "每个 k 一种走法。也可写 [1,3,4] 或 divisors(n)。",
  },
  { code: "if k != 2", en: "Keep only some moves.", zh: "只保留符合条件的走法。" },
  { code: "let m = n/2", en: "Name a number. / drops the remainder.", zh: "给一个数起名。/ 舍去余数。" },
  {
    code: "(...l, 'x', ...r)",
    en: "A list or string: ...l is any run of items.",
    zh: "列表或字符串：...l 是任意一段。",
  },
  {
    code: "+ - * / % == < &&",
    en: "As in C. Also min, max, abs, gcd, xor, pow, is_prime.",
    zh: "与 C 语言相同。还有 min、max、abs、gcd、xor、pow、is_prime。",
  },
];
