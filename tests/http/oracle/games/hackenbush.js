// Cut an edge, and whatever no longer touches the ground falls.
import { range } from "../lists.js";

export const anyWinningMove = true;

// Names that differ in letter case are different nodes in this game.
const NAMES = [0, "a", "A", 3, "03", "soil", 6, "h", 80, "j", 10, "l"];

// Each edge starts at a node that is already standing, so all of them reach the ground.
export function randomFields(random, size) {
  const unused = random.sample(NAMES, NAMES.length);
  const ground = unused.splice(0, random.pick([1, 1, 2, 3]));
  const standing = [...ground];
  const growth = random.between(2, 4);
  const edges = random.list(size, size > 1 ? 9 : 4, () => {
    const from = random.pick([standing.at(-1), random.pick(standing)]);
    if (random.below(4) >= growth) return [from, random.pick(standing)];
    standing.push(unused.pop());
    return random.sample([from, standing.at(-1)], 2);
  });
  return {
    ground: ground.length === 1 ? random.pick([ground, ground[0]]) : ground,
    edges: random.sample(edges, edges.length),
  };
}

function groundedNodes(ground, edges) {
  const reached = new Set([ground].flat());
  for (const node of reached)
    for (const edge of edges) if (edge.includes(node)) edge.forEach((end) => reached.add(end));
  return reached;
}

export const legalMoves = ({ ground, edges }) =>
  edges.map((_, edge) => {
    const others = range(0, edges.length - 1).filter((i) => i !== edge);
    const uncut = others.map((i) => edges[i]);
    const grounded = groundedNodes(ground, uncut);
    const stands = ([end]) => grounded.has(end);
    return {
      component: 0,
      move: { edge, falls: others.filter((i) => !stands(edges[i])) },
      after: { edges: uncut.filter(stands) },
    };
  });
