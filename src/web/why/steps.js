// One step of an explanation, from its data. A kind that is newer than the page keeps its English text.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { brief, pieceText } from "../lib/notation.js";
import { stepNumber } from "../play/move-text.js";
import { mexPicture } from "./mex.js";
import { componentName } from "./names.js";
import { wythoffPicture } from "./wythoff.js";
import { smallXorTable, xorPicture } from "./xor.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Int, Position, Step } from "../lib/types.js" */

/**
 * @param {string} text
 * @param {Child} [picture]
 */
const told = (text, picture) => ({ text, picture });

/**
 * @param {string[]} items
 * @param {Int} omitted
 * @param {string} [className]
 */
const terms = (items, omitted, className) =>
  h(
    "ul",
    { class: ["terms", className] },
    [...items, ...(omitted ? ["…"] : [])].map((item) => h("li", {}, item)),
  );

/** @typedef {(step: Step, position: Position) => { text: string, picture?: Child, lang?: string }} Drawer */

/**
 * In binary columns if they are few and small enough, like the Nim heaps that they stand for.
 * @param {Step} step
 * @param {Position} position
 */
function oddSteps({ odd_steps: steps, odd_steps_omitted: omitted, value }, position) {
  /** @type {{ name: string, value: Int }[]} */
  const rows = steps.map((/** @type {Fields} */ odd) => ({
    name: say.board.step(stepNumber(position, odd.step)),
    value: odd.stones,
  }));
  if (!omitted && rows.length > 1 && rows.every((row) => Number(row.value) < 256))
    return smallXorTable(rows, value);
  return terms(
    rows.map((row) => `${row.name}: ${brief(row.value)}`),
    omitted,
  );
}

/** @type {Record<string, Drawer>} */
const formulas = {
  staircase: (step, position) => told(say.why.staircase, oddSteps(step, position)),
  split: () => told(say.why.split),
  wythoff: (step) =>
    told(
      say.why.wythoff(brief(step.difference), pieceText(step.losing_pair), step.is_losing),
      wythoffPicture(step.piece),
    ),
  range: (step) =>
    told(say.why.range(brief(step.min), brief(step.max), brief(step.remainder), brief(step.value))),
  powers: (step) =>
    told(say.why.powers(brief(step.base), brief(step.modulus), brief(step.remainder), brief(step.value))),
  lasker: () => told(say.why.lasker),
  zeckendorf: (step) =>
    told(
      say.why.zeckendorf(brief(step.max_take), step.is_losing),
      terms(step.terms.map(brief), step.terms_omitted, "added"),
    ),
  misere_nim: (step) => told(say.why.misereNim(step.large_heaps, step.single_heaps)),
};

/** @type {Drawer} */
const inEnglish = (step) => ({ text: step.text, lang: "en" });

/** @type {Record<string, Drawer>} */
const kinds = {
  formula: (step, position) => (formulas[step.formula] ?? inEnglish)(step, position),
  period: (step) => told(say.why.period(brief(step.preperiod), brief(step.period), brief(step.reduced))),
  mex: (step) => told(step.options.length > 0 ? say.why.mex : say.why.noOptions, mexPicture(step)),
  cycle: (step) =>
    told(say.why.cycle(step.exits.length > 0), terms(step.exits.map(brief), step.exits_omitted)),
  omitted: (step) => told(say.why.omitted(step.components)),
  search: (step) => told(say.why.search(step.cycles)),
  xor: (step, position) => told(say.why.xor, xorPicture(step, position)),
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
 * Names the piece that a step is about and gives its value, unless it is the whole position.
 * @param {Step} step
 * @param {Position} whole
 */
function subject({ kind, part, component, piece, formula, value }, whole) {
  if (component === undefined) return null;
  if (part === undefined && ["staircase", "wythoff", "zeckendorf"].includes(formula)) return null;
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
  return steps
    .filter((step) => !addsNothing(step))
    .map((step) => {
      const position = step.part === undefined ? whole : whole.parts[step.part];
      const { text, picture, lang } = (kinds[step.kind] ?? inEnglish)(step, position);
      const sentence = !said.has(text) && h("p", { lang }, text);
      said.add(text);
      return h("div", { class: "step" }, subject(step, whole), sentence, picture);
    });
}
