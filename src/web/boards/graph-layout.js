// Places a directed graph in layers, so that edges run forward except where they close a cycle.

/** @typedef {[from: number, to: number]} Edge */

/**
 * Each node's layer: its longest path from a source, once the edges that close cycles are set aside.
 * @param {number} count
 * @param {Edge[]} edges
 */
function layersOf(count, edges) {
  /** @type {number[]} */
  const order = [];
  const seen = new Set();
  /** @param {number} node */
  function visit(node) {
    if (seen.has(node)) return;
    seen.add(node);
    for (const [from, to] of edges) if (from === node) visit(to);
    order.unshift(node);
  }
  for (let node = 0; node < count; node++) visit(node);

  const layers = new Array(count).fill(0);
  for (const [rank, node] of order.entries()) {
    for (const [from, to] of edges) {
      if (from === node && order.indexOf(to) > rank) layers[to] = Math.max(layers[to], layers[node] + 1);
    }
  }
  return layers;
}

/**
 * Positions in units of the spacing between nodes: `along` is the layer, `across` is from 0 to `width` - 1.
 * @param {number} count
 * @param {Edge[]} edges
 */
export function layOut(count, edges) {
  const places = layersOf(count, edges).map((along) => ({ along, across: 0 }));
  const depth = Math.max(...places.map(({ along }) => along + 1), 1);
  const layers = Array.from({ length: depth }, (_, layer) =>
    [...places.keys()].filter((node) => places[node].along === layer),
  );
  const width = Math.max(...layers.map((layer) => layer.length), 1);

  /** @param {number} node */
  function pull(node) {
    const parents = edges.filter(([from, to]) => to === node && places[from].along < places[node].along);
    return parents.reduce((sum, [from]) => sum + places[from].across, 0) / Math.max(parents.length, 1);
  }
  // Ordering each layer by where its parents stand avoids most crossings.
  for (const layer of layers) {
    layer.sort((a, b) => pull(a) - pull(b));
    for (const [rank, node] of layer.entries()) places[node].across = rank + (width - layer.length) / 2;
  }
  return { places, depth, width };
}
