/** @type {typeof import("../en/why.js").why} */
export const why = {
  title: "为什么",
  working: "正在计算……",
  stillPlayable: "这个局面仍然可以由两个人对弈，服务器会检查每一步是否合法。",
  value: "SG 值",
  worth: "值",
  verdicts: { win: "轮到走的一方必胜。", lose: "轮到走的一方必败。", draw: "双方不失误则为和局。" },
  because: {
    no_moves: () => "已经无路可走。",
    zero: () => "无论怎么走，SG 值都不再是 0。",
    nonzero: () => "有一步能让 SG 值变成 0。",
    outcome: (verdict) => (verdict === "win" ? "有一步能给对手留下必败态。" : "每一步都会给对手留下必胜态。"),
    exit: () => "有一枚棋子可以走出循环，使各值恰好抵消。",
    endless: () => "谁也无法在不输的前提下结束游戏。",
    misere_nim: () => "反常尼姆有它自己的规律。",
    theorem: () => "这个游戏的反常规则有现成的定理。",
    quotient: () => "这个游戏的反常商决定了胜负。",
    search: (verdict) => (verdict === "win" ? "搜索找到了取胜的办法。" : "搜索表明没有更好的结果。"),
  },
  reveal: "看一步必胜走法",
  changes: (name, before, after) => `它把${name ? `“${name}”` : "整个局面"}的值从 ${before} 变成 ${after}。`,
  ended: (misere) =>
    `已经无路可走，所以走最后一步的一方${misere ? "输" : "赢"}了。悔棋可以看到此前每一步的道理。`,
  nim: "尼姆堆的值就是它的大小。",
  finiteRest: (total) => `已知的有限值的异或和为 ${total}，其余部分要能抵消它才行。`,

  backward: "从空堆开始往上推。能一步变成必败态的一堆是必胜的，否则就是必败的。",
  outcomes: { win: "必胜", lose: "必败", draw: "和局" },

  ones: "1 的个数",
  xor: "把各个值写成二进制，逐列数 1 的个数。",
  xorName: "异或",
  others: (count) => `其余 ${count} 个`,
  balanced: "每一列的 1 都是偶数个，所以异或和为 0。",
  unbalanced: (total) => `框出的列有奇数个 1，所以异或和为 ${total}。`,
  lowBits: (count) => `最低的 ${count} 个二进制位没有显示。`,

  mexName: "mex",
  mex: "把各后继局面列在它的值下面，最小的空缺就是 mex。",
  noOptions: "它无路可走，所以值为 0。",
  moreOptions: (count) => `另有 ${count} 个后继局面没有列出。`,
  omitted: (count) => `其余 ${count} 个的值可以同样求出。`,
  period: (preperiod, period, reduced) =>
    `从 ${preperiod} 起，SG 值以 ${period} 为周期重复，所以它与 ${reduced} 同值。`,
  periodOfWinners: (preperiod, period, reduced) =>
    `从 ${preperiod} 起，胜负以 ${period} 为周期重复，所以它与 ${reduced} 胜负相同。`,
  proof: (from, modulus, reach, states, first, second, ofWinners) =>
    `把第一个数记作 n。从 n = ${from} 起，每步至多让 n 减少 ${reach}，而且走法${modulus > 1 ? `只通过 n 除以 ${modulus} 的余数与 n 有关` : "与 n 无关"}。所以${states > 1 ? `在其余各数的 ${states} 种状态下，` : ""}最近的 ${reach} 个${ofWinners ? "胜负结果" : "值"}决定了下一个。n = ${first} 之前的这一段与 n = ${second} 之前的相同，此后的一切也就随之重复。`,
  numeration(base, ostrowski) {
    if (base) return ` ${base} 进制`;
    const places = `位权 1、${ostrowski + 1}、${ostrowski * (ostrowski + 1) + 1}……`;
    return ostrowski === 1
      ? "斐波那契记数法（位权 1、2、3、5、8……）"
      : `第 ${ostrowski} 种奥斯特洛夫斯基记数法（${places}）`;
  },
  cycle: (hasExits) =>
    `从这里出发可以无限循环，所以它的值是无穷。${hasExits ? "它一步能走到的有限值有：" : "它走不到任何有限值。"}`,
  search: (cycles) =>
    `反常规则下，SG 值不能相加。服务器搜索了此后可能出现的局面${cycles ? "；因为可能循环，搜索是从终局倒推的" : ""}。`,

  searched: (value) => `搜索表明：小于 ${value} 的每个值都能一步走到，而 ${value} 走不到。`,
  searchedZero: "搜索表明：没有一步能走到值为 0 的局面。",
  ruledOut: (value) => `搜索表明它的值不是 ${value}。`,
  findIt: "某一步",
  regions: "局面分成了互不影响的几个区域，总的值是各区域的值的异或和。成对的相同区域互相抵消。",
  twin: "成对",

  misereNim: (large, single) => {
    if (large > 1) return `有 ${large} 堆多于 1 颗，照普通尼姆来走：让异或和为 0。`;
    if (large === 1) return "只有一堆多于 1 颗。把它取到剩 1 颗或取光，给对手留下奇数个单颗的堆。";
    return `只剩单颗的堆（${single} 个）。个数为偶数时，轮到走的一方获胜。`;
  },
  ferguson: (large, single) => {
    const theorem =
      "反常规则下的减法游戏与反常尼姆规律相同，只需把各堆看作它在正常规则下的 SG 值（弗格森定理）。";
    if (large > 1) return `${theorem}有 ${large} 个值大于 1，让异或和为 0 即可。`;
    if (large === 1) return `${theorem}只有一个值大于 1。把它变成 1 或 0，给对手留下奇数个 1。`;
    return `${theorem}没有大于 1 的值，其中 1 有 ${single} 个。个数为偶数时，轮到走的一方获胜。`;
  },
  quotient: (order, checkedTo) =>
    `反常规则下，${checkedTo === null ? "每一堆" : `不超过 ${checkedTo} 的每一堆`}都相当于 ${order} 个元素之一，这些元素可以相乘。`,
  losingElements: (elements) => `必败的元素：${elements.join("、")}。`,
  hasElement: (heap, element) => `${heap}：元素 ${element}`,
  product: (product, losing) => `这里的乘积是元素 ${product}，它是${losing ? "必败" : "必胜"}的。`,
};
