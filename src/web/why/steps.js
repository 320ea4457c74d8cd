// One step of an explanation, from its data. A kind that is newer than the page keeps its English text.

import { pastOfPart } from "../boards/index.js";
import { keyword } from "../boards/written.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { mexPicture } from "./mex.js";
import { componentName, holderOf, isEmptyHeap, pieceShown } from "./names.js";
import { regions, searched } from "./search.js";
import { terms } from "./terms.js";
import { xorPicture } from "./xor.js";

/** @import { Past } from "../boards/index.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Position, Step } from "../lib/types.js" */

/**
 * @typedef {object} Telling
 * @property {string} text
 * @property {Child} [picture]
 * @property {string} [lang]
 * @property {boolean} [whole] The piece is all of its game's position, so only a sum needs to name it.
 */

/**
 * @typedef {Past & { alone: boolean, misere: boolean }} Setting How the game that a step is about came to be, and
 *   whether it is `alone`. Beside other games, a step may speak of its value but not of who wins.
 */

/** @typedef {(step: Step, position: Position, setting: Setting) => Telling | null} Drawer Null leaves the step out. */

/**
 * @param {string} text
 * @param {Child} [picture]
 */
const told = (text, picture) => ({ text, picture });

/**
 * For a game whose position is one piece.
 * @param {string} text
 * @param {Child} [picture]
 */
export const ofWhole = (text, picture) => ({ text, picture, whole: true });

/** @type {Drawer} */
const inEnglish = (step) => ({ text: step.text, lang: "en" });

/** @type {Record<string, Drawer>} Those that a sum or several games may have, and so are no one game's. */
const sharedFormulas = {
  nim: () => null,
  misere_nim: (step) => told(say.why.misereNim(step.large_heaps, step.single_heaps)),
  ferguson: (step) => told(say.why.ferguson(step.large_heaps, step.single_heaps)),
};

/** @type {Drawer} */
function formula(step, position, setting) {
  const own = moduleOf(position.game)?.formulas?.[step.formula];
  return (own ?? sharedFormulas[step.formula] ?? inEnglish)(step, position, setting);
}

/** @type {Drawer} */
function period({ preperiod, period, reduced, proof, only }) {
  const ofWinners = only === "losing";
  const repeats = (ofWinners ? say.why.periodOfWinners : say.why.period)(
    brief(preperiod),
    brief(period),
    brief(reduced),
  );
  if (!proof) return told(repeats);
  const { settled_from: from, modulus, reach, states, window_end: end, shift } = proof;
  return told(say.why.proof(from, modulus, reach, states, end, end + shift, ofWinners) + repeats);
}

/** @type {Drawer} */
function quotient(
  { order, period, checked_to: checkedTo, factors, factors_omitted: omitted, ...step },
  whole,
) {
  const elements = factors
    .filter((/** @type {Fields} */ factor) => !isEmptyHeap(factor, whole))
    .map((/** @type {Fields} */ factor) => say.why.hasElement(componentName(factor, whole), factor.element));
  const reach = say.why.quotient(order, period === null ? checkedTo : null);
  return told(reach + say.why.product(step.product, step.is_losing), [
    terms(elements, omitted),
    h(
      "p",
      { class: "help" },
      say.why.losingElements([...step.losing, ...(step.losing_omitted ? ["…"] : [])]),
    ),
  ]);
}

/** @type {Record<string, Drawer>} */
const kinds = {
  formula,
  period,
  mex: (step) => told(step.options.length > 0 ? say.why.mex : say.why.noOptions, mexPicture(step)),
  cycle: (step) =>
    told(say.why.cycle(step.exits.length > 0), terms(step.exits.map(brief), step.exits_omitted)),
  searched,
  regions,
  omitted: (step) => told(say.why.omitted(step.components)),
  quotient,
  search: (step) => told(say.why.search(step.cycles)),
  xor(step, whole) {
    const rows = step.rows.filter((/** @type {Fields} */ row) => !isEmptyHeap(row, whole));
    // One value needs no sum.
    return rows.length < 2 && !step.rows_omitted
      ? null
      : told(say.why.xor, xorPicture({ ...step, rows }, whole));
  },
  // The panel shows these itself.
  verdict: () => null,
  move: () => null,
};

/**
 * Names the piece that a step is about and gives its value.
 * @param {Step} step
 * @param {Position} whole
 */
function subject(step, whole) {
  const { kind, component, value } = step;
  if (component === undefined) return null;
  const piece = pieceShown(step, whole);
  return h(
    "p",
    { class: "subject" },
    h("span", {}, componentName(step, whole)),
    piece !== null && [" ", h("b", {}, piece)],
    (value !== null || kind === "cycle") && [
      " ",
      h("span", { class: "worth" }, say.why.worth, " ", h("b", {}, brief(value ?? "∞"))),
    ],
  );
}

/**
 * A sentence that holds for several pieces is said once.
 * @param {Step[]} steps
 * @param {Position} whole
 * @param {Past} past
 */
export function drawSteps(steps, whole, past) {
  const said = new Set();
  return steps.flatMap((step) => {
    const inSum = step.part !== undefined;
    if (step.component !== undefined && isEmptyHeap(step, whole)) return [];
    const misere = Boolean(whole.misere) && keyword(whole.misere) !== "false";
    // A misère theorem is used only when all else is finished.
    const alone = !inSum || misere || whole.parts.length === 1;
    const setting = { ...(inSum ? pastOfPart(past, step.part) : past), alone, misere };
    const telling = (kinds[step.kind] ?? inEnglish)(step, holderOf(step, whole), setting);
    if (!telling) return [];
    const { text, picture, lang } = telling;
    const sentence = !said.has(text) && h("p", { lang }, text);
    said.add(text);
    return h("div", { class: "step" }, (inSum || !telling.whole) && subject(step, whole), sentence, picture);
  });
}
