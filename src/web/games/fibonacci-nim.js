// Fibonacci Nim: one heap, and a limit that the last move sets.

import { MOST_STONES } from "../boards/cairn.js";
import { heapOfStones, shelf, taking } from "../boards/heaps.js";
import { numberCard, prompt, ruleBadge } from "../boards/parts.js";
import { number } from "../input/codecs.js";
import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { countable, toInt } from "../lib/exact.js";
import { brief, letter } from "../lib/notation.js";
import { between } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Fibonacci Nim",
    rule: "Take at most twice as many stones as your opponent just took.",
    withFactor: phrase((factor) => `Take at most ${factor} times as many stones as your opponent just took.`),
    fields: {
      factor: { label: "Factor", help: "A take may be this many times the last one. If empty: 2." },
      max_take: { label: "Largest first take", help: "If empty: all but one stone." },
    },
    axes: "The heap runs across, the largest allowed take up.",
    names: "Here a is the heap, and b the largest allowed take.",
    take: phrase((count) => `Take ${count}`),
    notAll: "Take any number, but not all",
    atMost: phrase((most) => `Take at most ${most}`),
    zeckendorf: "Write the heap as a sum of Fibonacci numbers, no two of them neighbours.",
    schwenk: "Write the heap as a sum of heaps that lose as openings, always using the largest that fits.",
    misere:
      "Under misère play, set the last stone aside and play as usual. Write the rest as a sum of heaps that lose as openings, always using the largest that fits.",
    lastStone: "Only the last stone is left, and whoever takes it loses.",
    empty: "The heap is empty, so its value is 0.",
    smallest: phrase(
      (sum, most, losing) =>
        `${sum} Taking the smallest wins, and a limit of ${most} ${losing ? "does not allow" : "allows"} that.`,
    ),
    smallestInSum: phrase(
      (sum, most, losing) =>
        `${sum} The value is 0 just when the smallest is over the limit. Here the limit is ${most}, so the value is ${losing ? "0" : "not 0"}.`,
    ),
  },
  zh: {
    title: "斐波那契博弈",
    rule: "每次取的石子数不能超过对手上一次的两倍。",
    withFactor: (factor) => `每次取的石子数不能超过对手上一次的 ${factor} 倍。`,
    fields: {
      factor: { label: "倍数", help: "每次最多取上一次的多少倍。留空表示 2。" },
      max_take: { label: "第一步最多取", help: "留空表示不能一次取完。" },
    },
    axes: "横轴是石子数，纵轴是最多可取的颗数。",
    names: "这里 a 是石子数，b 是最多可取的颗数。",
    take: (count) => `取走 ${count} 颗`,
    notAll: "可以任意取，但不能取完",
    atMost: (most) => `最多取 ${most} 颗`,
    zeckendorf: "把石子数写成互不相邻的斐波那契数之和。",
    schwenk: "把石子数写成若干个开局必败的数之和，每次都选尽可能大的。",
    misere:
      "反常规则下，把最后一颗放在一边，照正常规则来走。把其余的石子数写成若干个开局必败的数之和，每次都选尽可能大的。",
    lastStone: "只剩最后一颗，谁取走它谁就输。",
    empty: "石子已经取光，所以值为 0。",
    smallestInSum: (sum, most, losing) =>
      `${sum}当且仅当最小的一项超过上限时，值为 0。现在最多取 ${most} 颗，所以值${losing ? "为" : "不为"} 0。`,
    smallest: (sum, most, losing) =>
      `${sum}取走最小的一项就能获胜，而现在最多取 ${most} 颗，${losing ? "做不到" : "可以做到"}。`,
  },
});

/** @param {Scene} scene */
function board(scene) {
  const { position, last } = scene;
  const name = say.board.heap(letter(0));
  const stones = countable(position.heap, MOST_STONES);
  const allowed = position.max_take ?? null;
  const limit = ruleBadge(allowed === null ? words().notAll : words().atMost(brief(allowed)));
  if (stones === null || !scene.covers(0)) {
    return [
      limit,
      numberCard(scene, {
        name,
        size: position.heap,
        boxes: { take: say.board.take },
        move: (typed) => typed,
      }),
    ];
  }
  const handle = taking(scene, scene.options, stones);
  const heap = heapOfStones(scene, 0, { stones, taken: Number(last?.take ?? 0), handle });
  return [limit, shelf([scene.start.heap], heap), prompt(say.board.tapStone)];
}

/** @type {(sum: "zeckendorf" | "schwenk" | "misere") => Drawer} */
const asSum =
  (sum) =>
  (step, _position, { alone, misere }) => {
    if (step.terms.length === 0) return ofWhole(misere ? words().lastStone : words().empty);
    return ofWhole(
      words()[alone ? "smallest" : "smallestInSum"](words()[sum], brief(step.max_take), step.is_losing),
      terms(step.terms.map(brief), step.terms_omitted, "added"),
    );
  };

/** @type {GameModule} */
export const fibonacciNim = {
  name: "fibonacci-nim",
  words,
  family: "heaps",
  icon: "M3 19A13 13 0 0 1 15 6a6.5 7 0 0 1 6 7 5 5 0 0 1-5 5 3 3 0 0 1-3-3 2 2 0 0 1 2.5-2",
  ruleOf: ({ factor }) => (Number(factor ?? 2) === 2 ? undefined : words().withFactor(brief(factor))),
  start: { heap: 20 },
  random: () => ({ heap: between(10, 30), max_take: null }),
  moveText: ({ take }) => words().take(brief(take)),
  board,
  formulas: {
    zeckendorf: asSum("zeckendorf"),
    schwenk: asSum("schwenk"),
    misere_fibonacci: asSum("misere"),
  },
  codecs: { factor: number, max_take: number },
  exploreStart: { to: 24 },
  alone: ([heap, most]) => ({ heap, max_take: most }),
  written: {
    rules: ({ factor }) => ({ rules: [`(n,most) -> (n-k,${factor ?? 2}*k) for k in 1..min(n,most)`] }),
    pieces: ({ heap, max_take: most }) => [[heap, most ?? (Number(heap) > 0 ? toInt(BigInt(heap) - 1n) : 0)]],
  },
};
