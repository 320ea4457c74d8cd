// Node Kayles.

import { plainName } from "../boards/drawing.js";
import { networkBoard, networkSketch } from "../boards/network.js";
import { prompt } from "../boards/parts.js";
import { undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";
import { edgesOf, graphFields, randomEdges } from "./undirected.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Int, Position } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Node Kayles",
    rule: "Remove one node of the graph, together with its neighbours.",
    fields: graphFields.en,
    tapNode: "Pick a node to remove it and its neighbours.",
    remove: phrase((node) => `Remove ${node} and its neighbours`),
    pairing: phrase(
      (already) =>
        `${already ? "A symmetry" : "After one move, a symmetry"} swaps the nodes in these pairs, and no pair are neighbours. From there, every move in this graph can be answered with its partner, so that graph has the value 0.`,
    ),
  },
  zh: {
    title: "节点 Kayles",
    rule: "从图中删去一个节点，连同与它相邻的所有节点。",
    fields: graphFields.zh,
    tapNode: "点一个节点，把它和相邻的节点一起删去。",
    remove: (node) => `删去 ${node} 及其相邻节点`,
    pairing: (already) =>
      `${already ? "图" : "走一步之后，图"}有一个对称，把节点按下面的配对两两互换，而且每一对都不相邻。此后对手每选一个节点，都可以选与它配对的节点来回应，所以这样的图值为 0。`,
  },
});

/** @type {(position: Position, name: string) => string[]} A node and its neighbours. */
const around = ({ edges }, name) => [
  name,
  ...edges
    .map((/** @type {Int[]} */ edge) => edge.map(plainName))
    .filter((/** @type {string[]} */ edge) => edge.includes(name))
    .flat(),
];

/** @param {Scene} scene */
function board(scene) {
  const drawn = networkBoard(scene, {
    target: ({ node }) => node,
    label: brief,
    nodeClass: () => "token",
    takes: (name) => around(scene.position, name),
  });
  return drawn && [drawn, prompt(words().tapNode)];
}

/** @type {Drawer} */
function byPairing({ first_node: first, pairs, pairs_omitted: omitted }, position, { start }) {
  const taken = first === null ? [] : around(position, plainName(first));
  const drawn = networkSketch(position, start, (name) => taken.includes(name) && "taken");
  const shown = pairs.map((/** @type {Int[]} */ pair) => pair.map((node) => brief(node)).join(" ↔ "));
  return ofWhole(words().pairing(first === null), [drawn, terms(shown, omitted)]);
}

/** @type {GameModule} */
export const nodeKayles = {
  name: "node-kayles",
  words,
  family: "graphs",
  icon: `${ring(12, 13, 2.5)}${ring(12, 4.5, 1.5)}${ring(4.5, 19, 1.5)}${ring(19.5, 19, 1.5)}M12 6v4.5M10 14.5L5.7 18M14 14.5l4.3 3.5`,
  start: { edges: edgesOf("ab bc bd cd de ef fg") },
  random: () => ({ edges: randomEdges(), nodes: null }),
  moveText: ({ node }) => words().remove(brief(node)),
  board,
  sketches: {
    move: ({ node }, position, start) =>
      networkSketch(position, start, (name) => around(position, plainName(node)).includes(name) && "taken"),
    regions: (regions, position, start) =>
      networkSketch(
        position,
        start,
        (name) => regions.find(({ nodes }) => nodes.map(plainName).includes(name))?.tint,
      ),
  },
  formulas: { pairing: byPairing },
  codecs: { edges: undirectedEdges },
};
