import { phrase } from "../phrase.js";

export const board = {
  name: "Board. Tab and the arrow keys move around it.",
  heap: phrase((name) => `Heap ${name}`),
  part: phrase((number) => `Game ${number}`),
  notDrawn: phrase((count) => `${count} more are not drawn. “All legal moves” reaches them.`),
  hinted: phrase((label, hint) => `${label} (${hint})`),
  hints: { win: "winning", lose: "losing", draw: "drawing" },

  take: "Take",
  leaves: "Leave heaps of",
  move: "Move",

  tapStone: "Pick a stone to take as many as it says.",
  tapPiece: "Pick a piece to see what it can become.",
  becomes: "Choose its move:",
  useList: "Every move is under “All legal moves”.",
};

export const moves = {
  takeFrom: phrase((count, heap) => `Take ${count} from heap ${heap}`),
  takeFromEach: phrase((takes) => `Take ${takes.join(", ")}`),
  share: phrase((count, heap) => `${count} from ${heap}`),
};
