// What the games on an undirected graph share.

import { times } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { between } from "../play/positions.js";

/** @import { Int } from "../lib/types.js" */

export const graphFields = {
  en: {
    edges: { label: "Edges", help: "a - b - c, b - d; or two names on each line." },
    nodes: { label: "Other nodes", help: "Optional: nodes without edges." },
  },
  zh: {
    edges: { label: "无向边", help: "写成 a - b - c, b - d，或每行写两个节点名。" },
    nodes: { label: "其他节点", help: "选填：不与任何边相连的节点。" },
  },
};

/** @param {Int[]} edge */
export const edgeText = (edge) => edge.map(brief).join(" – ");

/** @param {string} pairs Each edge as two letters, such as "ab bc". */
export const edgesOf = (pairs) => pairs.split(" ").map((pair) => [...pair]);

/**
 * A small connected graph without loops or repeats: each node is joined to one or two earlier ones.
 */
export function randomEdges() {
  const nodes = [..."abcdefgh".slice(0, between(6, 8))];
  return nodes.slice(1).flatMap((node, last) => {
    const earlier = new Set(times(between(1, 2), () => nodes[between(Math.max(last - 2, 0), last)]));
    return [...earlier].map((from) => [from, node]);
  });
}
