// The rule of a coin-turning game in words.

import { keyword, lowerKeys } from "../boards/written.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { brief } from "../lib/notation.js";

/** @import { Fields } from "../lib/types.js" */

const words = translated({
  en: {
    count: phrase((min, max) => {
      if (max === null) return min === "1" ? "any number of" : `at least ${min}`;
      return min === max ? `exactly ${min}` : `${min} to ${max}`;
    }),
    /** @type {Record<string, string>} */
    spacings: { any: "", consecutive: "neighbouring ", equal: "evenly spaced " },
    line: phrase((coins) => `Turn over ${coins}coins. The highest must go from heads to tails.`),
    grid: phrase(
      (columns, rows) =>
        `Choose ${columns}columns and ${rows}rows, and turn over every coin where they cross. The top right one must go from heads to tails.`,
    ),
  },
  zh: {
    count: (min, max) => {
      if (max === null) return min === "1" ? "任意多" : `至少 ${min}`;
      return min === max ? `恰好 ${min}` : `从 ${min} 到 ${max}`;
    },
    spacings: { any: "个", consecutive: "个相邻的", equal: "个等距的" },
    line: (coins) => `翻转${coins}硬币，其中编号最大的必须由正面翻到反面。`,
    grid: (columns, rows) =>
      `选${columns}列和${rows}行，翻转所有交叉处的硬币，其中右上角的必须由正面翻到反面。`,
  },
});

/** @type {Record<string, Fields>} */
const named = {
  turtles: { max: 2 },
  "mock-turtles": { max: 3 },
  twins: { min: 2, max: 2 },
  ruler: { spacing: "consecutive" },
  turnips: { min: 3, max: 3, spacing: "equal" },
};

/** @param {string | Fields} rule */
export function turnOf(rule) {
  const { min, max, spacing } = typeof rule === "string" ? named[keyword(rule)] : lowerKeys(rule);
  return { min: min ?? 1, max: max ?? null, spacing: keyword(spacing ?? "any") };
}

/** @param {string | Fields} rule */
function choiceOf(rule) {
  const { min, max, spacing } = turnOf(rule);
  return `${words().count(brief(min), max === null ? null : brief(max))} ${words().spacings[spacing]}`;
}

/** @param {Fields} rules */
export function coinsRule({ turn }) {
  const axes = keyword(turn) === "corners" ? ["twins", "twins"] : turn;
  return Array.isArray(axes) ? words().grid(...axes.map(choiceOf)) : words().line(choiceOf(axes));
}
