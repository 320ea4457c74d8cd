// Stones on steps that rise to the right.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { stepNumber } from "../play/move-text.js";
import { cairn, MOST_STONES } from "./cairn.js";
import { taking } from "./heaps.js";
import { drawnIndexes, numberCard, prompt, undrawnNote } from "./parts.js";

/** @import { Int } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_STEPS = 12;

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
    h("span", {}, number === 0 ? say.board.ground : say.board.step(number)),
  );

/** @param {Scene} scene */
function typedSteps(scene) {
  const { position } = scene;
  const cards = drawnIndexes(position.steps).map((step) => {
    const number = stepNumber(position, step);
    const size = position.steps[step];
    /** @type {Record<string, string>} */
    const boxes = size === 0 || number === 0 ? {} : { take: say.board.moveDown };
    return numberCard(scene, {
      name: say.board.step(number),
      size,
      boxes,
      move: (typed) => ({ step, ...typed }),
    });
  });
  return [h("div", { class: "shelf" }, cards), undrawnNote(position.steps)];
}

/** @param {Scene} scene */
export function staircaseBoard(scene) {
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
      { class: "stair", role: "group", "aria-label": say.board.step(number) },
      pile,
      riser(number, stones),
    );
  });
  return [h("div", { class: "scroller" }, h("div", { class: "stairs" }, stairs)), prompt(say.board.tapStep)];
}
