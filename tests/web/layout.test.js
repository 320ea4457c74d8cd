import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { layOut } from "../../src/web/boards/graph-layout.js";
import { placeRuns } from "../../src/web/boards/runs.js";

describe("runs of pins", () => {
  const place = (take, leaves) =>
    placeRuns([{ move: { heap: 0, take, leaves } }]).runs.map(
      ({ first, last, move }) => `${first}-${last}: ${move.leaves}`,
    );

  it("puts a move at both of its mirror images", () => {
    assert.deepEqual(place(2, [4, 1]), ["1-2: 1,4", "4-5: 4,1"]);
    assert.deepEqual(place(1, [6]), ["0-0: 6", "6-6: 6"]);
  });

  it("puts a symmetric move in one place", () => {
    assert.deepEqual(place(1, [3, 3]), ["3-3: 3,3"]);
    assert.deepEqual(place(2, [0]), ["0-1: 0"]);
  });

  it("sets aside a move that leaves three rows", () => {
    const option = { move: { heap: 0, take: 1, leaves: [2, 1, 1] } };
    assert.deepEqual(placeRuns([option]), { runs: [], unplaced: [option] });
  });
});

describe("graph layout", () => {
  const pairs = Array.from({ length: 16 }, (_, index) => [index >> 2, index & 3]).filter(
    ([from, to]) => from !== to,
  );
  const graphs = Array.from({ length: 2 ** pairs.length }, (_, mask) =>
    pairs.filter((_, bit) => (mask >> bit) & 1),
  );

  it("gives each node its own place, in every graph on four nodes", () => {
    for (const edges of graphs) {
      const { places, depth, width } = layOut(4, edges);
      assert.equal(new Set(places.map(({ along, across }) => `${along} ${across}`)).size, 4);
      assert.ok(places.every(({ along, across }) => along < depth && across >= 0 && across <= width - 1));
    }
  });

  it("runs every edge forward when there is no cycle", () => {
    for (const edges of graphs.filter((graph) => graph.every(([from, to]) => from > to))) {
      const { places } = layOut(4, edges);
      assert.ok(edges.every(([from, to]) => places[from].along < places[to].along));
    }
  });
});
