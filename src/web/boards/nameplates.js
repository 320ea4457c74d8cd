// A node's name, and the room that it needs. A long one stretches its node, and the drawing spreads to suit.

import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";

export const NODE_RADIUS = 25;

// In the sheet's units, of the fixed-width type that graph.css gives a long name.
const COLUMN = 8.7;
const LINE = 17;
const PADDING = { x: 11, y: 6 };
const MOST_SHORT = 3;

/** @param {string} line East Asian characters and emoji are twice as wide. */
const columnsOf = (line) => [...line].reduce((sum, character) => sum + (character >= "\u1100" ? 2 : 1), 0);

/** @param {string} name */
const linesOf = (name) => brief(name).match(/\S.{0,19}(?=\s|$)|\S{20}/gu) ?? [];

/** @param {string} name */
const isLong = (name) => columnsOf(name) > MOST_SHORT;

/**
 * How far a node reaches beyond the usual circle, on each side.
 * @param {string} name
 */
function stretchOf(name) {
  const lines = linesOf(name);
  const x = (Math.max(0, ...lines.map(columnsOf)) * COLUMN) / 2 + PADDING.x;
  const y = (lines.length * LINE) / 2 + PADDING.y;
  return { x: Math.max(x - NODE_RADIUS, 0), y: Math.max(y - NODE_RADIUS, 0) };
}

/** @param {string[]} names */
export function greatestStretch(names) {
  const all = names.map(stretchOf);
  return { x: Math.max(0, ...all.map(({ x }) => x)), y: Math.max(0, ...all.map(({ y }) => y)) };
}

/** @param {string} name */
export const nameplate = (name) =>
  h("span", { class: ["name", isLong(name) && "long"] }, isLong(name) ? linesOf(name).join("\n") : name);

/**
 * A point with the room that its node takes.
 * @param {{ x: number, y: number }} point
 * @param {string} name
 */
export function namedPoint(point, name) {
  const { x, y } = stretchOf(name);
  return { ...point, wider: x, higher: y };
}
