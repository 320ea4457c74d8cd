// Take-and-break games, by octal code or by name.

import { pinsBoard } from "../boards/pins.js";
import { word } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief, leavesText, letter } from "../lib/notation.js";
import { between, several } from "../play/positions.js";
import { octalRule } from "./octal-rule.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Take and break",
    rule: "Knock out neighbouring pins, perhaps breaking the row, as the code allows.",
    fields: {
      code: {
        label: "Octal code",
        help: "Digit k is for taking k. Add 1 if that may leave no row, 2 for one row, 4 for two.",
        presets: [
          { title: "Kayles", texts: { code: "kayles" } },
          { title: "Dawson’s chess", texts: { code: "dawsons-chess" } },
          { title: "Officers", texts: { code: "officers" } },
          { title: "Grundy’s game", texts: { code: "grundy" } },
          { title: "Lasker’s Nim", texts: { code: "lasker" } },
        ],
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
        presets: [
          { title: "Kayles", texts: { code: "kayles" } },
          { title: "Dawson 象棋", texts: { code: "dawsons-chess" } },
          { title: "Officers", texts: { code: "officers" } },
          { title: "Grundy 游戏", texts: { code: "grundy" } },
          { title: "Lasker 尼姆", texts: { code: "lasker" } },
        ],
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
  moveText: ({ heap, take, leaves }) =>
    take === 0
      ? words().cut(letter(heap), leavesText(leaves))
      : words().knock(brief(take), letter(heap), leavesText(leaves)),
  board: pinsBoard,
  components: "heaps",
  formulas: { lasker: () => ({ text: words().lasker }) },
  codecs: { code: word },
  exploreStart: { code: "kayles", to: 200 },
};
