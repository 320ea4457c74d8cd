// Green Hackenbush.

import { nameOrNames, undirectedEdges } from "../input/codecs.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ofWhole } from "../why/steps.js";
import { terms } from "../why/terms.js";
import { edgesOf, edgeText, graphFields, randomEdges } from "./undirected.js";

/** @import { Fields } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Hackenbush",
    rule: "Cut one edge. Whatever is then cut off from the ground falls.",
    fields: { ...graphFields.en, ground: { label: "Ground", help: "The node or nodes on the ground." } },
    cut: phrase((edge, falls) => `Cut ${edge}${falls > 0 ? `, felling ${falls} more` : ""}`),
    values:
      "An edge on a cycle is worth 1, and any other edge one more than the XOR of what it carries. XOR what stands on the ground.",
    cycles: "cycles",
  },
  zh: {
    title: "砍树游戏",
    rule: "砍断一条边，不再与地面相连的部分随之掉落。",
    fields: { ...graphFields.zh, ground: { label: "地面", help: "位于地面的一个或几个节点。" } },
    cut: (edge, falls) => `砍断 ${edge}${falls > 0 ? `，另有 ${falls} 条边掉落` : ""}`,
    values: "环上的边值为 1，其他边的值等于它所支撑部分的异或和加 1。再求地面上各部分的异或和。",
    cycles: "环",
  },
});

/** @param {Fields} part */
const isGrounded = ({ on }) => on === null;

/** @type {GameModule} */
export const hackenbush = {
  name: "hackenbush",
  words,
  icon: "M4 21h16M12 21V11L7 6M12 11l4-4V3M16 7h4M12 16l-5-3",
  start: { ground: "a", edges: edgesOf("ab bc bd de af ag fg") },
  random: ({ ground }) => ({ edges: randomEdges([ground].flat()[0]) }),
  moveText: ({ edge, falls }, { edges }) => words().cut(edgeText(edges[edge]), falls.length),
  formulas: {
    hackenbush({ branches, branches_omitted: omitted, cycles }, { edges }) {
      const standing = [...cycles, ...branches]
        .filter(isGrounded)
        .map(({ edge, value }) => `${edge === undefined ? words().cycles : edgeText(edges[edge])}: ${value}`);
      // The server lists those on the ground first, so any other shows that none of them is missing.
      return ofWhole(words().values, terms(standing, branches.every(isGrounded) ? omitted : 0));
    },
  },
  codecs: { edges: undirectedEdges, ground: nameOrNames },
};
