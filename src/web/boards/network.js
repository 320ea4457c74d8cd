// An undirected graph that loses nodes as play goes on. It is laid out as it began, so nothing moves.

import { h, svg } from "../lib/dom.js";
import { moveText } from "../play/move-text.js";
import { bendFor, curve } from "./curves.js";
import { drawing, isNarrowScreen, numberNodes, plainName } from "./drawing.js";
import { greatestStretch, namedPoint, nameplate } from "./nameplates.js";
import { sketch, spot } from "./parts.js";
import { LEAST_APART, springLayout } from "./spring-layout.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Int, Option, Position } from "../lib/types.js" */
/** @import { Point } from "./curves.js" */
/** @import { Scene } from "./index.js" */

const EDGE_LENGTH = 104;
const MARGIN = 38;

/** @type {WeakMap<Position, Point[]>} */
const layouts = new WeakMap();

/**
 * @typedef {object} Look How to draw what remains. Names are as `plainName` gives them.
 * @property {(name: string, attributes: Attributes) => HTMLElement} node
 * @property {(a: string, b: string) => unknown} [edge] A class for it.
 */

/**
 * Null if the graph is too large to draw.
 * @param {Position} position
 * @param {Position} start
 * @param {Look} look
 * @param {boolean} upright
 */
function network(position, start, look, upright) {
  const graph = numberNodes(start.edges, start.nodes ?? []);
  if (!graph) return null;
  const { names, edges } = graph;
  const layout = layouts.get(start) ?? springLayout(names.length, edges);
  layouts.set(start, layout);
  const stretch = greatestStretch(names);
  /** @type {(axis: "x" | "y", along: number) => number} */
  const placed = (axis, along) =>
    MARGIN + stretch[axis] + along * (EDGE_LENGTH + (2 * stretch[axis]) / LEAST_APART);
  const points = layout.map(({ x, y }, node) =>
    namedPoint({ x: placed("x", upright ? y : x), y: placed("y", upright ? x : y) }, names[node]),
  );
  const extent = (/** @type {"x" | "y"} */ axis) =>
    Math.max(...points.map((each) => each[axis]), 0) + MARGIN + stretch[axis];
  const left = new Set([...(position.nodes ?? []), ...position.edges.flat()].map(graph.indexOf));

  const lines = edges
    .filter(([a, b]) => a !== b)
    .map((edge) => {
      const [a, b] = [Math.min(...edge), Math.max(...edge)];
      const { d } = curve(points[a], points[b], bendFor(points[a], points[b], points, false));
      const state = left.has(a) && left.has(b) ? look.edge?.(names[a], names[b]) : "gone";
      return svg("path", { class: ["link", state], d });
    });
  const nodes = names.map((name, node) =>
    left.has(node)
      ? look.node(name, { vars: points[node] })
      : h("span", { class: "node gone", vars: points[node] }),
  );
  return drawing({ points, wide: extent("x"), high: extent("y") }, "network", lines, nodes);
}

/**
 * @param {Scene} scene
 * @param {object} spec
 * @param {(move: Option["move"]) => Int} spec.target The node that is tapped to make a move.
 * @param {(name: string) => string} spec.label For a node that is no move.
 * @param {(name: string) => unknown} spec.nodeClass
 * @param {(name: string) => string[]} [spec.takes] The nodes that a tap removes.
 * @param {Look["edge"]} [spec.edge]
 */
export function networkBoard(scene, { target, label, nodeClass, takes, edge }) {
  const id = (/** @type {string} */ name) => scene.key + encodeURIComponent(name);
  /** @type {Look["node"]} */
  function node(name, placed) {
    const attributes = { ...placed, class: ["node", nodeClass(name)], "data-id": id(name) };
    const option = scene.options.find(({ move }) => plainName(target(move)) === name);
    if (!option) return h("span", { ...attributes, role: "img", "aria-label": label(name) }, nameplate(name));
    const tapped = {
      ...attributes,
      "data-key": id(name),
      "data-takes": takes?.(name).map(id).join(" "),
      onclick: () => scene.play(option.move),
    };
    return spot(tapped, moveText(option.move, scene.position), [option], nameplate(name));
  }
  return network(scene.position, scene.start, { node, edge }, isNarrowScreen());
}

/**
 * @param {Position} position
 * @param {Position} start
 * @param {(name: string) => unknown} nodeClass
 * @param {Look["edge"]} [edge]
 */
export function networkSketch(position, start, nodeClass, edge) {
  /** @type {Look["node"]} */
  const node = (name, placed) => h("span", { ...placed, class: ["node", nodeClass(name)] }, nameplate(name));
  const drawn = network(position, start, { node, edge }, false);
  return drawn && sketch(drawn);
}
