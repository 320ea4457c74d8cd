// A drawn graph: tap a node with a token, then the node it goes to.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, svg } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { arrow, bendFor, NODE_RADIUS } from "./arrows.js";
import { layOut } from "./graph-layout.js";
import { bestOf, prompt, spot, tray } from "./parts.js";
import { chooserBoard } from "./pieces.js";

/** @import { Int, Position } from "../lib/types.js" */
/** @import { Edge } from "./graph-layout.js" */
/** @import { Scene } from "./index.js" */

const MOST_NODES = 60;
const MOST_EDGES = 200;
const SPACING = { x: 112, y: 92 };

const words = translated({
  en: {
    node: phrase(
      (name, tokens) => `Node ${name}${["", ", with a token"][tokens] ?? `, with ${tokens} tokens`}`,
    ),
    tapToken: "Pick a token, then the node it goes to.",
    tapTarget: "Now pick the node it goes to, or choose:",
  },
  zh: {
    node: (name, tokens) => `节点 ${name}${tokens > 0 ? `，有 ${tokens} 枚棋子` : ""}`,
    tapToken: "先点一枚棋子，再点它要去的节点。",
    tapTarget: "再点它要去的节点，或直接选择：",
  },
});

/**
 * Numbers the nodes, comparing names as the server does.
 * @param {Position} position
 */
function numberNodes({ nodes, edges }) {
  const plain = (/** @type {Int} */ name) => String(name).trim().normalize("NFC");
  const names = [...new Set([...(nodes ?? []), ...edges.flat()].map(plain))];
  return { names, indexOf: (/** @type {Int} */ name) => names.indexOf(plain(name)) };
}

/**
 * @param {number} count
 * @param {Edge[]} edges
 */
function placeNodes(count, edges) {
  const { places, depth, width } = layOut(count, edges);
  const upright = matchMedia("(max-width: 40rem)").matches ? depth >= width : depth < width;
  const [columns, rows] = upright ? [width, depth] : [depth, width];
  const points = places.map(({ along, across }) => ({
    x: ((upright ? across : along) + 0.5) * SPACING.x,
    y: ((upright ? along : across) + 0.5) * SPACING.y,
  }));
  return { points, wide: columns * SPACING.x, high: rows * SPACING.y };
}

/** @param {Scene} scene */
export function graphBoard(scene) {
  const { position, last } = scene;
  /** @type {Int[]} */
  const tokens = position.tokens;
  const graph = position.edges.length <= MOST_EDGES ? numberNodes(position) : undefined;
  if (!graph || graph.names.length > MOST_NODES || !tokens.every((_, token) => scene.covers(token))) {
    return chooserBoard(scene, { pieces: tokens, indexField: "token", picture: () => null });
  }

  const { names, indexOf } = graph;
  /** @type {Edge[]} */
  const edges = position.edges.map((/** @type {Int[]} */ edge) => edge.map(indexOf));
  const { points, wide, high } = placeNodes(names.length, edges);
  const occupied = tokens.map(indexOf);
  const [held] = scene.selection ?? [];
  // Tokens on one node are alike, so the first moves for them all.
  const optionsAt = (/** @type {number} */ node) =>
    scene.options.filter(({ move }) => move.token === occupied.indexOf(node));

  const arrows = edges.map(([from, to]) => {
    const twoWay = edges.some(([a, b]) => a === to && b === from);
    const bend = bendFor(points[from], points[to], points, twoWay);
    const played = last && indexOf(last.from) === from && indexOf(last.to) === to;
    return arrow(points[from], points[to], bend, [from === held && "open", played && "played"]);
  });

  const nodes = names.map((name, node) => {
    const count = occupied.filter((at) => at === node).length;
    const face = h("span", { class: ["name", name.length > 3 && "long"] }, name);
    const target = optionsAt(held).find(({ move }) => indexOf(move.to) === node);
    const attributes = {
      class: ["node", count > 0 && "token", target && "target"],
      vars: { x: points[node].x / wide, y: points[node].y / high },
      "data-key": `${scene.key}${node}`,
      "data-tokens": count > 1 ? `×${count}` : null,
    };
    if (target) {
      return spot(
        { ...attributes, onclick: () => scene.play(target.move) },
        moveText(target.move, position),
        target.for_mover,
        face,
      );
    }
    const label = words().node(brief(name), count);
    const options = optionsAt(node);
    if (options.length === 0)
      return h("span", { ...attributes, role: "img", "aria-label": label, title: name }, face);
    const onclick = () => scene.select(node === held ? undefined : [node]);
    return spot({ ...attributes, "aria-pressed": node === held, onclick }, label, bestOf(options), face);
  });

  const drawing = h(
    "div",
    { class: "graph", vars: { wide, high, node: (2 * NODE_RADIUS) / wide }, "data-tab-group": true },
    svg("svg", { viewBox: `0 0 ${wide} ${high}`, "aria-hidden": true }, arrows),
    nodes,
  );
  return [
    h("div", { class: "scroller" }, drawing),
    scene.selection ? tray(scene, words().tapTarget, optionsAt(held)) : prompt(words().tapToken),
  ];
}
