/** @type {typeof import("../en/board.js").board} */
export const board = {
  name: "棋盘。可用 Tab 键和方向键移动。",
  heap: (name) => `${name} 堆`,
  part: (number) => `游戏 ${number}`,
  notDrawn: (count) => `另有 ${count} 个没有画出，可在“全部合法走法”中操作。`,
  hinted: (label, hint) => `${label}（${hint}）`,
  hints: { win: "必胜", lose: "必败", draw: "和局" },

  take: "取走",
  leaves: "留下的各堆",
  move: "走这步",

  tapStone: "点一颗石子，上面写着几就取走几颗。",
  tapPiece: "点一个棋块，看看它能变成什么。",
  becomes: "选择它的走法：",
  useList: "所有走法都列在“全部合法走法”中。",
};

/** @type {typeof import("../en/board.js").moves} */
export const moves = {
  takeFrom: (count, heap) => `从 ${heap} 堆取走 ${count} 颗`,
  takeFromEach: (takes) => takes.join("，"),
  share: (count, heap) => `从 ${heap} 堆取走 ${count} 颗`,
};
