// One heap explained by winning and losing alone, for a reader who has not met Grundy values.

import { say } from "../lang/index.js";
import { post } from "../lib/api.js";
import { fill, h, times } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";

/** @import { Answer, Position } from "../lib/types.js" */

/** @param {Position} position It has one small heap. */
export function outcomesStep({ heaps: [heap], ...rules }) {
  const row = h("ul", { class: "outcomes" });
  const positions = times(heap + 1, (size) => ({ heaps: [size] }));
  /** @type {(answer: Answer, size: number) => HTMLElement} */
  const entry = ({ verdict }, size) =>
    h("li", { class: [verdict, size === heap && "here"] }, h("b", {}, size), " ", say.why.outcomes[verdict]);
  post("batch", { ...rules, positions }, new AbortController().signal).then(
    ({ answers }) => fill(row, answers.map(entry)),
    failureOf, // The sentence alone still makes the point.
  );
  return h("div", { class: "step" }, h("p", {}, say.why.backward), row);
}
