// Move the token along an undirected edge, and delete the node that it leaves.
import { neighbours, normalGraph, randomGraph, withoutNodes } from "../undirected.js";

export const anyWinningMove = true;

export function randomFields(random, size) {
  const graph = randomGraph(random, 5 * size);
  // The busier a node, the likelier, since a token on an isolated one makes a dull game.
  return { ...graph, token: random.pick([...(graph.nodes ?? []), ...graph.edges.flat()]) };
}

export function normalFields(request) {
  const graph = normalGraph(request);
  return { ...graph, token: graph.nodes.find((node) => String(node) === String(request.token)) };
}

export function legalMoves(request) {
  const { token: from, ...graph } = normalFields(request);
  return neighbours(graph, from).map((to) => ({
    component: 0,
    move: { from, to },
    after: { ...withoutNodes(graph, [from]), token: to },
  }));
}
