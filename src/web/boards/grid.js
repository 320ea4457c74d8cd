// Square cells, in a rectangle or along a track.

import { h, times } from "../lib/dom.js";
import { fitted } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */

const LEAST_CELL = 24;
const MOST_NUMBERED = 14;

/**
 * A rectangle with its rows and columns numbered from 0.
 * @param {object} spec
 * @param {string} spec.className
 * @param {number} spec.columns
 * @param {number} spec.rows
 * @param {(row: number, column: number) => HTMLElement} spec.cell
 * @param {[string, string]} [spec.axes] The names of a graph's axes; its rows count upward.
 */
export function grid({ className, columns, rows, cell, axes }) {
  const every = Math.max(columns, rows) > MOST_NUMBERED ? 5 : 1;
  /** @type {(number: number | null, side: string) => HTMLElement} */
  const rank = (number, side) =>
    h("span", { class: side, "aria-hidden": true }, number !== null && number % every === 0 && number);
  const files = [rank(null, "file"), ...times(columns, (column) => rank(column, "file"))];
  const lines = times(rows, (row) => [rank(row, "rank"), ...times(columns, (column) => cell(row, column))]);
  const lattice = h(
    "div",
    { class: ["lattice", className], vars: { columns, rows }, "data-tab-group": true },
    axes && h("span", { class: "axis-name up", "aria-hidden": true }, `↑ ${axes[1]}`),
    axes ? [...lines.reverse(), files] : [files, ...lines],
    axes && h("span", { class: "axis-name", "aria-hidden": true }, `${axes[0]} →`),
  );
  return fitted(lattice, (columns + 1) * LEAST_CELL);
}

/**
 * Numbered places in a line, which wraps where the screen ends.
 * @param {string} className
 * @param {number} length
 * @param {(place: number) => Child} cell
 */
export const track = (className, length, cell) =>
  h(
    "div",
    { class: ["track", className], vars: { length }, "data-tab-group": true },
    times(length, (place) =>
      h("div", { class: "place" }, cell(place), h("span", { class: "file", "aria-hidden": true }, place)),
    ),
  );
