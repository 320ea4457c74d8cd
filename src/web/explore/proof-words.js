// The words of the theorem card.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";

export const proofWords = translated({
  en: {
    title: phrase((misere) => (misere ? "The theorem, under misère play" : "The theorem")),
    stale: "The boxes have changed. This card is about the rules as they were last computed.",
    seeking: "Looking for a proof…",
    proved: "Proved for all sizes:",
    byFormula: "the losing positions are those with",
    byAutomaton: "the losing positions are those that this automaton accepts.",
    valueIs: "the Grundy value is",
    folded: "the formula below.",
    unfold: "Show the long formula",
    valuesByAutomaton: phrase((states) => `an automaton of ${states} states gives the Grundy values.`),
    scope: "A position here is one heap or piece, played alone.",
    none: "No proof.",
    /** @type {Record<string, string>} */
    reasons: {
      not_linear:
        "The prover needs short linear rules: no product of two unknowns, no division by an unknown, and no function such as gcd or is_prime.",
      may_not_end:
        "It could not be shown that play ends from every position. Check that no piece can come back, or grow for ever.",
      misere_splits: "Under misère play, nothing is proved about moves that leave several pieces.",
      no_automaton:
        "No period or automaton was found that tells who wins. There may be none, or it may show only at larger sizes.",
      time_limit: "The search for one did not finish in its time.",
      lists:
        "The prover takes pieces of a few numbers, and these are lists. Each one here is solved by search.",
    },
    longer: "Search longer",
    reader: {
      diagram: phrase(
        (states) =>
          `Diagram of the automaton’s ${states} states. Run a position through it to hear each step.`,
      ),
      reads: phrase(
        (states, numeration, tracks) =>
          `The automaton has ${states} ${states === "1" ? "state" : "states"}. It reads the digits of ${tracks.join(", ")} in ${numeration}, highest first.`,
      ),
      key: "A position loses if it ends in a double circle.",
      undrawn: "It is too large to draw, but can still be run.",
      label: phrase((names) => `Run a position (${names})`),
      action: "Run",
      digits: "Digits and states",
      place: "place",
      state: "state",
      back: "Previous digit",
      forward: "Next digit",
      start: "It starts in state 0.",
      step: phrase((from, digits, to) => `State ${from} reads ${digits} and goes to ${to}.`),
      noArrow: phrase((from, digits) => `State ${from} has no arrow for ${digits}.`),
      verdict: phrase((piece, loses) => `${piece} ${loses ? "loses" : "wins"}.`),
      stuck: "Its digits leave the arrows, so it is not accepted.",
      ends: phrase(
        (state, accepts) => `It ends in state ${state}, which ${accepts ? "accepts" : "does not accept"}.`,
      ),
    },
    claim: {
      label: "Try a claim",
      help: phrase((example) => `Its names stand for all whole numbers. For example: ${example}`),
      action: "Decide",
      proved: "Proved.",
      always: "It holds for all whole numbers.",
      refuted: "False.",
      fails: phrase((values) => (values ? `It fails at ${values}.` : "")),
      open: "Not decided.",
      unproved:
        "The prover cannot decide this claim, and met no counterexample among small numbers. That proves nothing.",
      show: phrase((piece) => `Show ${piece} in the table`),
      outside: phrase((piece) => `${piece} lies outside this table.`),
      play: phrase((piece) => `Play ${piece}`),
    },
    query: {
      label: "Count, or add up",
      help: "A number to add up, then loops and conditions. With a proof, a loop can run to 1e18.",
      searchedHelp: "A number to add up, then loops and conditions. Each case is tried in turn.",
      action: "Work it out",
      count: phrase((count) => `Count: ${count}.`),
      sum: phrase((sum) => `Sum: ${sum}.`),
      first: phrase((values) => `The first is at ${values}.`),
    },
  },
  zh: {
    title: (misere) => (misere ? "定理（反常规则）" : "定理"),
    stale: "输入已改动。这张卡片说的仍是上一次计算时的规则。",
    seeking: "正在寻找证明……",
    proved: "已对任意大小证明：",
    byFormula: "必败局面恰好满足",
    byAutomaton: "必败局面恰好是这台自动机接受的那些。",
    valueIs: "SG 值等于",
    folded: "下面的公式。",
    unfold: "展开这个长公式",
    valuesByAutomaton: (states) => `一台有 ${states} 个状态的自动机给出 SG 值。`,
    scope: "这里的局面指单独的一堆或一个棋块。",
    none: "没有证明。",
    reasons: {
      not_linear:
        "证明器只接受简短的线性规则：不能有两个未知数相乘，不能除以未知数，也不能用 gcd、is_prime 之类的函数。",
      may_not_end: "无法证明从每个局面出发对局都会结束。请检查棋块会不会变回自身，或无限增大。",
      misere_splits: "反常规则下，一步会留下多个棋块的游戏无法证明。",
      no_automaton: "没有找到能判定胜负的周期或自动机。它也许不存在，也许要到更大的数才显现。",
      time_limit: "寻找证明没能在限定时间内完成。",
      lists: "证明器只处理由几个数组成的棋块，而这里是列表。这里的每一个都由搜索求解。",
    },
    longer: "再多找一会儿",
    reader: {
      diagram: (states) => `自动机的 ${states} 个状态的示意图。运行一个局面即可逐步读出。`,
      reads: (states, numeration, tracks) =>
        `这台自动机有 ${states} 个状态，按${numeration}从高位到低位读入 ${tracks.join("、")} 的各位数字。`,
      key: "停在双圈上的局面必败。",
      undrawn: "它太大，画不下，但仍然可以运行。",
      label: (names) => `运行一个局面（${names}）`,
      action: "运行",
      digits: "数字与状态",
      place: "位权",
      state: "状态",
      back: "上一位",
      forward: "下一位",
      start: "从状态 0 开始。",
      step: (from, digits, to) => `状态 ${from} 读入 ${digits}，转到 ${to}。`,
      noArrow: (from, digits) => `状态 ${from} 没有标着 ${digits} 的箭头。`,
      verdict: (piece, loses) => `${piece} ${loses ? "必败" : "必胜"}。`,
      stuck: "读到一半就没有箭头可走，所以不被接受。",
      ends: (state, accepts) => `最后停在状态 ${state}，${accepts ? "被接受" : "不被接受"}。`,
    },
    claim: {
      label: "检验一个命题",
      help: (example) => `其中的名字代表任意自然数。例如：${example}`,
      action: "判定",
      proved: "已证明。",
      always: "它对所有自然数都成立。",
      refuted: "不成立。",
      fails: (values) => (values ? `反例：${values}。` : ""),
      open: "未能判定。",
      unproved: "证明器无法判定这个命题，在较小的数中也没有遇到反例。这不能算作证明。",
      show: (piece) => `在表中查看 ${piece}`,
      outside: (piece) => `${piece} 不在这张表的范围内。`,
      play: (piece) => `从 ${piece} 开始对弈`,
    },
    query: {
      label: "计数或求和",
      help: "先写要累加的数，再写循环和条件。有证明时，循环可以到 1e18。",
      searchedHelp: "先写要累加的数，再写循环和条件。每种情形都会逐一尝试。",
      action: "算一算",
      count: (count) => `个数：${count}。`,
      sum: (sum) => `总和：${sum}。`,
      first: (values) => `第一个是 ${values}。`,
    },
  },
});
