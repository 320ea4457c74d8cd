// Moore's Nim.

import { MOST_STONES } from "../boards/cairn.js";
import { heapOfStones, shelf } from "../boards/heaps.js";
import { numberCard, prompt } from "../boards/parts.js";
import { severalTaps } from "../boards/taps.js";
import { number } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { brief, few, letter } from "../lib/notation.js";
import { takeFromHeap, takeFromHeaps } from "../play/move-text.js";
import { between, several } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";
import { columnCounts } from "../why/xor.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const MOST_HEAPS = 12;

const words = translated({
  en: {
    title: "Moore’s Nim",
    rule: "Take any numbers of stones from up to k heaps at once.",
    fields: { k: { label: "Heaps in one move (k)", help: "At most this many. With 1, the game is Nim." } },
    ruleOf: phrase(
      (k) => `Take stones from at least one heap and at most ${k}, as many as you like from each.`,
    ),
    heaps: "Heaps",
    takes: "Take from each, with 0 for none",
    tapStones: "Pick a stone in each heap that you take from.",
    tapMore: "Pick a stone in another heap, or make the move:",
    asNormal: "With more than k heaps above 1, misère play goes as normal play does. ",
    columns: phrase(
      (modulus, balanced) =>
        `Write the heaps in binary, and count the 1s in each column. ${balanced ? `Every count is a multiple of ${modulus}, and no move keeps that so.` : `Some count is not a multiple of ${modulus}, and a move can make them all so.`}`,
    ),
    byFormula: phrase(
      (m, u, y, z, below) =>
        ` With k + 1 heaps a formula gives the value. The least heap is m = ${m} and the total u = ${u}, so y = u − (k + 1)m = ${y} and z = y(y + 1)/2 + 1 = ${z}. ${below ? "As m is below z, the value is u." : "As m is at least z, the value is z − 1 + (m − z) mod (y + 1)."}`,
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
    ruleOf: (k) => `每次从至少 1 堆、至多 ${k} 堆中取石子，各堆取多少不限。`,
    heaps: "各堆",
    takes: "从各堆取走（不取则填 0）",
    tapStones: "要从哪几堆取，就在每一堆里点一颗石子。",
    tapMore: "再点另一堆的石子，或者走这一步：",
    asNormal: "多于 1 颗的堆超过 k 个时，反常规则下的走法与正常规则相同。",
    columns: (modulus, balanced) =>
      `把各堆写成二进制，逐列数 1 的个数。${balanced ? `每一列都是 ${modulus} 的倍数，而任何一步都会破坏这一点。` : `有的列不是 ${modulus} 的倍数，而走一步就能让每一列都是。`}`,
    byFormula: (m, u, y, z, below) =>
      `恰有 k + 1 堆时，SG 值有公式。最小的一堆 m = ${m}，总数 u = ${u}，于是 y = u − (k + 1)m = ${y}，z = y(y + 1)/2 + 1 = ${z}。${below ? "m 小于 z，所以值为 u。" : "m 不小于 z，所以值为 z − 1 加上 m − z 除以 y + 1 的余数。"}`,
    misere: (modulus, large, single) =>
      `只剩单颗的堆时，堆数除以 ${modulus} 余 1 为必败态。${large > 0 ? "走一步就能削减较大的堆，留下这样的堆数。" : `现在有 ${single} 堆。`}`,
  },
});

/**
 * A part of a move is a heap and the take from it, as one number.
 * @param {number} heap
 * @param {number} take
 */
const share = (heap, take) => take * MOST_HEAPS + heap;

/** @param {Scene} scene */
function board(scene) {
  const { position, last } = scene;
  /** @type {number[]} */
  const heaps = position.heaps.map(Number);
  if (heaps.length > MOST_HEAPS || heaps.some((stones) => stones > MOST_STONES)) {
    const size = few(position.heaps, brief).join(", ");
    return numberCard(scene, {
      name: words().heaps,
      size,
      boxes: { takes: words().takes },
      move: (typed) => typed,
    });
  }
  /** @type {(a: number, b: number) => boolean} */
  const rivals = (a, b) => a % MOST_HEAPS === b % MOST_HEAPS;
  const taps = severalTaps(scene, {
    partsOf: ({ takes }) =>
      [...heaps.keys()].filter((heap) => takes[heap]).map((heap) => share(heap, takes[heap])),
    moveOf: (parts) => ({
      takes: heaps.map((_, heap) => Math.floor((parts.find((part) => rivals(part, heap)) ?? 0) / MOST_HEAPS)),
    }),
    rivals,
  });
  const piles = heaps.map((stones, heap) => {
    const full = taps.picked.filter((part) => !rivals(part, heap)).length >= Number(position.k);
    /** @param {number} level */
    function handle(level) {
      const take = stones - level;
      const tap = full ? null : taps.at(share(heap, take));
      return tap ? { ...tap, label: takeFromHeap({ heap, take }), count: take } : undefined;
    }
    return heapOfStones(scene, heap, { stones, taken: Number(last?.takes[heap] ?? 0), handle });
  });
  return [
    h("div", { class: "lifting" }, shelf(scene.start.heaps, piles)),
    scene.selection ? taps.endings(words().tapMore) : prompt(words().tapStones),
  ];
}

/** @param {Int[]} heaps */
const lettered = (heaps) => heaps.map((value, heap) => ({ name: letter(heap), value }));

/** @param {Record<string, Int>} valueTerms */
const valueText = ({ least, total, excess, threshold }) =>
  words().byFormula(
    brief(least),
    brief(total),
    brief(excess),
    brief(threshold),
    BigInt(least) < BigInt(threshold),
  );

/** @type {GameModule} */
export const moore = {
  name: "moore",
  words,
  family: "heaps",
  icon: "M6 20v-7M12 20v-7M18 20V7M6 9V4M4 6l2-2 2 2M12 9V4M10 6l2-2 2 2",
  ruleOf: ({ k }) => words().ruleOf(brief(k)),
  start: { k: 2, heaps: [3, 5, 6] },
  random: () => ({ heaps: several(between(3, 4), 1, 4) }),
  moveText: takeFromHeaps,
  board,
  formulas: {
    moore: (step, { heaps }, { misere }) =>
      ofWhole(
        (misere ? words().asNormal : "") +
          words().columns(brief(step.modulus), step.high_bit === null) +
          (step.value_terms ? valueText(step.value_terms) : ""),
        columnCounts(lettered(heaps), step.sums, Number(step.modulus)) ??
          terms(step.sums.map(brief), step.low_bit),
      ),
    misere_moore: (step) => ofWhole(words().misere(brief(step.modulus), step.large_heaps, step.single_heaps)),
  },
  codecs: { k: number },
  written: {
    rules: ({ k }) => ({
      rules: [
        `(...h) -> (...g) for g in each(0..x for x in h) let moved = sum(g[i] < h[i] for i in 0..len(h)-1) if moved >= 1 && moved <= ${k}`,
      ],
    }),
    pieces: ({ heaps }) => [heaps],
  },
};
