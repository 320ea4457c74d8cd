/** @type {typeof import("../en/board.js").board} */
export const board = {
  name: "棋盘。可用 Tab 键和方向键移动。",
  heap: (name) => `${name} 堆`,
  part: (number) => `游戏 ${number}`,
  step: (number) => `第 ${number} 级`,
  ground: "地面",
  firstHeap: (name, size) => `把 ${name} 堆换成 ${size} 颗的一堆和另一堆`,
  takes: (set) => `可以取：${set}`,
  powers: (base) => `${base} 的幂`,
  sets: { fibonacci: "斐波那契数", squares: "平方数", primes: "质数" },
  notAll: "可以任意取，但不能取完",
  atMost: (most) => `最多取 ${most} 颗`,
  notDrawn: (count) => `另有 ${count} 个没有画出，可在“全部合法走法”中操作。`,
  hinted: (label, hint) => `${label}（${hint}）`,
  hints: { win: "必胜", lose: "必败", draw: "和局" },

  take: "取走",
  moveDown: "下移",
  leaves: "留下的各堆",
  move: "走这步",

  tapStone: "点一颗石子，上面写着几就取走几颗。",
  tapStep: "点一颗石子，写着几就下移几颗。",
  tapFirstSize: "点一颗石子：上面的数就是第一个新堆的大小。",
  tapSecondSize: (size) => `一个新堆有 ${size} 颗。再点一颗石子确定另一堆，或直接选择：`,
  tapPiece: "点一个棋块，看看它能变成什么。",
  becomes: "选择它的走法：",
  tapPart: "任选一个游戏，走一步。",
  useList: "所有走法都列在“全部合法走法”中。",
};

/** @type {typeof import("../en/board.js").moves} */
export const moves = {
  take: (count) => `取走 ${count} 颗`,
  takeFrom: (count, heap) => `从 ${heap} 堆取走 ${count} 颗`,
  takeBoth: (count) => `从两堆各取走 ${count} 颗`,
  down: (count, step) => `从第 ${step} 级下移 ${count} 颗`,
  replace: (heap, leaves) => `把 ${heap} 堆换成 ${leaves}`,
  knock: (count, row, leaves) => `从 ${row} 排击倒 ${count} 个，剩下 ${leaves}`,
  cut: (row, leaves) => `把 ${row} 排分成 ${leaves}`,
  slide: (from, to) => `从 ${from} 走到 ${to}`,
  turn: (name, piece, leaves) => `把棋块 ${name} ${piece} 变成 ${leaves}`,
  inPart: (part, move) => `在${part} 中${move}`,
};
