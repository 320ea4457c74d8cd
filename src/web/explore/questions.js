// Two further questions about a finished table: the pattern that its values seem to follow, and how many
// positions of several heaps lose.

import { number } from "../input/codecs.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { Latest, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { hasDrafts } from "../lib/drafts.js";
import { brief, grouped, inFull } from "../lib/notation.js";
import { card, finding, toggle } from "../lib/widgets.js";

/** @import { Control } from "../input/field.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Fields } from "../lib/types.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Survey } from "./survey.js" */

/**
 * A small form whose answer goes as soon as its boxes change.
 * @param {Record<string, Control>} controls
 * @param {string} action
 * @param {(typed: Fields, signal: AbortSignal) => Promise<Child>} ask
 * @param {boolean} isLinked The link has asked what the boxes hold.
 * @param {AbortSignal} closed
 */
export function question(controls, action, ask, isLinked, closed) {
  const asking = new Latest();
  const answer = h("div", { class: "reply", role: "status" });
  const use = async (/** @type {Fields} */ typed) => fill(answer, await ask(typed, asking.begin()));
  const group = createGroup(controls);
  const { element, attempt } = createForm("question", group, use, h("button", {}, action));
  if (isLinked && !hasDrafts(element)) attempt(() => use(group.read()));
  element.addEventListener("input", () => {
    asking.cancel();
    fill(answer, null);
  });
  closed.addEventListener("abort", () => asking.cancel());
  const whole = h("div");
  fill(whole, [element, answer]);
  return whole;
}

/** @param {Fields} guess The answer of /guess. */
function patternLines({ modulus, cases }) {
  const multiple = modulus === 1 ? "q" : `${modulus}q`;
  return cases.map((/** @type {string} */ expression, /** @type {number} */ rest) => {
    const written = expression.replace(/\*/g, "").replace(/-/g, "−");
    return h("li", {}, `G(${multiple}${rest > 0 ? ` + ${rest}` : ""}) = ${written}`);
  });
}

/**
 * @param {Survey} survey
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export async function guessCard({ rules, to }, marks, closed) {
  const words = say.explore.guess;
  const request = { ...rules, max_heap: to };
  const guess = await post("guess", request, closed, { quiet: true });
  if (guess.status !== "apparent")
    return card(words.title, "guess", h("p", { class: "help" }, words.none(grouped(to))));

  /** @type {Parameters<typeof question>[2]} */
  async function valueAt({ at }, signal) {
    marks.change({ guess_at: at });
    const [value] = (await post("guess", { ...request, at: [at] }, signal)).values;
    return value === null ? words.noValueAt(brief(at)) : words.valueAt(brief(at), value);
  }
  const at = createField({
    name: "at",
    key: "guess.at",
    codec: number,
    label: words.at,
    value: marks.now.guess_at ?? "10^18",
  });
  return card(
    words.title,
    "guess",
    finding("apparent", words.warning, words.fits(grouped(guess.from), grouped(guess.checked_to))),
    h("ul", { class: "pattern" }, patternLines(guess)),
    question({ at }, words.action, valueAt, "guess_at" in marks.now, closed),
  );
}

/**
 * @param {Survey} survey
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function countCard({ rules, from, to }, marks, closed) {
  const words = say.explore.count;
  /** @type {Parameters<typeof question>[2]} */
  async function count(typed, signal) {
    marks.change(typed);
    const { losing, total } = await post("count", { ...rules, from, to, ...typed }, signal);
    return words.result(inFull(losing), inFull(total));
  }
  const { input, element } = toggle(words.unordered, () => {}, "count.unordered");
  input.checked = marks.now.ordered === false;
  const controls = {
    heap_count: createField({
      name: "heap_count",
      key: "count.heaps",
      codec: number,
      label: words.heaps,
      value: marks.now.heap_count ?? 3,
    }),
    ordered: { element, read: () => !input.checked, blame: () => false },
  };
  const scope = h("p", { class: "help" }, words.scope(grouped(from), grouped(to)));
  return card(
    words.title,
    "count",
    scope,
    question(controls, words.action, count, "heap_count" in marks.now, closed),
  );
}
