import { presets } from "../presets.js";

/** @type {typeof import("../en/games.js").games} */
export const games = {
  nim: { title: "尼姆游戏", rule: "从任意一堆中取走任意多颗石子。" },
  staircase: { title: "阶梯博弈", rule: "把某一级台阶上的若干石子移到下一级。" },
  wythoff: {
    title: "威佐夫博弈",
    rule: "从一堆中任取，或从两堆中取同样多：相当于皇后向左、向下或斜着走向角落。",
  },
  "fibonacci-nim": { title: "斐波那契博弈", rule: "每次取的石子数不能超过对手上一次的两倍。" },
  subtraction: { title: "减法游戏", rule: "从一堆中取石子，取的颗数必须在给定的集合里。" },
  split: { title: "拆分游戏", rule: "把一堆换成两个更小的堆，两堆之和不必等于原来那堆。" },
  octal: { title: "八进制游戏", rule: "按编码的规定击倒相邻的木瓶，一排可能因此断开。" },
  graph: { title: "有向图游戏", rule: "把一枚棋子沿箭头移动一步。永远走不完则为和局。" },
  custom: { title: "自定义规则", rule: "写下一个棋块可以变成什么，剩下的交给服务器。" },
  sum: { title: "游戏的和", rule: "几个游戏同时进行，每回合只在其中一个里走一步。" },
};

/** @type {typeof import("../en/games.js").fields} */
export const fields = {
  heaps: { label: "各堆的大小", help: "用空格或逗号分隔。即使是 10^100 也能精确计算。" },
  heap: { label: "石子数", help: "" },
  max_take: { label: "第一步最多取", help: "留空表示不能一次取完。" },
  steps: { label: "各级台阶上的石子数", help: "从最低一级写起。" },
  first_step: { label: "最低一级的编号", help: "填 1；若它就是地面则填 0。留空为 1。" },
  set: {
    label: "可以取的颗数",
    help: "一列数，或范围（如 2..5），或幂（如 3^k）。",
    presets: [
      ["1, 3, 4", { set: "1, 3, 4" }],
      ["2 的幂", { set: "2^k" }],
      ["平方数", { set: "平方数" }],
      ["质数", { set: "质数" }],
      ["斐波那契数", { set: "斐波那契数" }],
    ],
  },
  code: {
    label: "八进制编码",
    help: "小数点后第 k 位规定如何取 k 个：可以取光加 1，可以剩一排加 2，可以剩两排加 4。",
    presets: [
      ["Kayles", { code: "kayles" }],
      ["Dawson 象棋", { code: "dawsons-chess" }],
      ["Officers", { code: "officers" }],
      ["Grundy 游戏", { code: "grundy" }],
      ["Lasker 尼姆", { code: "lasker" }],
    ],
  },
  edges: {
    label: "有向边",
    help: "写成 a -> b, b -> c，或每行写两个节点名。",
    presets: [
      ["无环", presets.acyclic],
      ["有环", presets.cyclic],
    ],
  },
  nodes: { label: "其他节点", help: "选填：不与任何边相连的节点。" },
  tokens: { label: "棋子所在的节点", help: "" },
  rules: {
    label: "规则",
    help: "每行一条：棋块 -> 它可以变成什么。",
    presets: [
      ["至多取一半", presets.half],
      ["减去真因数", presets.divisors],
      ["剪纸", presets.paper],
      ["欧几里得", presets.euclid],
    ],
  },
  pieces: { label: "棋块", help: "与规则对应：数（如 10, 7）或数组（如 (4, 2)）。" },
};
