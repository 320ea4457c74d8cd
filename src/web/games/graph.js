// Tokens on a directed graph.

import { plainName } from "../boards/drawing.js";
import { graphBoard } from "../boards/graph.js";
import { names, word } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { several } from "../play/positions.js";

/** @import { Int } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const presets = {
  acyclic: { edges: "a -> b -> c -> d -> e\na -> c -> e\nb -> d", tokens: "a, b", nodes: "" },
  cyclic: { edges: "a -> b -> c -> a\nc -> d -> e\nb -> f -> b", tokens: "a, d", nodes: "" },
};

const words = translated({
  en: {
    title: "Graph",
    rule: "Slide one token along one arrow. Play that never ends is a draw.",
    fields: {
      edges: {
        label: "Arrows",
        help: "a -> b, b -> c; or two names on each line.",
        presets: [
          { title: "No cycles", texts: presets.acyclic },
          { title: "With cycles", texts: presets.cyclic },
        ],
      },
      nodes: { label: "Other nodes", help: "Optional: nodes without arrows." },
      tokens: { label: "Tokens on", help: "" },
    },
    tokenOn: phrase((node) => `Token on ${node}`),
    slide: phrase((from, to) => `Move from ${from} to ${to}`),
  },
  zh: {
    title: "有向图游戏",
    rule: "把一枚棋子沿箭头移动一步。永远走不完则为和局。",
    fields: {
      edges: {
        label: "有向边",
        help: "写成 a -> b, b -> c，或每行写两个节点名。",
        presets: [
          { title: "无环", texts: presets.acyclic },
          { title: "有环", texts: presets.cyclic },
        ],
      },
      nodes: { label: "其他节点", help: "选填：不与任何边相连的节点。" },
      tokens: { label: "棋子所在的节点", help: "" },
    },
    tokenOn: (node) => `${node} 上的棋子`,
    slide: (from, to) => `从 ${from} 走到 ${to}`,
  },
});

/** @type {(edges: Int[][], from: Int, to: Int) => boolean} */
function reaches(edges, from, to) {
  /** @type {Map<string, string[]>} */
  const onward = new Map();
  for (const [tail, head] of edges.map((edge) => edge.map(plainName))) {
    if (!onward.has(tail)) onward.set(tail, []);
    onward.get(tail)?.push(head);
  }
  const found = new Set([plainName(from)]);
  for (const node of found) for (const next of onward.get(node) ?? []) found.add(next);
  return found.has(plainName(to));
}

/** @type {GameModule} */
export const graph = {
  name: "graph",
  words,
  family: "graphs",
  icon: `${ring(5.5, 12, 2.5)}${ring(18, 5.5, 2.5)}${ring(18, 18.5, 2.5)}M8 11l7.5-4M8 13l7.5 4M18 8v8`,
  start: {
    edges: ["ab", "ac", "bd", "be", "ce", "cf", "dg", "eg", "eh", "fh", "fi", "gi", "hi"].map((edge) => [
      ...edge,
    ]),
    tokens: ["a", "b"],
  },
  random({ edges, tokens }) {
    if (!Array.isArray(edges) || edges.length === 0) return {};
    return {
      tokens: several(Math.min(tokens.length, 4), 0, edges.length - 1).map((index) => edges[index]?.[0]),
    };
  },
  moveText: ({ from, to }) => words().slide(brief(from), brief(to)),
  board: graphBoard,
  components: "tokens",
  pieceName: ({ tokens }, index) => words().tokenOn(brief(tokens[index])),
  onCycle: ({ from, to }, { edges }) => reaches(edges, to, from),
  codecs: { tokens: names, to: word },
};
