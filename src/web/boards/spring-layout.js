// Places an undirected graph so that distances on the sheet follow distances along its edges (stress
// majorization). Nothing is random, so a graph always looks the same.

import { times } from "../lib/dom.js";

/** @import { Point } from "./curves.js" */
/** @import { Edge } from "./graph-layout.js" */

const ROUNDS = 80;
const TRIES = 5;
export const LEAST_APART = 0.66;

/**
 * Separate parts are taken to be a little further apart than the two furthest nodes of any part.
 * @param {number} count
 * @param {Edge[]} edges
 */
function distances(count, edges) {
  const far = times(count, (a) => times(count, (b) => (a === b ? 0 : Infinity)));
  for (const [a, b] of edges) if (a !== b) far[a][b] = far[b][a] = 1;
  for (const [via, onward] of far.entries()) {
    for (const row of far) for (const to of row.keys()) row[to] = Math.min(row[to], row[via] + onward[to]);
  }
  const apart = Math.max(...far.flat().filter(Number.isFinite), 1) / 2 + 0.8;
  return far.map((row) => row.map((length) => (Number.isFinite(length) ? length : apart)));
}

/** @type {(a: Point, b: Point) => number} */
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {number[][]} far
 * @param {number} twist Each gives another spiral to start from.
 */
function relax(far, twist) {
  const points = far.map((_, node) => ({
    x: Math.sqrt(node + 1) * Math.cos(node * twist),
    y: Math.sqrt(node + 1) * Math.sin(node * twist),
  }));
  let stress = 0;
  for (let round = 0; round < ROUNDS; round++) {
    stress = 0;
    for (const [node, point] of points.entries()) {
      let [x, y, total] = [0, 0, 0];
      for (const [other, to] of points.entries()) {
        if (other === node) continue;
        const [wanted, length] = [far[node][other], between(point, to) || 1e-6];
        const weight = wanted ** -2;
        x += weight * (to.x + (wanted * (point.x - to.x)) / length);
        y += weight * (to.y + (wanted * (point.y - to.y)) / length);
        total += weight;
        stress += weight * (length - wanted) ** 2;
      }
      if (total > 0) Object.assign(point, { x: x / total, y: y / total });
    }
  }
  return { points, stress };
}

/**
 * Turns the points so that they spread furthest along x, with the first node on the left.
 * @param {Point[]} points
 */
function levelled(points) {
  const mean = (/** @type {(point: Point) => number} */ of) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => 2 * (x - midX) * (y - midY));
  const angle =
    Math.atan2(
      skew,
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const turned = points.map(({ x, y }) => ({
    x: (x - midX) * Math.cos(angle) + (y - midY) * Math.sin(angle),
    y: (y - midY) * Math.cos(angle) - (x - midX) * Math.sin(angle),
  }));
  return turned.map(({ x, y }) => ({ x: turned[0].x > 0 ? -x : x, y }));
}

/**
 * Points from (0, 0) on, in units of about an edge's length.
 * @param {number} count
 * @param {Edge[]} edges
 * @returns {Point[]}
 */
export function springLayout(count, edges) {
  const far = distances(count, edges);
  const [best] = times(TRIES, (index) => relax(far, 0.4 + index / 2)).sort((a, b) => a.stress - b.stress);
  const points = levelled(best.points);
  const nearest = Math.min(...points.flatMap((a, node) => points.slice(0, node).map((b) => between(a, b))));
  const scale = Math.max(1, LEAST_APART / nearest);
  const [left, top] = [Math.min(...points.map(({ x }) => x)), Math.min(...points.map(({ y }) => y))];
  return points.map(({ x, y }) => ({ x: (x - left) * scale, y: (y - top) * scale }));
}
