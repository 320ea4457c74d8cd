// Coins on a strip: the Silver Dollar game without the dollar, and Welter's game.

import { numbers, word } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { between, different } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Fields } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Coins on a strip",
    rule: "Move one coin down to a free square. It may pass another only if jumps are allowed.",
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
    rule: "把一枚硬币移到编号更小的空格。只有允许跳跃时，才能越过别的硬币。",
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

/** @type {GameModule} */
export const strip = {
  name: "strip",
  words,
  icon: `${ring(16.5, 12, 2)}M3 7h18v10H3zM12 7v10M9.5 12h-4M7.5 10l-2 2 2 2`,
  start: { coins: [2, 5, 7, 11] },
  random: () => ({ coins: different(between(3, 5), 1, 12) }),
  moveText: ({ coin, to }, { coins }) => words().slide(brief(coins[coin]), brief(to)),
  formulas: {
    paired_gaps: ({ pairs, pairs_omitted: omitted }) =>
      ofWhole(
        words().gaps,
        terms(
          pairs.map((/** @type {Fields} */ { gap }) => brief(gap)),
          omitted,
        ),
      ),
    welter: (step) => ofWhole(words().welter(brief(step.squares_xor), brief(step.pairs_xor))),
  },
  codecs: { coins: numbers, jump: jumpCodec },
};
