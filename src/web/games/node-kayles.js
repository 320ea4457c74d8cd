// Node Kayles.

import { undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { edgesOf, graphFields, randomEdges } from "./undirected.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Node Kayles",
    rule: "Remove one node of the graph, together with its neighbours.",
    fields: graphFields.en,
    remove: phrase((node) => `Remove ${node} and its neighbours`),
  },
  zh: {
    title: "节点 Kayles",
    rule: "从图中删去一个节点，连同与它相邻的所有节点。",
    fields: graphFields.zh,
    remove: (node) => `删去 ${node} 及其相邻节点`,
  },
});

/** @type {GameModule} */
export const nodeKayles = {
  name: "node-kayles",
  words,
  icon: `${ring(12, 13, 2.5)}${ring(12, 4.5, 1.5)}${ring(4.5, 19, 1.5)}${ring(19.5, 19, 1.5)}M12 6v4.5M10 14.5L5.7 18M14 14.5l4.3 3.5`,
  start: { edges: edgesOf("ab bc bd cd de ef fg") },
  random: () => ({ edges: randomEdges("a"), nodes: null }),
  moveText: ({ node }) => words().remove(brief(node)),
  codecs: { edges: undirectedEdges },
};
