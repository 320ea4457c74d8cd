// A piece's options, filed under their values: the first empty slot is the mex.

import { say } from "../lang/index.js";
import { h, times } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { pieceWriter } from "./names.js";

/** @import { Fields, Int, Position, Step } from "../lib/types.js" */

const MOST_SLOTS = 16;

/**
 * The values to give a slot: all up to just past the mex where they fit, and those of the listed options.
 * @param {Step} step
 */
function slotsOf({ value, options, option_values: values }) {
  const counted = value !== null && Number(value) < MOST_SLOTS ? times(Number(value), (each) => each) : [];
  const listed = options.map((/** @type {Fields} */ option) => option.value);
  /** @type {(Int | null)[]} */
  const slots = [...new Set([...counted, ...listed, ...values.slice(0, MOST_SLOTS), value])];
  return slots.sort((a, b) => Number(a ?? Infinity) - Number(b ?? Infinity));
}

/**
 * @param {Step} step
 * @param {Position} position
 */
export function mexPicture(step, position) {
  /** @type {Fields[]} */
  const options = step.options;
  if (options.length === 0) return null;
  const slots = slotsOf(step).map((value) => {
    const leaves = new Set(
      options
        .filter((option) => option.value === value)
        .map((option) => option.leaves.map(pieceWriter(position)).join(" + ") || say.board.nothing),
    );
    const missing = value !== null && value === step.value;
    const contents = missing ? [say.why.mexName] : leaves.size > 0 ? [...leaves] : ["…"];
    return h(
      "li",
      { class: missing && "missing" },
      h("b", {}, value === null ? "∞" : brief(value)),
      contents.map((text) => [" ", h("span", {}, text)]),
    );
  });
  return [
    h("ul", { class: "mex" }, slots),
    step.options_omitted !== 0 && h("p", { class: "help" }, say.why.moreOptions(brief(step.options_omitted))),
  ];
}
