/** @type {typeof import("../en/board.js").board} */
export const board = {
  name: "棋盘。可用 Tab 键和方向键移动。",
  editor: "正在摆放的局面。可用 Tab 键和方向键移动。",
  enlarge: "放大棋盘",
  pair: "A、B 两堆",
  heap: (name) => `${name} 堆`,
  part: (number) => `游戏 ${number}`,
  notDrawn: (count) => `另有 ${count} 个没有画出，可在“全部合法走法”中操作。`,
  hinted: (label, hint) => `${label}（${hint}）`,
  quickest: (hint) => `最佳走法：${hint}（双方的步数合计）`,

  take: "取走",
  leaves: "留下的各堆",
  takeFrom: (name) => `从 ${name} 堆取走`,
  nothing: "空",
  move: "走这步",
  finish: (move) => `确定：${move}`,
  notAMove: "目前选中的还不是合法的一步。",

  rows: "行",
  columns: "列",
  fewer: (things) => `减少一${things}`,
  more: (things) => `增加一${things}`,
  tooLargeToEdit: "这个局面太大，无法手动摆放，请直接输入。",

  tapStone: "点一颗石子，上面写着几就取走几颗。",
  tapPiece: "点一个棋块，看看它能变成什么。",
  tapCell: "点一个格子，查看那里的走法。",
  cell: (row, place, item) => `${row} 的第 ${place} 格：${item}`,
  becomes: "选择它的走法：",
  manyMoves: "它的走法太多，无法全部列出。可以在下面输入任何一种。",
  useList: "所有走法都列在“全部合法走法”中。",
};

/** @type {typeof import("../en/board.js").moves} */
export const moves = {
  takeFrom: (count, heap) => `从 ${heap} 堆取走 ${count} 颗`,
  takeFromEach: (takes) => takes.join("，"),
  share: (count, heap) => `从 ${heap} 堆取走 ${count} 颗`,
};
