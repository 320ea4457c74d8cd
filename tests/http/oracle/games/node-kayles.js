// Remove a node and its neighbours.
import { neighbours, normalGraph, randomGraph, withoutNodes } from "../undirected.js";

export const anyWinningMove = true;

export const randomFields = (random, size) => randomGraph(random, 5 * size);

export const normalFields = normalGraph;

export function legalMoves(request) {
  const graph = normalGraph(request);
  return graph.nodes.map((node) => ({
    component: 0,
    move: { node },
    after: withoutNodes(graph, [node, ...neighbours(graph, node)]),
  }));
}
