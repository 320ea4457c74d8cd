// Stands a Hackenbush picture on the ground: a node is as high as its distance from it, above what carries it.

import { clearance, curve } from "./curves.js";

/** @import { Point } from "./curves.js" */
/** @import { Edge } from "./graph-layout.js" */

const SPACING = { x: 92, y: 74 };
const MARGIN = { x: 56, above: 30, below: 40 };
const LOOP_ROOM = 44;
const KNOB_ROOM = 30;

/**
 * The nodes that stand, in order of height, each with the one that carries it (a ground node has none).
 * @param {number} groundCount The ground nodes are numbered first.
 * @param {Edge[]} edges
 */
export function carriers(groundCount, edges) {
  /** @type {Map<number, number | null>} */
  const below = new Map(Array.from({ length: groundCount }, (_, node) => [node, null]));
  for (const node of below.keys()) {
    for (const [a, b] of edges) {
      const other = a === node ? b : b === node ? a : node;
      if (!below.has(other)) below.set(other, node);
    }
  }
  return below;
}

/**
 * The gentlest curves whose middles, where they are tapped, stay clear of the nodes and of each other.
 * @param {Point[]} points
 * @param {Edge[]} edges
 * @param {number} groundY
 */
function curves(points, edges, groundY) {
  /** @type {Point[]} */
  const middles = [];
  return edges.map((edge) => {
    const [from, to] = edge.map((node) => points[node]).sort((a, b) => a.x - b.x || b.y - a.y);
    const twins = edges.filter(
      ([a, b]) => (a === edge[0] && b === edge[1]) || (a === edge[1] && b === edge[0]),
    );
    const arches = [34, 76, 118, 160];
    const swings = [...(twins.length % 2 ? [0] : []), 24, -24, 44, -44, 66, -66, 88, -88];
    const bends = from === to ? [2, 1, 3, 0, 4] : from.y === groundY && to.y === groundY ? arches : swings;
    const others = points.filter((point) => point !== from && point !== to);
    const tried = bends.map((bend) => (from === to ? petal(from, bend) : curve(from, to, bend)));
    const room = tried.map(({ middle, controls }) =>
      Math.min(
        middle.y > groundY - 12 ? 0 : KNOB_ROOM,
        1.5 * clearance([from, ...controls, to], others),
        ...middles.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)),
      ),
    );
    const best = tried[room.indexOf(Math.max(...room))];
    middles.push(best.middle);
    return best;
  });
}

/**
 * A loop, which leans one of five ways.
 * @param {Point} at
 * @param {number} lean
 * @returns {ReturnType<typeof curve>}
 */
function petal(at, lean) {
  const toward = (/** @type {number} */ angle, /** @type {number} */ length) => ({
    x: at.x + length * Math.sin((lean - 2) * 0.85 + angle),
    y: at.y - length * Math.cos((lean - 2) * 0.85 + angle),
  });
  const controls = [toward(-0.62, 78), toward(0.62, 78)];
  const d = `M${at.x},${at.y}C${[...controls, at].map(({ x, y }) => `${x},${y}`).join(" ")}`;
  return { d, controls, middle: toward(0, 47.6) };
}

/**
 * @param {number} groundCount
 * @param {Edge[]} edges All of which stand.
 * @param {Point} stretch The further room that long names need on each side.
 */
export function standUp(groundCount, edges, stretch) {
  const spacing = { x: SPACING.x + 2 * stretch.x, y: SPACING.y + 4 * stretch.y };
  const side = MARGIN.x + stretch.x;
  const below = carriers(groundCount, edges);
  /** @type {{ column: number, level: number }[]} */
  const places = [];
  let columns = 0;
  /** @type {(node: number, level: number) => number} */
  function place(node, level) {
    const carried = [...below.keys()].filter((other) => below.get(other) === node);
    const above = carried.map((other) => place(other, level + 1));
    const column = above.length > 0 ? (above[0] + above[above.length - 1]) / 2 : columns++;
    places[node] = { column, level };
    return column;
  }
  for (let node = 0; node < groundCount; node++) place(node, 0);

  const levels = Math.max(...places.map(({ level }) => level), 1);
  const groundY = MARGIN.above + (edges.some(([a, b]) => a === b) ? LOOP_ROOM : 0) + levels * spacing.y;
  const points = places.map(({ column, level }) => ({
    x: side + column * spacing.x,
    y: groundY - level * spacing.y,
  }));
  const wide = 2 * side + Math.max(columns - 1, 0) * spacing.x;
  return { points, wide, high: groundY + MARGIN.below, groundY, curves: curves(points, edges, groundY) };
}
