// One entry of a survey, in words and as a cell of a table.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { css, inkOn, shade } from "./shades.js";
import { UNKNOWN } from "./survey.js";

/** @import { Survey } from "./survey.js" */

/**
 * @param {Survey} survey
 * @param {number} value
 */
export const shortText = ({ misere }, value) =>
  value === UNKNOWN ? "?" : misere ? say.explore.outcomeLetters[value] : String(value);

/**
 * Empty if it has not been fetched.
 * @param {Survey} survey
 * @param {number[]} place A heap, or a pair.
 */
export function entryText(survey, place) {
  const value = survey.valueAt(place[0], place[1]);
  if (value === undefined) return "";
  const numbers = place.join(", ");
  if (!survey.misere) return `G(${numbers}) = ${shortText(survey, value)}`;
  return say.explore.outcomeOf(place.length > 1 ? `(${numbers})` : numbers, value === 0);
}

/**
 * @param {Survey} survey
 * @param {number[]} place
 * @param {number} largest The value that is darkest.
 * @param {{ exception?: boolean, chosen?: boolean }} [marks]
 */
export function cell(survey, place, largest, { exception = false, chosen = false } = {}) {
  const value = survey.valueAt(place[0], place[1]);
  const marked = { class: chosen && "chosen", "aria-current": chosen || null };
  if (value === undefined || value === UNKNOWN) return h("td", marked, value && shortText(survey, value));
  const colour = shade(value, largest);
  const attributes = {
    ...marked,
    class: [marked.class, value === 0 && "zero", exception && "exception"],
    vars: { fill: css(colour), text: inkOn(colour) },
    title: entryText(survey, place),
  };
  return h("td", attributes, shortText(survey, value), exception && "*");
}
