// What the games share that delete nodes from an undirected graph of `nodes` and `edges`.
import { range } from "./lists.js";

const NAMES = [0, "b", 2, "01", 1, "é", 60, "node 7", 8, "j", 10, "k"];

// Random edges seldom make the long chains and the symmetries on which a solver takes short cuts.
const SHAPES = [
  (count) => range(1, count - 1).map((i) => [i - 1, i]),
  (count) => range(1, count).map((i) => [i - 1, i % count]),
  (count, random) => range(1, count - 1).map((i) => [random.below(i), i]),
  (count) => range(2, count - 1).map((i) => [i - 2, i]),
  (count, random) => random.list(count, 2 * count, () => [random.below(count), random.below(count)]),
  () => [],
];

/** A graph of up to `most` nodes, with loops, repeated edges and isolated nodes. */
export function randomGraph(random, most) {
  const names = random.sample(NAMES, Math.max(random.between(1, most), random.between(1, most)));
  const pairs = [
    ...random.pick(SHAPES)(names.length, random),
    ...random.list(0, random.pick([0, 2, names.length]), () =>
      random.list(2, 2, () => random.below(names.length)),
    ),
  ];
  const declared = random.sample(names, random.pick([0, random.below(names.length), names.length]));
  if (pairs.length === 0) return { nodes: names, edges: [] };
  // An integer in a string is the same node, which is still shown as `nodes` has it.
  const written = (name) => (declared.includes(name) && random.below(6) === 0 ? String(name) : name);
  return {
    ...(declared.length > 0 && { nodes: declared }),
    edges: random
      .sample(pairs, pairs.length)
      .map((pair) => random.sample(pair, 2).map((i) => written(names[i]))),
  };
}

/** The same graph with every node listed, in order of first appearance, and always named as first written. */
export function normalGraph({ nodes = [], edges }) {
  const firstWritten = new Map();
  for (const name of [...nodes, ...edges.flat()])
    if (!firstWritten.has(String(name))) firstWritten.set(String(name), name);
  return {
    nodes: [...firstWritten.values()],
    edges: edges.map((edge) => edge.map((name) => firstWritten.get(String(name)))),
  };
}

/** The other nodes that share an edge with `node`, each once, as in `edges`. */
export function neighbours({ edges }, node) {
  const ends = edges.filter((edge) => edge.includes(node)).flat();
  return [...new Set(ends)].filter((end) => end !== node);
}

export const withoutNodes = ({ nodes, edges }, deleted) => ({
  nodes: nodes.filter((node) => !deleted.includes(node)),
  edges: edges.filter((edge) => !edge.some((end) => deleted.includes(end))),
});
