// Staircase Nim, as stones on steps that rise to the right.

import { cairn, MOST_STONES, stacksFor } from "../boards/cairn.js";
import { taking } from "../boards/heaps.js";
import { drawnIndexes, fitted, numberCard, prompt, undrawnNote } from "../boards/parts.js";
import { number, numbers } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { brief } from "../lib/notation.js";
import { several } from "../play/positions.js";
import { xorOf } from "../why/xor.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Fields, Int, Position, Step } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const MOST_STEPS = 12;
const LEAST_STACK = 40;

const words = translated({
  en: {
    title: "Staircase",
    rule: "Move any stones from one step to the step below.",
    fields: {
      steps: { label: "Stones on each step", help: "From the lowest step up." },
      first_step: { label: "Number of the lowest step", help: "1, or 0 if it is the ground. If empty: 1." },
    },
    down: phrase((count, step) => `Move ${count} down from step ${step}`),
    step: phrase((number) => `Step ${number}`),
    ground: "Ground",
    moveDown: "Move down",
    tapStep: "Pick a stone to move that many one step down.",
    oddSteps: "Only the odd steps count: they play like Nim heaps.",
  },
  zh: {
    title: "阶梯博弈",
    rule: "把某一级台阶上的若干石子移到下一级。",
    fields: {
      steps: { label: "各级台阶上的石子数", help: "从最低一级写起。" },
      first_step: { label: "最低一级的编号", help: "填 1；若它就是地面则填 0。留空为 1。" },
    },
    down: (count, step) => `从第 ${step} 级下移 ${count} 颗`,
    step: (number) => `第 ${number} 级`,
    ground: "地面",
    moveDown: "下移",
    tapStep: "点一颗石子，写着几就下移几颗。",
    oddSteps: "只有奇数级台阶起作用，它们相当于尼姆游戏的各堆。",
  },
});

/**
 * The number of a staircase's step, counted from the ground.
 * @param {Position} position
 * @param {number} index
 */
const stepNumber = (position, index) => index + Number(position.first_step ?? 1);

/**
 * @param {number} number
 * @param {number} stones
 */
const riser = (number, stones) =>
  h(
    "p",
    { class: ["riser", number % 2 === 1 && "odd"], vars: { step: number } },
    h("b", {}, stones),
    " ",
    h("span", {}, number === 0 ? words().ground : words().step(number)),
  );

/** @param {Scene} scene */
function typedSteps(scene) {
  const { position } = scene;
  const skipsEmpty = position.steps.length > MOST_STEPS;
  const cards = drawnIndexes(position.steps, skipsEmpty).map((step) => {
    const number = stepNumber(position, step);
    const size = position.steps[step];
    /** @type {Record<string, string>} */
    const boxes = size === 0 || number === 0 ? {} : { take: words().moveDown };
    return numberCard(scene, {
      name: words().step(number),
      size,
      boxes,
      move: (typed) => ({ step, ...typed }),
    });
  });
  return [h("div", { class: "shelf" }, cards), undrawnNote(position.steps, skipsEmpty)];
}

/** @param {Scene} scene */
function board(scene) {
  const { position, last } = scene;
  /** @type {Int[]} */
  const steps = position.steps;
  const fits = steps.length <= MOST_STEPS && steps.every((size) => countable(size, MOST_STONES) !== null);
  if (!fits || !scene.covers(0)) return typedSteps(scene);

  const stairs = steps.map((size, step) => {
    const stones = Number(size);
    const number = stepNumber(position, step);
    const handle = taking(
      scene,
      scene.options.filter(({ move }) => move.step === step),
      stones,
    );
    const pile = cairn({
      key: `${scene.key}${step}`,
      stones,
      taken: last?.step === step ? last.take : 0,
      handle,
    });
    return h(
      "div",
      { class: "stair", role: "group", "aria-label": words().step(number) },
      pile,
      riser(number, stones),
    );
  });
  const stacks = steps.reduce((/** @type {number} */ sum, size) => sum + stacksFor(Number(size)), 0);
  return [fitted(h("div", { class: "stairs" }, stairs), stacks * LEAST_STACK), prompt(words().tapStep)];
}

/**
 * @param {Step} step
 * @param {Position} position
 */
function oddSteps({ odd_steps: steps, odd_steps_omitted: omitted, value }, position) {
  /** @type {{ name: string, value: Int }[]} */
  const rows = steps.map((/** @type {Fields} */ odd) => ({
    name: words().step(stepNumber(position, odd.step)),
    value: odd.stones,
  }));
  return xorOf(rows, omitted, value);
}

/** @type {GameModule} */
export const staircase = {
  name: "staircase",
  words,
  family: "coins",
  icon: "M3 20h5v-5h5v-5h5V5h3",
  start: { steps: [2, 4, 1, 3, 5] },
  random: () => ({ steps: several(5, 1, 5) }),
  moveText: ({ step, take }, position) => words().down(brief(take), stepNumber(position, step)),
  board,
  formulas: {
    staircase: (step, position) => ({
      text: words().oddSteps,
      picture: oddSteps(step, position),
      whole: true,
    }),
  },
  codecs: { steps: numbers, first_step: number },
  written: {
    rules: ({ first_step: first }) => ({
      rules: [
        ...(Number(first ?? 1) === 0 ? [] : ["(a, ...r) -> (a-k, ...r) for k in 1..a"]),
        "(...l, a, b, ...r) -> (...l, a+k, b-k, ...r) for k in 1..b",
      ],
    }),
    pieces: ({ steps }) => [steps],
  },
};
