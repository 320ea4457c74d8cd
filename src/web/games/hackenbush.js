// Green Hackenbush.

import { pictureBoard, pictureEditor, pictureSketch } from "../boards/picture.js";
import { nameOrNames, undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ofWhole } from "../why/steps.js";
import { xorOf } from "../why/xor.js";
import { edgesOf, edgeText, graphFields, randomEdges } from "./undirected.js";

/** @import { Fields } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Hackenbush",
    rule: "Cut one edge. Whatever is then cut off from the ground falls.",
    fields: { ...graphFields.en, ground: { label: "Ground", help: "The node or nodes on the ground." } },
    cut: phrase((edge, falls) => `Cut ${edge}${falls > 0 ? `, felling ${falls} more` : ""}`),
    values:
      "Squeeze each cycle to a point: its edges become loops, worth 1 each. Any other edge is worth 1 more than the XOR of what it carries. XOR what stands on the ground.",
    cycles: "cycles",
  },
  zh: {
    title: "砍树游戏",
    rule: "砍断一条边，不再与地面相连的部分随之掉落。",
    fields: { ...graphFields.zh, ground: { label: "地面", help: "位于地面的一个或几个节点。" } },
    cut: (edge, falls) => `砍断 ${edge}${falls > 0 ? `，另有 ${falls} 条边掉落` : ""}`,
    values:
      "把每个环捏成一点，环上的边都成为自环，值各为 1。其他边的值等于它所支撑部分的异或和加 1。再求地面上各部分的异或和。",
    cycles: "环",
  },
});

/** @param {Fields} part */
const isGrounded = ({ on }) => on === null;

/** @type {Drawer} */
function byBranches(step, { edges }, { start, moves }) {
  /** @type {Fields[][]} */
  const [branches, cycles] = [step.branches, step.cycles];
  const standing = [...branches, ...cycles]
    .filter(isGrounded)
    .map(({ edge, value }) => ({ name: edge === undefined ? words().cycles : edgeText(edges[edge]), value }));
  // The server lists those on the ground first, so any other shows that none of them is missing.
  const omitted = branches.every(isGrounded) ? step.branches_omitted : 0;
  const onCycles = new Set(cycles.flatMap((cycle) => cycle.edges));
  const values = new Map(branches.map(({ edge, value }) => [edge, value]));
  for (const edge of onCycles) values.set(edge, 1);
  return ofWhole(words().values, [
    pictureSketch(start, moves, values, onCycles),
    xorOf(standing, omitted, step.value),
  ]);
}

/** @type {GameModule} */
export const hackenbush = {
  name: "hackenbush",
  words,
  family: "graphs",
  icon: "M4 21h16M12 21V11L7 6M12 11l4-4V3M16 7h4M12 16l-5-3",
  start: { ground: ["a", "g"], edges: edgesOf("ab bc bd de df gh gi hi ij") },
  random: () => ({ ground: "a", edges: randomEdges() }),
  moveText: ({ edge, falls }, { edges }) => words().cut(edgeText(edges[edge]), falls.length),
  board: pictureBoard,
  editor: pictureEditor,
  formulas: { hackenbush: byBranches },
  codecs: { edges: undirectedEdges, ground: nameOrNames },
};
