// The edges of a drawn graph.

import { svg, times } from "../lib/dom.js";

/** @typedef {{ x: number, y: number }} Point */

const NODE_RADIUS = 25;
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
      { x: from.x - 70, y: from.y - 26 },
      { x: from.x - 30, y: from.y - 70 },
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
 * A line from centre to centre.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 */
export function curve(from, to, bend) {
  const [first, second] = controls(from, to, bend);
  const middle = (/** @type {"x" | "y"} */ axis) =>
    (from[axis] + 3 * (first[axis] + second[axis]) + to[axis]) / 8;
  return {
    d: `M${list(from)}C${list(first, second, to)}`,
    controls: [first, second],
    middle: { x: middle("x"), y: middle("y") },
  };
}

/**
 * How near a curve comes to the centre of another node.
 * @param {Point[]} course Its ends, with its control points between.
 * @param {Point[]} others
 */
export function clearance(course, others) {
  const along = times(19, (step) => {
    const [t, u] = [(step + 1) / 20, 1 - (step + 1) / 20];
    const weights = [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
    const mean = (/** @type {"x" | "y"} */ axis) =>
      course.reduce((sum, point, index) => sum + point[axis] * weights[index], 0);
    return { x: mean("x"), y: mean("y") };
  });
  return Math.min(
    ...along.flatMap(({ x, y }) => others.map((other) => Math.hypot(x - other.x, y - other.y))),
  );
}

/**
 * The gentlest bend that keeps an edge off the other nodes, or else the one that does best.
 * @param {Point} from
 * @param {Point} to
 * @param {Point[]} points
 * @param {boolean} twoWay Both edges of such a pair bend to their own left, and so apart.
 */
export function bendFor(from, to, points, twoWay) {
  const others = points.filter((point) => point !== from && point !== to);
  const bends = twoWay ? [16, 36, 56] : [0, 20, -20, 38, -38, 56, -56];
  const room = bends.map((bend) =>
    Math.min(clearance([from, ...controls(from, to, bend), to], others), NODE_RADIUS + 10),
  );
  return bends[room.indexOf(Math.max(...room))];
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
