// Values in binary columns, with their XOR underneath.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { brief, letter } from "../lib/notation.js";

/** @import { Fields, Int, Step } from "../lib/types.js" */

// Beyond this many columns, the weights do not fit above them.
const MOST_WEIGHTS = 8;

/** @param {Step} step */
export function xorTable(step) {
  /** @type {string[]} */
  const totals = [...step.total_bits];
  const dense = totals.length > MOST_WEIGHTS || step.low_bit > 0;
  const odd = (/** @type {number} */ column) => totals[column] === "1" && "odd";

  /** @type {(name: string, value: Int, bits: string) => HTMLElement} */
  const row = (name, value, bits) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, name), " ", String(value).length <= 10 && h("b", {}, value)),
      [...bits].map((bit, column) => h("td", { class: odd(column) }, h("span", { class: `bit${bit}` }, bit))),
    );

  const name = (/** @type {Fields} */ { part, component }) =>
    part === undefined ? letter(component) : say.board.part(part + 1);
  const weights = totals.map((_, column) =>
    h("th", { scope: "col", class: odd(column) }, 2 ** (totals.length - 1 - column)),
  );
  const table = h(
    "table",
    { class: ["xor", dense && "dense"] },
    !dense && h("thead", {}, h("tr", {}, h("td"), weights)),
    h(
      "tbody",
      {},
      step.rows.map((/** @type {Fields} */ each) => row(name(each), each.value, each.bits)),
      step.rows_omitted > 0 && row(say.why.others(step.rows_omitted), step.others, step.others_bits),
    ),
    h("tfoot", {}, row(say.why.xorName, step.total, step.total_bits)),
  );
  return [
    h("p", {}, say.why.xor),
    h("div", { class: "scroller", tabindex: dense ? 0 : null }, table),
    h("p", {}, step.high_bit === null ? say.why.balanced : say.why.unbalanced(brief(step.total))),
    step.low_bit > 0 && h("p", { class: "help" }, say.why.lowBits(step.low_bit)),
  ];
}
