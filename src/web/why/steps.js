// One step of an explanation, from its data. A kind that is newer than the page keeps its English text.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { brief, letter, pieceText } from "../lib/notation.js";
import { stepNumber } from "../play/move-text.js";
import { mexPicture } from "./mex.js";
import { wythoffPicture } from "./wythoff.js";
import { xorTable } from "./xor.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Int, Position, Step } from "../lib/types.js" */

/**
 * @param {string} text
 * @param {Child} [picture]
 */
const told = (text, picture) => [h("p", {}, text), picture ?? null].flat(2);

/**
 * @param {string[]} items
 * @param {Int} omitted
 */
const terms = (items, omitted) =>
  h(
    "ul",
    { class: "terms" },
    [...items, ...(omitted ? ["…"] : [])].map((item) => h("li", {}, item)),
  );

/** @typedef {(step: Step, position: Position) => Child} Drawer */

/** @type {Record<string, Drawer>} */
const formulas = {
  staircase: (step, position) =>
    told(
      say.why.staircase(brief(step.value)),
      terms(
        step.odd_steps.map((/** @type {Fields} */ odd) =>
          say.why.onStep(stepNumber(position, odd.step), brief(odd.stones)),
        ),
        step.odd_steps_omitted,
      ),
    ),
  split: (step) => told(say.why.split(brief(step.piece), brief(step.value))),
  wythoff: (step) =>
    told(
      say.why.wythoff(brief(step.difference), pieceText(step.losing_pair), step.is_losing),
      wythoffPicture(step.piece),
    ),
  range: (step) =>
    told(say.why.range(brief(step.min), brief(step.max), brief(step.remainder), brief(step.value))),
  powers: (step) =>
    told(say.why.powers(brief(step.base), brief(step.modulus), brief(step.remainder), brief(step.value))),
  lasker: (step) => told(say.why.lasker(step.remainder, brief(step.value))),
  zeckendorf: (step) =>
    told(
      say.why.zeckendorf(brief(step.max_take), step.is_losing),
      terms(step.terms.map(brief), step.terms_omitted),
    ),
  misere_nim: (step) => told(say.why.misereNim(step.large_heaps, step.single_heaps)),
};

/** @type {Drawer} */
const inEnglish = (step) => h("p", { lang: "en" }, step.text);

/** @type {Record<string, Drawer>} */
const kinds = {
  formula: (step, position) => (formulas[step.formula] ?? inEnglish)(step, position),
  period: (step) => told(say.why.period(brief(step.preperiod), brief(step.period), brief(step.reduced))),
  mex: mexPicture,
  cycle: (step) =>
    told(say.why.cycle(step.exits.length > 0), terms(step.exits.map(brief), step.exits_omitted)),
  omitted: (step) => told(say.why.omitted(step.components)),
  search: (step) => told(say.why.search(step.cycles)),
  xor: xorTable,
};

/**
 * The panel shows the verdict and the move itself; a Nim heap is its own value, and one value needs no sum.
 * @param {Step} step
 */
const addsNothing = ({ kind, formula, rows, rows_omitted }) =>
  ["verdict", "move"].includes(kind) ||
  formula === "nim" ||
  (kind === "xor" && rows.length < 2 && !rows_omitted);

/**
 * Names the piece that a step is about, unless it is the whole position.
 * @param {Step} step
 */
function subject({ part, component, piece, formula }) {
  if (piece === undefined || (part === undefined && ["wythoff", "zeckendorf"].includes(formula))) return null;
  const name = part === undefined ? letter(component) : say.board.part(part + 1);
  return h("p", { class: "subject" }, h("span", {}, name), " ", h("b", {}, pieceText(piece)));
}

/**
 * @param {Step} step
 * @param {Position} whole
 */
export function drawStep(step, whole) {
  if (addsNothing(step)) return null;
  const position = step.part === undefined ? whole : whole.parts[step.part];
  return h("div", { class: "step" }, subject(step), (kinds[step.kind] ?? inEnglish)(step, position));
}
