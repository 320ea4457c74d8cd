// One step of an explanation, from its data. A kind that is newer than the page keeps its English text.

import { pastOfPart } from "../boards/index.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { brief, unbroken } from "../lib/notation.js";
import { mexPicture } from "./mex.js";
import { componentName, holderOf, isEmptyHeap, pieceShown, realOmitted } from "./names.js";
import { regions, searched } from "./search.js";
import { terms } from "./terms.js";
import { xorOf, xorPicture } from "./xor.js";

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
 * @typedef {Past & { alone: boolean, misere: boolean, steps: Step[] }} Setting How the game that a step is about
 *   came to be, whether it is `alone`, and all the steps. Beside other games, a step may speak of its value but not
 *   of who wins.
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

/** @param {Step[]} steps With an XOR, that shows the values of Nim heaps. */
const hasXor = (steps) => steps.some(({ kind }) => kind === "xor");

/** @type {Record<string, Drawer>} Those that a sum or several games may have, and so are no one game's. */
const sharedFormulas = {
  nim: (_step, _position, { steps }) => (hasXor(steps) ? null : told(say.why.nim)),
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
    terms(elements, realOmitted(omitted, factors, whole)),
    h(
      "p",
      { class: "help" },
      say.why.losingElements([...step.losing, ...(step.losing_omitted ? ["…"] : [])]),
    ),
  ]);
}

/** @type {Drawer} */
function omitted({ components }, whole, { steps }) {
  const unsaid = (/** @type {number | undefined} */ part) =>
    hasXor(steps) && steps.some((step) => step.part === part && step.formula === "nim");
  const count = realOmitted(components, steps, whole, (part) => !unsaid(part));
  return count > 0 ? told(say.why.omitted(count)) : null;
}

/** @type {Drawer} Beside a piece that has no finite value, it matters what the others add up to. */
function finiteRest({ because }, whole, { steps }) {
  if (!["exit", "endless", "outcome"].includes(because)) return null;
  const left = steps.find(({ kind }) => kind === "omitted")?.components ?? 0;
  const valued = steps.filter(
    (step) => step.component !== undefined && (step.value ?? null) !== null && !isEmptyHeap(step, whole),
  );
  const byPiece = new Map(valued.map((step) => [`${step.part}.${step.component}`, step]));
  if (byPiece.size < 2 || realOmitted(left, steps, whole) > 0) return null;
  const named = [...byPiece.values()].map((step) => ({
    name: componentName(step, whole),
    value: step.value,
  }));
  const total = String(named.reduce((sum, { value }) => sum ^ BigInt(value), 0n));
  return told(say.why.finiteRest(brief(total)), xorOf(named, 0, total));
}

/** @type {Record<string, Drawer>} */
const kinds = {
  formula,
  period,
  mex: (step, position) =>
    told(step.options.length > 0 ? say.why.mex : say.why.noOptions, mexPicture(step, position)),
  cycle: (step) =>
    told(say.why.cycle(step.exits.length > 0), terms(step.exits.map(brief), step.exits_omitted)),
  searched,
  regions,
  omitted,
  quotient,
  search: (step) => told(say.why.search(step.cycles)),
  xor(step, whole) {
    const rows = step.rows.filter((/** @type {Fields} */ row) => !isEmptyHeap(row, whole));
    const more = realOmitted(step.rows_omitted, step.rows, whole);
    // One value needs no sum.
    return rows.length + more < 2
      ? null
      : told(say.why.xor, xorPicture({ ...step, rows, rows_omitted: more }, whole));
  },
  // The panel shows these itself; but the verdict may rest on a sum that no step has.
  verdict: finiteRest,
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
    const misere = whole.misere === true;
    // A misère theorem is used only when all else is finished.
    const alone = !inSum || misere || whole.parts.length === 1;
    const setting = { ...(inSum ? pastOfPart(past, step.part) : past), alone, misere, steps };
    const telling = (kinds[step.kind] ?? inEnglish)(step, holderOf(step, whole), setting);
    if (!telling) return [];
    const { text, picture, lang } = telling;
    const sentence = !said.has(text) && h("p", { lang }, unbroken(text));
    said.add(text);
    return h("div", { class: "step" }, (inSum || !telling.whole) && subject(step, whole), sentence, picture);
  });
}
