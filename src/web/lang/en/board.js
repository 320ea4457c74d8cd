import { phrase } from "../phrase.js";

export const board = {
  name: "Board. Tab and the arrow keys move around it.",
  editor: "Position to set up. Tab and the arrow keys move around it.",
  enlarge: "Enlarge the board",
  pair: "Heaps A and B",
  heap: phrase((name) => `Heap ${name}`),
  part: phrase((number) => `Game ${number}`),
  notDrawn: phrase((count) => `${count} more are not drawn. “All legal moves” reaches them.`),
  hinted: phrase((label, hint) => `${label} (${hint})`),
  quickest: phrase((hint) => `the best move ${hint}, counting both sides’ moves`),

  take: "Take",
  leaves: "Leave heaps of",
  takeFrom: phrase((name) => `Take from ${name}`),
  nothing: "nothing",
  move: "Move",
  finish: phrase((move) => `Play: ${move}`),
  notAMove: "What is picked so far is not a legal move.",

  rows: "Rows",
  columns: "Columns",
  fewer: phrase((things) => `Fewer ${things.toLowerCase()}`),
  more: phrase((things) => `More ${things.toLowerCase()}`),
  tooLargeToEdit: "This is too large to set up by hand. Type it instead.",

  tapStone: "Pick a stone to take as many as it says.",
  tapPiece: "Pick a piece to see what it can become.",
  tapCell: "Pick a cell to see the moves there.",
  cell: phrase((row, place, item) => `${row}, cell ${place}: ${item}`),
  becomes: "Choose its move:",
  manyMoves: "It has too many moves to show them all. Type any of them below.",
  useList: "Every move is under “All legal moves”.",
};

export const moves = {
  takeFrom: phrase((count, heap) => `Take ${count} from heap ${heap}`),
  takeFromEach: phrase((takes) => `Take ${takes.join(", ")}`),
  share: phrase((count, heap) => `${count} from ${heap}`),
};
