// Subtraction games.

import { heapsBoard } from "../boards/heaps.js";
import { ruleBadge } from "../boards/parts.js";
import { keyword, lowerKeys } from "../boards/written.js";
import { json, keywords, numbers } from "../input/codecs.js";
import { narrow, readNumber, readNumbers } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief, few } from "../lib/notation.js";
import { takeFromHeap } from "../play/move-text.js";
import { between, several } from "../play/positions.js";
import { subtractionRules } from "./written-rules.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Fields, Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Subtraction",
    rule: "Take stones from one heap, but only a number that the set allows.",
    fields: {
      set: {
        label: "Allowed takes",
        help: "A list, a range such as 2..5, or powers such as 3^k.",
        presets: [
          { title: "1, 3, 4", texts: { set: "1, 3, 4" } },
          { title: "Powers of 2", texts: { set: "2^k" } },
          { title: "Squares", texts: { set: "squares" } },
          { title: "Primes", texts: { set: "primes" } },
          { title: "Fibonacci", texts: { set: "fibonacci" } },
        ],
      },
    },
    ruleOf: phrase((set) => `Take stones from one heap. The allowed takes are ${set}.`),
    takes: phrase((set) => `Allowed takes: ${set}`),
    powers: phrase((base) => `powers of ${base}`),
    /** @type {Record<string, string>} */
    sets: { fibonacci: "Fibonacci numbers", squares: "square numbers", primes: "prime numbers" },
    rangeValue: phrase(
      (min, max, remainder, value) =>
        `Dividing by ${min} + ${max} leaves ${remainder}. That divided by ${min}, rounded down, is its value: ${value}.`,
    ),
    powersValue: phrase(
      (base, modulus, remainder, value) =>
        `With powers of ${base}, values repeat every ${modulus}. The remainder here is ${remainder}, which has value ${value}.`,
    ),
  },
  zh: {
    title: "减法游戏",
    rule: "从一堆中取石子，取的颗数必须在给定的集合里。",
    fields: {
      set: {
        label: "可以取的颗数",
        help: "一列数，或范围（如 2..5），或幂（如 3^k）。",
        presets: [
          { title: "1, 3, 4", texts: { set: "1, 3, 4" } },
          { title: "2 的幂", texts: { set: "2^k" } },
          { title: "平方数", texts: { set: "平方数" } },
          { title: "质数", texts: { set: "质数" } },
          { title: "斐波那契数", texts: { set: "斐波那契数" } },
        ],
      },
    },
    ruleOf: (set) => `从一堆中取石子，可以取的颗数：${set}。`,
    takes: (set) => `可以取：${set}`,
    powers: (base) => `${base} 的幂`,
    sets: { fibonacci: "斐波那契数", squares: "平方数", primes: "质数" },
    rangeValue: (min, max, remainder, value) =>
      `除以 ${min} + ${max} 余 ${remainder}；再除以 ${min} 并向下取整，就得到它的值 ${value}。`,
    powersValue: (base, modulus, remainder, value) =>
      `每次取 ${base} 的幂时，SG 值以 ${modulus} 为周期。这里的余数是 ${remainder}，对应的值为 ${value}。`,
  },
});

const setName = keywords({
  squares: { en: ["square numbers"], zh: ["平方数"] },
  primes: { en: ["prime numbers"], zh: ["质数", "素数"] },
  fibonacci: { en: ["Fibonacci numbers"], zh: ["斐波那契数"] },
});

/** @type {Codec} */
const setCodec = {
  read(text) {
    const plain = narrow(text).trim();
    const range = /^([^\s,]+?)\s*(?:\.\.+|…+|[~–])\s*([^\s,.]\S*)$/.exec(plain);
    if (range) return { min: readNumber(range[1]), max: readNumber(range[2]) };
    const powers = /^(?:(\d+)\^[a-z]|powers of (\d+)|(\d+)\s*的幂)$/i.exec(plain);
    if (powers) return { powers_of: readNumber(powers[1] ?? powers[2] ?? powers[3]) };
    if (/^[\p{L}\s]+$/u.test(plain)) return setName.read(plain);
    return /^\{\s*"[a-z]/i.test(plain) ? json.read(plain) : readNumbers(plain);
  },
  write(value) {
    if (Array.isArray(value)) return value.length > 0 ? numbers.write(value) : "{}";
    if (typeof value !== "object") return setName.write(value);
    return value.powers_of ? `${value.powers_of}^k` : `${value.min}..${value.max}`;
  },
  doubt: numbers.doubt,
};

/** @param {Int[] | string | Fields} set */
function setText(set) {
  if (typeof set === "string") return words().sets[keyword(set)];
  if (Array.isArray(set)) return `{${few(set, brief).join(", ")}}`;
  const { powers_of: base, min, max } = lowerKeys(set);
  return base ? words().powers(brief(base)) : `${brief(min)}–${brief(max)}`;
}

/** @type {GameModule} */
export const subtraction = {
  name: "subtraction",
  words,
  family: "heaps",
  icon: `${ring(12, 12, 8.5)}M8 12h8`,
  ruleOf: ({ set }) => words().ruleOf(setText(set)),
  start: { set: [1, 3, 4], heaps: [6, 10] },
  random: () => ({ heaps: several(between(2, 3), 4, 10) }),
  moveText: takeFromHeap,
  board: (scene) => [ruleBadge(words().takes(setText(scene.position.set))), ...heapsBoard(scene)],
  components: "heaps",
  formulas: {
    range: (step) => ({
      text: words().rangeValue(brief(step.min), brief(step.max), brief(step.remainder), brief(step.value)),
    }),
    powers: (step) => ({
      text: words().powersValue(
        brief(step.base),
        brief(step.modulus),
        brief(step.remainder),
        brief(step.value),
      ),
    }),
  },
  codecs: { set: setCodec },
  exploreStart: { set: [2, 5, 7], to: 120 },
  written: { rules: subtractionRules },
};
