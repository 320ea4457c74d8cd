// Coins on a strip: the Silver Dollar game without the dollar, and Welter's game.

import { stripBoard, stripEditor, stripSketch } from "../boards/strip.js";
import { keyword } from "../boards/written.js";
import { numbers, word } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { between, different } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { xorOf } from "../why/xor.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Fields, Int } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Coins on a strip",
    rule: "Move one coin down to a free square. It may not pass another coin.",
    withJumps: "Welter’s game: move one coin down to any free square, passing other coins if you like.",
    gapBelow: phrase((square) => `Gap below ${square}`),
    squares: "Squares",
    pairs: "Pairs",
    fields: {
      coins: { label: "Coins on", help: "Different squares, counted from 0." },
      jump: { label: "Jumps", help: "Yes for Welter’s game. If empty: no." },
    },
    yes: "yes",
    no: "no",
    slide: phrase((from, to) => `Move the coin on ${from} to ${to}`),
    gaps: "Pair the coins from the top. A gap that is widened can be closed again, so the gaps within pairs are Nim heaps.",
    welter: phrase(
      (squares, pairs) =>
        `The squares XOR to ${squares}. Every two coins a distance d apart give d XOR (d − 1), and those XOR to ${pairs}. The value is the XOR of the two.`,
    ),
  },
  zh: {
    title: "移硬币游戏",
    rule: "把一枚硬币移到编号更小的空格，不能越过别的硬币。",
    withJumps: "Welter 游戏：把一枚硬币移到任何一个编号更小的空格，可以越过别的硬币。",
    gapBelow: (square) => `第 ${square} 格下方的间隔`,
    squares: "各格",
    pairs: "各对",
    fields: {
      coins: { label: "硬币所在的格子", help: "从 0 数起，不能重复。" },
      jump: { label: "允许跳跃", help: "填“是”即为 Welter 游戏。留空表示“否”。" },
    },
    yes: "是",
    no: "否",
    slide: (from, to) => `把第 ${from} 格的硬币移到第 ${to} 格`,
    gaps: "从编号最大的硬币起两两配对。间隔被拉大后总能再缩回去，所以每对之间的间隔就是一堆尼姆。",
    welter: (squares, pairs) =>
      `各格编号的异或和为 ${squares}。每两枚相距 d 的硬币给出 d 异或 (d − 1)，这些数的异或和为 ${pairs}。两者再异或，就是它的值。`,
  },
});

/** @type {Codec} Anything else goes to the server as it is, to be refused there. */
const jumpCodec = {
  read(text) {
    const plain = word.read(text);
    if (/^(yes|true|是)$/i.test(plain)) return true;
    return /^(no|false|否)$/i.test(plain) ? false : plain;
  },
  write: (jump) => (typeof jump === "boolean" ? words()[jump ? "yes" : "no"] : String(jump)),
};

/** @type {Drawer} */
function pairedGaps({ pairs, pairs_omitted: omitted, value }, position) {
  /** @type {{ name: string, value: Int, top: number }[]} */
  const gaps = pairs.map((/** @type {Fields} */ { upper, gap }) => ({
    name: words().gapBelow(brief(position.coins[upper])),
    value: gap,
    top: Number(position.coins[upper]),
  }));
  const inGap = (/** @type {number} */ square) =>
    gaps.some(({ top, value: gap }) => square < top && square >= top - Number(gap)) && "tint1";
  return ofWhole(words().gaps, [!omitted && stripSketch(position, inGap), xorOf(gaps, omitted, value)]);
}

/** @type {GameModule} */
export const strip = {
  name: "strip",
  words,
  family: "coins",
  icon: `${ring(16.5, 12, 2)}M3 7h18v10H3zM12 7v10M9.5 12h-4M7.5 10l-2 2 2 2`,
  ruleOf: ({ jump }) => (keyword(jump) === "true" ? words().withJumps : undefined),
  start: { coins: [2, 5, 7, 11] },
  random: () => ({ coins: different(between(3, 5), 1, 12) }),
  moveText: ({ coin, to }, { coins }) => words().slide(brief(coins[coin]), brief(to)),
  board: stripBoard,
  editor: stripEditor,
  formulas: {
    paired_gaps: pairedGaps,
    welter: ({ squares_xor: squares, pairs_xor: pairs, value }) =>
      ofWhole(
        words().welter(brief(squares), brief(pairs)),
        xorOf(
          [
            { name: words().squares, value: squares },
            { name: words().pairs, value: pairs },
          ],
          0,
          value,
        ),
      ),
  },
  codecs: { coins: numbers, jump: jumpCodec },
  written: {
    rules: ({ jump }) => ({
      rules:
        keyword(jump) === "true"
          ? ["(...l, a, ...r) -> (...sorted([...l, k, ...r])) for k in 0..a-1 if all(x != k for x in l)"]
          : [
              "(a, ...r) -> (k, ...r) for k in 0..a-1",
              "(...l, a, b, ...r) -> (...l, a, k, ...r) for k in a+1..b-1",
            ],
    }),
    pieces: ({ coins }) => [[...coins].sort((a, b) => Number(BigInt(a) - BigInt(b)))],
  },
};
