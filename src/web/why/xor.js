// Values in binary columns, with their XOR underneath.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { componentName } from "./names.js";
import { terms } from "./terms.js";

/** @import { Fields, Int, Position, Step } from "../lib/types.js" */

// Beyond this many columns, the weights do not fit above them.
const MOST_WEIGHTS = 8;
const MOST_ROWS = 10;

/** @typedef {{ name: string, value: Int, bits: string | string[] }} Row */

/** @type {(bit: string) => boolean} */
const isOne = (bit) => bit === "1";

/**
 * @param {Row[]} rows
 * @param {Row} foot
 * @param {(entry: string) => boolean} isOff Whether a column's entry in the foot marks it out.
 */
function binaryTable(rows, foot, isOff) {
  const totalBits = foot.bits;
  const dense = totalBits.length > MOST_WEIGHTS;
  const odd = (/** @type {number} */ column) => isOff(totalBits[column]) && "odd";
  const line = (/** @type {Row} */ { name, value, bits }, isOn = isOne) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("span", {}, name), " ", !dense && h("b", {}, value)),
      [...bits].map((bit, column) =>
        h("td", { class: odd(column) }, h("span", { class: isOn(bit) ? "bit1" : "bit0" }, bit)),
      ),
    );
  const weights = [...totalBits].map((_, column) =>
    h("th", { scope: "col", class: odd(column) }, 2 ** (totalBits.length - 1 - column)),
  );
  const table = h(
    "table",
    { class: ["xor", dense && "dense"] },
    !dense && h("thead", {}, h("tr", {}, h("td"), weights)),
    h(
      "tbody",
      {},
      rows.map((row) => line(row)),
    ),
    h("tfoot", {}, line(foot, isOff)),
  );
  return h("div", { class: "scroller", tabindex: totalBits.length > 5 ? 0 : null }, table);
}

/** @typedef {Omit<Row, "bits">} Term */

/** @type {(terms: Term[], width: number) => Row[]} */
const inBinary = (terms, width) =>
  terms.map((term) => ({ ...term, bits: Number(term.value).toString(2).padStart(width, "0") }));

/** @param {Term[]} terms */
const fitsTable = (terms) =>
  terms.length > 1 &&
  terms.length <= MOST_ROWS &&
  terms.every(({ value }) => Number(value) < 2 ** MOST_WEIGHTS);

/**
 * Values that XOR to `total`: in binary columns if they are few and small enough, and otherwise as a list.
 * @param {Term[]} named
 * @param {Int} omitted
 * @param {Int} total
 */
export function xorOf(named, omitted, total) {
  if (omitted || !fitsTable(named))
    return terms(
      named.map(({ name, value }) => `${name}: ${brief(value)}`),
      omitted,
    );
  const width = Math.max(...named.map(({ value }) => Number(value))).toString(2).length;
  const [foot] = inBinary([{ name: say.why.xorName, value: total }], width);
  return binaryTable(inBinary(named, width), foot, isOne);
}

/**
 * Binary columns with their counts of 1s, which should be multiples of `modulus`. Null if they do not fit.
 * @param {Term[]} named
 * @param {number[]} counts
 * @param {number} modulus
 */
export function columnCounts(named, counts, modulus) {
  if (!fitsTable(named)) return null;
  const foot = { name: say.why.ones, value: "", bits: counts.map(String) };
  return binaryTable(inBinary(named, counts.length), foot, (count) => Number(count) % modulus !== 0);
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
    binaryTable(rows, { name: say.why.xorName, value: step.total, bits: step.total_bits }, isOne),
    h("p", {}, step.high_bit === null ? say.why.balanced : say.why.unbalanced(brief(step.total))),
    step.low_bit > 0 && h("p", { class: "help" }, say.why.lowBits(step.low_bit)),
  ];
}
