// One step of an explanation, from its data. A kind that is newer than the page keeps its English text.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { brief, pieceText } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { mexPicture } from "./mex.js";
import { componentName } from "./names.js";
import { terms } from "./terms.js";
import { xorPicture } from "./xor.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Position, Step } from "../lib/types.js" */

/**
 * @typedef {object} Telling
 * @property {string} text
 * @property {Child} [picture]
 * @property {string} [lang]
 * @property {boolean} [whole] The piece is all of its game's position, so only a sum needs to name it.
 */

/** @typedef {(step: Step, position: Position) => Telling | null} Drawer Null leaves the step out. */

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
function formula(step, position) {
  const own = moduleOf(position.game)?.formulas?.[step.formula];
  return (own ?? sharedFormulas[step.formula] ?? inEnglish)(step, position);
}

/** @type {(step: Step, position: Position) => Telling} */
function searched({ part, value, moves, ruled_out: ruledOut }, position) {
  if (value === null) return told(say.why.ruledOut(brief(ruledOut)));
  if (value === 0) return told(say.why.searchedZero);
  // The move to 0 is the winning one, which stays folded away.
  const witnesses = moves
    .slice(1)
    .map((/** @type {Fields} */ { move, value: after }) =>
      say.why.reaches(moveText(part === undefined ? move : move.move, position), after),
    );
  return told(say.why.searched(brief(value)), terms(witnesses, Number(value) - moves.length));
}

/** @param {Fields} region */
const regionText = ({ value, twin }) => (twin === null ? brief(value ?? "?") : say.why.twin);

/** @type {Drawer} */
function quotient(
  { order, period, checked_to: checkedTo, factors, factors_omitted: omitted, ...step },
  whole,
) {
  const elements = factors.map((/** @type {Fields} */ factor) =>
    say.why.hasElement(componentName(factor, whole), factor.element),
  );
  const reach = say.why.quotient(order, period === null ? checkedTo : null);
  return told(reach + say.why.product(step.product, step.is_losing), terms(elements, omitted));
}

/** @type {Record<string, Drawer>} */
const kinds = {
  formula,
  period: (step) => told(say.why.period(brief(step.preperiod), brief(step.period), brief(step.reduced))),
  mex: (step) => told(step.options.length > 0 ? say.why.mex : say.why.noOptions, mexPicture(step)),
  cycle: (step) =>
    told(say.why.cycle(step.exits.length > 0), terms(step.exits.map(brief), step.exits_omitted)),
  // A piece that the step names may be one of several.
  searched: (step, position) => ({ ...searched(step, position), whole: step.piece === undefined }),
  regions: (step) => ofWhole(say.why.regions, terms(step.regions.map(regionText), step.regions_omitted)),
  omitted: (step) => told(say.why.omitted(step.components)),
  quotient,
  search: (step) => told(say.why.search(step.cycles)),
  // One value needs no sum.
  xor: (step, position) =>
    step.rows.length < 2 && !step.rows_omitted ? null : told(say.why.xor, xorPicture(step, position)),
  // The panel shows these itself.
  verdict: () => null,
  move: () => null,
};

/**
 * Names the piece that a step is about and gives its value.
 * @param {Step} step
 * @param {Position} whole
 */
function subject({ kind, part, component, piece, value }, whole) {
  if (component === undefined) return null;
  return h(
    "p",
    { class: "subject" },
    h("span", {}, componentName({ part, component }, whole)),
    piece !== undefined && [" ", h("b", {}, pieceText(piece))],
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
 */
export function drawSteps(steps, whole) {
  const said = new Set();
  return steps.flatMap((step) => {
    const inSum = step.part !== undefined;
    const telling = (kinds[step.kind] ?? inEnglish)(step, inSum ? whole.parts[step.part] : whole);
    if (!telling) return [];
    const { text, picture, lang } = telling;
    const sentence = !said.has(text) && h("p", { lang }, text);
    said.add(text);
    return h("div", { class: "step" }, (inSum || !telling.whole) && subject(step, whole), sentence, picture);
  });
}
