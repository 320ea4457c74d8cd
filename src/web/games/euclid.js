// The game of Euclid.

import { rectangleBoard, rectangleSketch } from "../boards/rectangle.js";
import { keyword } from "../boards/written.js";
import { keywords, number } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { brief } from "../lib/notation.js";
import { takeFromHeaps } from "../play/move-text.js";
import { between } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";

/** @import { Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Euclid’s game",
    rule: "Take a multiple of the smaller heap from the larger.",
    fields: {
      heaps: { help: "Two sizes. Even 10^100 is exact." },
      ends_at: {
        label: "Ends at",
        help: "With “zero” a heap may be emptied; with “equal” it may not. If empty: zero.",
        presets: [
          { title: "An empty heap", texts: { ends_at: "zero" } },
          { title: "Equal heaps", texts: { ends_at: "equal" } },
        ],
      },
    },
    keepsOne: "Take a multiple of the smaller heap from the larger, but leave at least one stone.",
    turns: phrase((quotient, before, after) => `q = ${quotient}: ${before} → ${after}`),
    quotients:
      "List the quotients of Euclid’s algorithm, the last 1 less if no heap may be emptied. Start from 0 and work backward: a quotient q turns the value v into q − 1 if 0 < q ≤ v, and otherwise into q.",
  },
  zh: {
    title: "欧几里得游戏",
    rule: "从较大的一堆中取走较小一堆的整数倍。",
    fields: {
      heaps: { help: "两个数。即使是 10^100 也能精确计算。" },
      ends_at: {
        label: "结束条件",
        help: "“一堆取光”表示可以把一堆取光，“两堆相等”表示不可以。留空表示前者。",
        presets: [
          { title: "一堆取光", texts: { ends_at: "一堆取光" } },
          { title: "两堆相等", texts: { ends_at: "两堆相等" } },
        ],
      },
    },
    keepsOne: "从较大的一堆中取走较小一堆的整数倍，但至少要留下一颗。",
    turns: (quotient, before, after) => `q = ${quotient}：${before} → ${after}`,
    quotients:
      "列出辗转相除的各个商；若不许取光，最后一个商减 1。从 0 开始倒推：当 0 < q ≤ v 时，商 q 把值 v 变成 q − 1，否则变成 q。",
  },
});

const ending = keywords({
  zero: { en: ["An empty heap"], zh: ["一堆取光"] },
  equal: { en: ["Equal heaps"], zh: ["两堆相等"] },
});

/** @type {GameModule} */
export const euclid = {
  name: "euclid",
  words,
  family: "heaps",
  icon: "M3 6h18v12H3zM15 6v12M15 12h6",
  ruleOf: ({ ends_at: end }) => (keyword(end) === "equal" ? words().keepsOne : undefined),
  start: { heaps: [34, 9] },
  random: () => ({ heaps: [between(20, 60), between(4, 15)] }),
  moveText: takeFromHeaps,
  board: rectangleBoard,
  formulas: {
    euclid({ quotients, quotients_omitted: omitted, values }, { heaps }) {
      const turns = quotients.map((/** @type {Int} */ quotient, /** @type {number} */ index) =>
        words().turns(brief(quotient), brief(values[index + 1]), brief(values[index])),
      );
      return ofWhole(words().quotients, [rectangleSketch(heaps), terms(turns, omitted, "tinted")]);
    },
  },
  codecs: { ends_at: ending, first: number, second: number },
  exploreStart: { to: 24 },
  written: {
    rules({ ends_at: end }) {
      const [a, b] = keyword(end) === "equal" ? ["(a-1)", "(b-1)"] : ["a", "b"];
      return {
        rules: [
          `(a,b) -> (a-k*b,b) if b > 0 for k in 1..${a}/b`,
          `(a,b) -> (a,b-k*a) if a > 0 for k in 1..${b}/a`,
        ],
      };
    },
    pieces: ({ heaps }) => [heaps],
  },
};
