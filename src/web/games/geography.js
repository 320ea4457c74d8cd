// Undirected vertex geography.

import { nameOrNames, undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";
import { edgesOf, edgeText, graphFields, randomEdges } from "./undirected.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Geography",
    rule: "Move the token along an edge. The node that it leaves is deleted.",
    fields: { ...graphFields.en, token: { label: "Token on", help: "One node." } },
    go: phrase((from, to) => `Go from ${from} to ${to}`),
    covered:
      "Every largest matching covers the token’s node, so the first to move here can always follow an edge of one.",
    leftOut:
      "A largest matching leaves out the token’s node, so the second to move here can always follow one of its edges.",
  },
  zh: {
    title: "地理游戏",
    rule: "把棋子沿一条边移动，它离开的节点随即删去。",
    fields: { ...graphFields.zh, token: { label: "棋子所在的节点", help: "只填一个节点。" } },
    go: (from, to) => `从 ${from} 走到 ${to}`,
    covered: "每个最大匹配都覆盖棋子所在的节点，所以先走的一方总能沿着其中一个匹配的边走。",
    leftOut: "有一个最大匹配不覆盖棋子所在的节点，所以后走的一方总能沿着它的边走。",
  },
});

/** @type {GameModule} */
export const geography = {
  name: "geography",
  words,
  icon: `${ring(12, 9.5, 2.5)}M12 21c-4.5-4.5-7-8-7-11.5a7 7 0 0 1 14 0c0 3.5-2.5 7-7 11.5`,
  start: { edges: edgesOf("ab ac bc bd ce de ef"), token: "a" },
  random: () => ({ edges: randomEdges("a"), nodes: null, token: "a" }),
  moveText: ({ from, to }) => words().go(brief(from), brief(to)),
  formulas: {
    matching: (step) =>
      ofWhole(
        step.covers_token ? words().covered : words().leftOut,
        terms(step.matching.map(edgeText), step.matching_omitted),
      ),
  },
  codecs: { edges: undirectedEdges, token: nameOrNames },
};
