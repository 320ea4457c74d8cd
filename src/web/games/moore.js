// Moore's Nim.

import { number } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { brief } from "../lib/notation.js";
import { takeFromHeaps } from "../play/move-text.js";
import { between, several } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Moore’s Nim",
    rule: "Take any numbers of stones from up to k heaps at once.",
    fields: { k: { label: "Heaps in one move (k)", help: "At most this many. With 1, the game is Nim." } },
    asNormal: "With more than k heaps above 1, misère play goes as normal play does. ",
    columns: phrase(
      (modulus, balanced) =>
        `Write the heaps in binary, and count the 1s in each column. ${balanced ? `Every count is a multiple of ${modulus}, and no move keeps that so.` : `Some count is not a multiple of ${modulus}, and a move can make them all so.`}`,
    ),
    misere: phrase(
      (modulus, large, single) =>
        `Single stones lose when their number is 1 more than a multiple of ${modulus}. ${large > 0 ? "One move can cut the larger heaps so as to leave such a number." : `Here it is ${single}.`}`,
    ),
  },
  zh: {
    title: "摩尔尼姆",
    rule: "每次从至多 k 堆中取石子，各堆取多少不限。",
    fields: { k: { label: "每步最多取几堆（k）", help: "填 1 就是普通的尼姆。" } },
    asNormal: "多于 1 颗的堆超过 k 个时，反常规则下的走法与正常规则相同。",
    columns: (modulus, balanced) =>
      `把各堆写成二进制，逐列数 1 的个数。${balanced ? `每一列都是 ${modulus} 的倍数，而任何一步都会破坏这一点。` : `有的列不是 ${modulus} 的倍数，而走一步就能让每一列都是。`}`,
    misere: (modulus, large, single) =>
      `只剩单颗的堆时，堆数除以 ${modulus} 余 1 为必败态。${large > 0 ? "走一步就能削减较大的堆，留下这样的堆数。" : `现在有 ${single} 堆。`}`,
  },
});

/** @type {GameModule} */
export const moore = {
  name: "moore",
  words,
  icon: "M6 20v-7M12 20v-7M18 20V7M6 9V4M4 6l2-2 2 2M12 9V4M10 6l2-2 2 2",
  start: { k: 2, heaps: [2, 3, 4] },
  random: () => ({ heaps: several(between(3, 4), 1, 4) }),
  moveText: takeFromHeaps,
  formulas: {
    moore: (step, { misere }) =>
      ofWhole(
        (misere ? words().asNormal : "") + words().columns(brief(step.modulus), step.high_bit === null),
        terms(step.sums.map(brief), step.low_bit),
      ),
    misere_moore: (step) => ofWhole(words().misere(brief(step.modulus), step.large_heaps, step.single_heaps)),
  },
  codecs: { k: number },
};
