// Wythoff's game.

import { ruleBadge } from "../boards/parts.js";
import { queenBoard } from "../boards/queen.js";
import { number } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { brief, pieceText } from "../lib/notation.js";
import { takeFromHeaps } from "../play/move-text.js";
import { several } from "../play/positions.js";
import { wythoffPicture } from "../why/wythoff.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Wythoff",
    rule: "Take from one heap, or equally from both: a queen moving left, down or diagonally to the corner. A slack lets the two takes differ.",
    fields: {
      slack: { label: "Slack", help: "How far the takes from both heaps may differ. If empty: 0." },
    },
    mayDiffer: phrase((slack) => `Takes from both heaps may differ by up to ${slack}`),
    takeBoth: phrase((count) => `Take ${count} from both heaps`),
    losingPair: phrase(
      (difference, pair, losing) =>
        `The heaps differ by ${difference}. The one losing pair with that difference is ${pair}, ${losing ? "which is this one" : "and this is not it"}.`,
    ),
    misere:
      "Under misère play, (0, 1) and (2, 2) lose in the place of (0, 0) and (1, 2). The other losing pairs stay. ",
    slackPair: phrase(
      (pair, losing) =>
        `Each size of heap is in one losing pair. For the smaller heap that is ${pair}, ${losing ? "which is this one" : "and this is not it"}.`,
    ),
  },
  zh: {
    title: "威佐夫博弈",
    rule: "从一堆中任取，或从两堆中取同样多：相当于皇后向左、向下或斜着走向角落。设了容差，两堆所取的颗数就可以不同。",
    fields: {
      slack: { label: "容差", help: "同时从两堆取时，颗数最多相差多少。留空表示 0。" },
    },
    mayDiffer: (slack) => `同时从两堆取时，颗数最多相差 ${slack}`,
    takeBoth: (count) => `从两堆各取走 ${count} 颗`,
    losingPair: (difference, pair, losing) =>
      `两堆相差 ${difference}。差为 ${difference} 的必败态只有 ${pair}，${losing ? "正是当前局面" : "而当前局面不是它"}。`,
    misere: "反常规则下，(0, 1) 和 (2, 2) 取代 (0, 0) 和 (1, 2) 成为必败态，其余必败态不变。",
    slackPair: (pair, losing) =>
      `每个数恰好出现在一个必败态中。含较小一堆的是 ${pair}，${losing ? "正是当前局面" : "而当前局面不是它"}。`,
  },
});

/** @type {GameModule} */
export const wythoff = {
  name: "wythoff",
  words,
  icon: "M6 20h12M6.5 16.5L4 7l5 4 3-7 3 7 5-4-2.5 9.5z",
  start: { heaps: [9, 7] },
  random: () => ({ heaps: several(2, 4, 11) }),
  moveText: ({ takes }) =>
    takes[0] === takes[1] ? words().takeBoth(brief(takes[0])) : takeFromHeaps({ takes }),
  board(scene) {
    const { slack } = scene.position;
    return [Number(slack) > 0 && ruleBadge(words().mayDiffer(brief(slack))), queenBoard(scene)].flat();
  },
  formulas: {
    wythoff: (step) => ({
      text: words().losingPair(brief(step.difference), pieceText(step.losing_pair), step.is_losing),
      picture: wythoffPicture(step.piece),
      whole: true,
    }),
    misere_wythoff: (step) => ({
      text:
        words().misere +
        words().losingPair(brief(step.difference), pieceText(step.losing_pair), step.is_losing),
      whole: true,
    }),
    wythoff_slack: (step) => ({
      text: words().slackPair(pieceText(step.losing_pair), step.is_losing),
      whole: true,
    }),
  },
  codecs: { slack: number, first: number, second: number },
  exploreStart: { to: 24 },
};
