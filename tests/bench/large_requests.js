// Requests of any size `n`, each as [path, body].
import { seededRandom, times } from "./measure.js";

const random = seededRandom(1);
const heaps = (n, bound = 1e9) => times(n, () => random(bound));
// Shuffled names, so that the graph is not already in the order in which it must be solved.
const edges = (n, name) =>
  times(n, (i) => [i >> 1, (i >> 1) + 1 + random(50)].map((node) => name((node * 7919) % 1000003)));

export const LARGE_REQUESTS = {
  "nim heaps": (n) => ["/nim", { heaps: heaps(n) }],
  "subtraction heaps": (n) => ["/sg/subtraction", { set: [2, 5, 7], heaps: heaps(n) }],
  "staircase steps": (n) => ["/staircase", { steps: heaps(n) }],
  "edges between numbers": (n) => ["/sg/graph", { edges: edges(n, (node) => node), tokens: [0] }],
  "edges between names": (n) => ["/sg/graph", { edges: edges(n, (node) => `v${node}`), tokens: ["v0"] }],
  "batch entries": (n) => ["/batch", { game: "nim", positions: times(n, () => ({ heaps: heaps(3, 1000) })) }],
};
