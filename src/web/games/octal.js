// Take-and-break games, by octal code or by name.

import { pinsBoard } from "../boards/pins.js";
import { keywords, leftHeaps } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief, leavesText } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";
import { between, several } from "../play/positions.js";
import { octalRule } from "./octal-rule.js";
import { octalRules } from "./written-rules.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { GameModule } from "./module.js" */

const codeNames = {
  kayles: { en: ["Kayles"], zh: ["开勒司"] },
  "dawsons-kayles": { en: ["Dawson’s Kayles"], zh: ["道森开勒司", "Dawson Kayles"] },
  "dawsons-chess": { en: ["Dawson’s chess"], zh: ["道森象棋", "Dawson 象棋"] },
  officers: { en: ["Officers"], zh: ["军官游戏"] },
  grundy: { en: ["Grundy’s game"], zh: ["格伦迪游戏", "Grundy 游戏"] },
  lasker: { en: ["Lasker’s Nim"], zh: ["拉斯克尼姆", "Lasker 尼姆"] },
};
const codeCodec = keywords(codeNames);

/** @param {"en" | "zh"} language */
const presets = (language) =>
  Object.entries(codeNames).map(([code, titles]) => ({
    title: titles[language][0],
    texts: { code: () => codeCodec.write(code) },
  }));

/** @type {Codec} A row of 0 is no row, which the API writes only when nothing else is left. */
const leavesCodec = {
  ...leftHeaps,
  read(text) {
    const rows = leftHeaps.read(text).filter((/** @type {unknown} */ row) => row !== 0);
    return rows.length > 0 ? rows : [0];
  },
};

const words = translated({
  en: {
    title: "Take and break",
    rule: "Knock out neighbouring pins, perhaps breaking the row, as the code allows.",
    fields: {
      code: {
        label: "Octal code",
        help: "Digit k is for taking k. Add 1 if that may leave no row, 2 for one row, 4 for two.",
        presets: presets("en"),
      },
    },
    knock: phrase((count, row, leaves) => `Take ${count} from row ${row}, leaving ${leaves}`),
    cut: phrase((row, leaves) => `Cut row ${row} into ${leaves}`),
    lasker: "A heap is worth its size, except that 3 and 4, 7 and 8, 11 and 12, … trade places.",
  },
  zh: {
    title: "八进制游戏",
    rule: "按编码的规定击倒相邻的木瓶，一排可能因此断开。",
    fields: {
      code: {
        label: "八进制编码",
        help: "小数点后第 k 位规定如何取 k 个：可以取光加 1，可以剩一排加 2，可以剩两排加 4。",
        presets: presets("zh"),
      },
    },
    knock: (count, row, leaves) => `从 ${row} 排击倒 ${count} 个，剩下 ${leaves}`,
    cut: (row, leaves) => `把 ${row} 排分成 ${leaves}`,
    lasker: "一堆的值等于它的大小，只是 3 与 4、7 与 8、11 与 12 等两两互换。",
  },
});

/** @type {GameModule} */
export const octal = {
  name: "octal",
  words,
  family: "heaps",
  icon: `${ring(12, 5.5, 2.5)}M10.5 8c0 3-3 4-3 8l1.5 5h6l1.5-5c0-4-3-5-3-8`,
  opens: "explore",
  ruleOf: ({ code }) => octalRule(code),
  start: { code: "kayles", heaps: [7, 4] },
  random: () => ({ heaps: several(between(1, 2), 5, 9) }),
  moveText: ({ heap, take, leaves }, position) =>
    take === 0
      ? words().cut(labelOf(position, heap), leavesText(leaves))
      : words().knock(brief(take), labelOf(position, heap), leavesText(leaves)),
  board: pinsBoard,
  components: "heaps",
  formulas: { lasker: () => ({ text: words().lasker }) },
  codecs: { code: codeCodec, leaves: leavesCodec },
  exploreStart: { code: "kayles", to: 200 },
  written: { rules: octalRules },
};
