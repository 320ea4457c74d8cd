// The edges of a drawn graph.

import { svg } from "../lib/dom.js";

/** @typedef {{ x: number, y: number }} Point */

export const NODE_RADIUS = 25;
const HEAD = 11;

/** @type {(from: Point, to: Point, distance: number) => Point} */
function toward(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point[]} points */
const list = (...points) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/**
 * The two control points of the curve between two nodes, or of a loop at one.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend How far to swing to the side.
 */
function controls(from, to, bend) {
  if (from === to) {
    return [
      { x: from.x - 70, y: from.y - 18 },
      { x: from.x - 18, y: from.y - 70 },
    ];
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = bend / Math.hypot(dx, dy);
  return [0.35, 0.65].map((share) => ({
    x: from.x + dx * share + dy * side,
    y: from.y + dy * share - dx * side,
  }));
}

/**
 * Whether a straight edge would run through another node.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} points
 */
export function isBlocked(from, to, points) {
  const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  return points.some(
    (point) => point !== from && point !== to && apart(from, point) + apart(point, to) < apart(from, to) + 10,
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 * @param {unknown[]} classes
 */
export function arrow(from, to, bend, classes) {
  const [first, second] = controls(from, to, bend);
  const tip = toward(to, second, NODE_RADIUS + 2);
  const base = toward(to, second, NODE_RADIUS + 2 + HEAD);
  const wing = (/** @type {number} */ sign) => ({
    x: base.x + (sign * (tip.y - base.y)) / 2,
    y: base.y - (sign * (tip.x - base.x)) / 2,
  });
  const start = toward(from, first, NODE_RADIUS);
  return svg(
    "g",
    { class: ["edge", ...classes] },
    svg("path", {
      d: bend || from === to ? `M${list(start)}C${list(first, second, base)}` : `M${list(start, base)}`,
    }),
    svg("polygon", { points: list(tip, wing(1), wing(-1)) }),
  );
}
