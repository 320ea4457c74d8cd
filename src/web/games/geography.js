// Undirected vertex geography.

import { plainName } from "../boards/drawing.js";
import { networkBoard, networkSketch } from "../boards/network.js";
import { prompt } from "../boards/parts.js";
import { nameOrNames, undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";
import { edgesOf, edgeText, graphFields, randomEdges } from "./undirected.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Int } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Geography",
    rule: "Move the token along an edge. The node that it leaves is deleted.",
    fields: { ...graphFields.en, token: { label: "Token on", help: "One node." } },
    go: phrase((from, to) => `Go from ${from} to ${to}`),
    node: phrase((name, hasToken) => `Node ${name}${hasToken ? ", with the token" : ""}`),
    tapNode: "Pick a marked node to move the token there.",
    matching: "A matching is a set of edges that share no node. ",
    covered:
      "Every largest matching covers the token’s node. Played alone, the first player can always follow an edge of one, so the value is not 0.",
    leftOut:
      "A largest matching leaves out the token’s node. Played alone, the second player can always follow one of its edges, so the value is 0.",
  },
  zh: {
    title: "地理游戏",
    rule: "把棋子沿一条边移动，它离开的节点随即删去。",
    fields: { ...graphFields.zh, token: { label: "棋子所在的节点", help: "只填一个节点。" } },
    go: (from, to) => `从 ${from} 走到 ${to}`,
    node: (name, hasToken) => `节点 ${name}${hasToken ? "，棋子在这里" : ""}`,
    tapNode: "点一个带标记的节点，把棋子移过去。",
    matching: "两两没有公共节点的一组边叫作匹配。",
    covered:
      "每个最大匹配都覆盖棋子所在的节点。单独玩这个游戏时，先走的一方总能沿着其中一个匹配的边走，所以值不为 0。",
    leftOut: "有一个最大匹配不覆盖棋子所在的节点。单独玩这个游戏时，后走的一方总能沿着它的边走，所以值为 0。",
  },
});

/** @param {Scene} scene */
function board(scene) {
  const token = plainName(scene.position.token);
  const targets = scene.options.map(({ move }) => plainName(move.to));
  const drawn = networkBoard(scene, {
    target: ({ to }) => to,
    label: (name) => words().node(brief(name), name === token),
    nodeClass: (name) => (name === token ? "token" : targets.includes(name) && "target"),
    edge: (a, b) => [a, b].includes(token) && "open",
  });
  return drawn && [drawn, prompt(words().tapNode)];
}

/** @type {Drawer} */
function byMatching({ matching, matching_omitted: omitted, covers_token: covers }, position, { start }) {
  /** @type {string[][]} */
  const pairs = matching.map((/** @type {Int[]} */ edge) => edge.map(plainName));
  const drawn = networkSketch(
    position,
    start,
    (name) => name === plainName(position.token) && "token",
    (a, b) => pairs.some((pair) => pair.includes(a) && pair.includes(b)) && "open",
  );
  const text = words().matching + (covers ? words().covered : words().leftOut);
  return ofWhole(text, [drawn, terms(matching.map(edgeText), omitted)]);
}

/** @type {GameModule} */
export const geography = {
  name: "geography",
  words,
  family: "graphs",
  icon: `${ring(12, 9.5, 2.5)}M12 21c-4.5-4.5-7-8-7-11.5a7 7 0 0 1 14 0c0 3.5-2.5 7-7 11.5`,
  start: { edges: edgesOf("ab ac bc bd ce de ef"), token: "a" },
  random: () => ({ edges: randomEdges(), nodes: null, token: "a" }),
  moveText: ({ from, to }) => words().go(brief(from), brief(to)),
  board,
  formulas: { matching: byMatching },
  codecs: { edges: undirectedEdges, token: nameOrNames },
};
