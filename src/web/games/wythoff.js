// Wythoff's game.

import { queenBoard } from "../boards/queen.js";
import { number } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { brief, pieceText } from "../lib/notation.js";
import { takeFromHeaps } from "../play/move-text.js";
import { several } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { wythoffPicture } from "../why/wythoff.js";

/** @import { Step } from "../lib/types.js" */
/** @import { Drawer, Setting } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

// With more, the two lines lie on the axes.
const MOST_DRAWN_SLACK = 20;

const words = translated({
  en: {
    title: "Wythoff",
    rule: "Take from one heap, or equally from both: a queen moving left, down or diagonally to the corner.",
    fields: {
      slack: { label: "Slack", help: "How far the takes from both heaps may differ. If empty: 0." },
    },
    withSlack: phrase(
      (slack) => `Take from one heap, or from both. Takes from both may differ by up to ${slack}.`,
    ),
    takeBoth: phrase((count) => `Take ${count} from both heaps`),
    losingPair: phrase(
      (alone, difference, pair, losing) =>
        `The heaps differ by ${difference}. The one ${alone ? "losing pair" : "pair of value 0"} with that difference is ${pair}, ${losing ? "which is this one" : "and this is not it"}.`,
    ),
    outOfReach: phrase(
      (alone, target) =>
        `Each size of heap is in just one ${alone ? "losing pair" : "pair of value 0"}, and this is not such a pair. ${target ? `One move reaches ${target}, which is.` : "So one move can reach one."}`,
    ),
    misere:
      "Under misère play, (0, 1) and (2, 2) lose in the place of (0, 0) and (1, 2). The other losing pairs stay. ",
    slackPair: phrase(
      (alone, pair, losing) =>
        `Each size of heap is in one ${alone ? "losing pair" : "pair of value 0"}. For the smaller heap that is ${pair}, ${losing ? "which is this one" : "and this is not it"}.`,
    ),
  },
  zh: {
    title: "威佐夫博弈",
    rule: "从一堆中任取，或从两堆中取同样多：相当于皇后向左、向下或斜着走向角落。",
    fields: {
      slack: { label: "容差", help: "同时从两堆取时，颗数最多相差多少。留空表示 0。" },
    },
    withSlack: (slack) => `从一堆中任取，或同时从两堆取；同时取时，颗数最多相差 ${slack}。`,
    takeBoth: (count) => `从两堆各取走 ${count} 颗`,
    losingPair: (alone, difference, pair, losing) =>
      `两堆相差 ${difference}。差为 ${difference}${alone ? " 的必败态" : "、值为 0 的数对"}只有 ${pair}，${losing ? "正是当前局面" : "而当前局面不是它"}。`,
    outOfReach: (alone, target) =>
      `每个数恰好出现在一个${alone ? "必败态" : "值为 0 的数对"}中，而当前局面不是其中之一。${target ? `走一步就能到达其中的 ${target}。` : "所以走一步就能到达其中一个。"}`,
    misere: "反常规则下，(0, 1) 和 (2, 2) 取代 (0, 0) 和 (1, 2) 成为必败态，其余必败态不变。",
    slackPair: (alone, pair, losing) =>
      `每个数恰好出现在一个${alone ? "必败态" : "值为 0 的数对"}中。含较小一堆的是 ${pair}，${losing ? "正是当前局面" : "而当前局面不是它"}。`,
  },
});

/**
 * A step's losing pair may lie further out than the position. No move leads there, so it would explain nothing.
 * @param {Step} step
 * @param {Setting} setting
 * @returns {string | undefined} What to say in that case.
 */
function beyondReach({ piece, losing_pair: pair }, { alone, steps }) {
  /** @type {bigint[]} */
  const heaps = piece.map(BigInt);
  const sorted = [...heaps].sort((a, b) => (a < b ? -1 : 1));
  if (sorted.every((heap, index) => heap >= BigInt(pair[index]))) return undefined;
  const { move } = (alone && steps.find(({ kind }) => kind === "move")) || {};
  const takes = (move?.move ?? move)?.takes;
  const target = takes && pieceText(heaps.map((heap, index) => String(heap - BigInt(takes[index]))));
  return words().outOfReach(alone, target);
}

/** @type {Drawer} */
function byDifference(step, _position, setting) {
  const { difference, losing_pair: pair, is_losing: losing, piece } = step;
  const text =
    beyondReach(step, setting) ??
    words().losingPair(setting.alone, brief(difference), pieceText(pair), losing);
  return ofWhole((setting.misere ? words().misere : "") + text, wythoffPicture(piece, 0, setting));
}

/** @type {GameModule} */
export const wythoff = {
  name: "wythoff",
  words,
  family: "heaps",
  icon: "M6 20h12M6.5 16.5L4 7l5 4 3-7 3 7 5-4-2.5 9.5z",
  ruleOf: ({ slack }) => (Number(slack) > 0 ? words().withSlack(brief(slack)) : undefined),
  start: { heaps: [9, 7] },
  random: () => ({ heaps: several(2, 4, 11) }),
  moveText: ({ takes }) =>
    takes[0] === takes[1] ? words().takeBoth(brief(takes[0])) : takeFromHeaps({ takes }),
  board: queenBoard,
  formulas: {
    wythoff: byDifference,
    misere_wythoff: byDifference,
    wythoff_slack: (step, _position, setting) =>
      ofWhole(
        beyondReach(step, setting) ??
          words().slackPair(setting.alone, pieceText(step.losing_pair), step.is_losing),
        Number(step.slack) <= MOST_DRAWN_SLACK && wythoffPicture(step.piece, step.slack, setting),
      ),
  },
  codecs: { slack: number, first: number, second: number },
  exploreStart: { to: 24 },
  written: {
    rules: ({ slack }) => ({
      rules: [
        "(a,b) -> (a-k,b) for k in 1..a",
        "(a,b) -> (a,b-k) for k in 1..b",
        Number(slack) > 0
          ? `(a,b) -> (a-i,b-j) for i in 1..a for j in max(1,i-${slack})..i+${slack}`
          : "(a,b) -> (a-k,b-k) for k in 1..min(a,b)",
      ],
    }),
    pieces: ({ heaps }) => [heaps],
  },
};
