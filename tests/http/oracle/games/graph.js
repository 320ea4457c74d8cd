// Move one token along one directed edge.
import { firstLeast, replaced } from "../lists.js";

// Cycles, draws and infinite values each need their share of positions.
export const weight = 3;

export function randomFields(random, size) {
  const nodes = ["a", 1, "c", 3, "e", 5, "g"].slice(0, random.between(2, 3 + 2 * size));
  const pairs = random.list(1, 2 * nodes.length, () => random.list(2, 2, () => random.below(nodes.length)));
  const loopsAllowed = random.pick([0, 1, 2, Infinity]);
  const edges = pairs.filter(([from, to], i) => from > to || i < loopsAllowed || random.below(9) === 0);
  return {
    nodes,
    edges: edges.map((edge) => edge.map((index) => nodes[index])),
    tokens: random.list(1, size + 1, () => random.pick(nodes)),
  };
}

const followers = (edges, node) => [...new Set(edges.filter(([from]) => from === node).map(([, to]) => to))];

export const legalMoves = ({ edges, tokens }) =>
  tokens.flatMap((from, token) =>
    followers(edges, from).map((to) => ({
      component: token,
      move: { token, from, to },
      after: { tokens: replaced(tokens, token, [to]) },
    })),
  );

export const components = (request) => request.tokens.map((node) => ({ ...request, tokens: [node] }));

export const mergedFields = ({ tokens }) => ({ tokens: [...tokens].sort() });

function longestPath(edges, node, path = []) {
  if (path.includes(node)) return Infinity;
  return Math.max(0, ...followers(edges, node).map((to) => 1 + longestPath(edges, to, [...path, node])));
}

// The move that shortens its token's longest path least. An endless path that stays so is no shorter.
export const slowest = ({ edges }, plays) =>
  firstLeast(plays, ({ move }) => {
    const left = longestPath(edges, move.to);
    return left === Infinity ? 0 : longestPath(edges, move.from) - left;
  });
