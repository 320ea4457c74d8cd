// Values in binary columns, with their XOR underneath.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { componentName } from "./names.js";

/** @import { Fields, Int, Position, Step } from "../lib/types.js" */

// Beyond this many columns, the weights do not fit above them.
const MOST_WEIGHTS = 8;

/** @typedef {{ name: string, value: Int, bits: string }} Row */

/**
 * @param {Row[]} rows
 * @param {Int} total
 * @param {string} totalBits
 */
function binaryTable(rows, total, totalBits) {
  const dense = totalBits.length > MOST_WEIGHTS;
  const odd = (/** @type {number} */ column) => totalBits[column] === "1" && "odd";
  const line = (/** @type {Row} */ { name, value, bits }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, name), " ", !dense && h("b", {}, value)),
      [...bits].map((bit, column) => h("td", { class: odd(column) }, h("span", { class: `bit${bit}` }, bit))),
    );
  const weights = [...totalBits].map((_, column) =>
    h("th", { scope: "col", class: odd(column) }, 2 ** (totalBits.length - 1 - column)),
  );
  const table = h(
    "table",
    { class: ["xor", dense && "dense"] },
    !dense && h("thead", {}, h("tr", {}, h("td"), weights)),
    h("tbody", {}, rows.map(line)),
    h("tfoot", {}, line({ name: say.why.xorName, value: total, bits: totalBits })),
  );
  return h("div", { class: "scroller", tabindex: totalBits.length > 5 ? 0 : null }, table);
}

/**
 * For small values that the server gives without their bits.
 * @param {Omit<Row, "bits">[]} rows
 * @param {Int} total
 */
export function smallXorTable(rows, total) {
  const width = Math.max(...rows.map(({ value }) => Number(value))).toString(2).length;
  const bits = (/** @type {Int} */ value) => Number(value).toString(2).padStart(width, "0");
  return binaryTable(
    rows.map((row) => ({ ...row, bits: bits(row.value) })),
    total,
    bits(total),
  );
}

/**
 * @param {Step} step
 * @param {Position} position
 */
export function xorPicture(step, position) {
  const rows = step.rows.map((/** @type {Fields} */ row) => ({ ...row, name: componentName(row, position) }));
  if (step.rows_omitted > 0)
    rows.push({ name: say.why.others(step.rows_omitted), value: step.others, bits: step.others_bits });
  return [
    binaryTable(rows, step.total, step.total_bits),
    h("p", {}, step.high_bit === null ? say.why.balanced : say.why.unbalanced(brief(step.total))),
    step.low_bit > 0 && h("p", { class: "help" }, say.why.lowBits(step.low_bit)),
  ];
}
