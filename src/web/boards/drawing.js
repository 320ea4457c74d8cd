// What every drawn graph shares: numbered nodes, and a sheet with lines on it and things standing over them.

import { h, svg } from "../lib/dom.js";
import { fitted } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Int, Position } from "../lib/types.js" */
/** @import { Point } from "./curves.js" */
/** @import { Edge } from "./graph-layout.js" */

/** @typedef {{ points: Point[], wide: number, high: number }} Sheet */

const MOST_NODES = 60;
const MOST_EDGES = 200;
// Below this scale, a node is too small for a finger.
const LEAST_SCALE = 0.55;

/**
 * A node's name as the server compares it.
 * @param {Int} name
 */
export const plainName = (name) => String(name).trim().normalize("NFC");

/**
 * Numbers the nodes. Null if the graph is too large to draw.
 * @param {Position["edges"]} edges
 * @param {Int[]} declared Nodes that come first, and need no edge.
 */
export function numberNodes(edges, declared) {
  if (edges.length > MOST_EDGES) return null;
  const names = [...new Set([...declared, ...edges.flat()].map(plainName))];
  if (names.length > MOST_NODES) return null;
  const indexOf = (/** @type {Int} */ name) => names.indexOf(plainName(name));
  /** @type {Edge[]} */
  const numbered = edges.map((/** @type {Int[]} */ edge) => edge.map(indexOf));
  return { names, indexOf, edges: numbered };
}

export const isNarrowScreen = () => matchMedia("(max-width: 40rem)").matches;

/**
 * @param {Sheet} sheet
 * @param {string} className
 * @param {Child} lines In SVG, in the sheet's units.
 * @param {Child} things In HTML, each placed by `vars: {x, y}` in the same units.
 */
export const drawing = ({ wide, high }, className, lines, things) =>
  fitted(
    h(
      "div",
      { class: ["graph", className], vars: { wide, high }, "data-tab-group": true },
      svg("svg", { viewBox: `0 0 ${wide} ${high}`, "aria-hidden": true }, lines),
      things,
    ),
    wide * LEAST_SCALE,
  );
