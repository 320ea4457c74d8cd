// The edges of a drawn graph.

import { svg, times } from "../lib/dom.js";
import { NODE_RADIUS } from "./nameplates.js";

/** @typedef {{ x: number, y: number, wider?: number, higher?: number }} Point A long name stretches its node. */

const HEAD = 11;

/** @type {(from: Point, to: Point, distance: number) => Point} */
function toward(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @type {(node: Point, point: Point) => number} As from the centre of a node that is not stretched. */
const apart = ({ x, y, wider = 0, higher = 0 }, point) =>
  Math.hypot(Math.max(Math.abs(point.x - x) - wider, 0), Math.max(Math.abs(point.y - y) - higher, 0));

/**
 * The point that lies `gap` beyond a node's rim, on the way to another.
 * @type {(node: Point, to: Point, gap: number) => Point}
 */
function offRim(node, to, gap) {
  let distance = NODE_RADIUS + gap;
  while (apart(node, toward(node, to, distance)) < NODE_RADIUS + gap - 0.01) distance++;
  return toward(node, to, distance);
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
    const { wider = 0, higher = 0 } = from;
    return [
      { x: from.x - 70 - 1.3 * wider, y: from.y - 26 - higher },
      { x: from.x - 30 - wider, y: from.y - 70 - higher },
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
  return Math.min(...along.flatMap((point) => others.map((other) => apart(other, point))));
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
  // A control point within a stretched node would turn the line back on itself.
  const [first, second] = controls(from, to, bend).map((control, end) => {
    const node = [from, to][end];
    return apart(node, control) < NODE_RADIUS + HEAD ? offRim(node, control, HEAD + 4) : control;
  });
  const tip = offRim(to, second, 2);
  const base = toward(tip, to, -HEAD);
  const wing = (/** @type {number} */ sign) => ({
    x: base.x + (sign * (tip.y - base.y)) / 2,
    y: base.y - (sign * (tip.x - base.x)) / 2,
  });
  const start = offRim(from, first, 0);
  return svg(
    "g",
    { class: ["edge", ...classes] },
    svg("path", {
      d: bend || from === to ? `M${list(start)}C${list(first, second, base)}` : `M${list(start, base)}`,
    }),
    svg("polygon", { points: list(tip, wing(1), wing(-1)) }),
  );
}
