import { phrase } from "../phrase.js";

export const board = {
  name: "Board. Tab and the arrow keys move around it.",
  heap: phrase((name) => `Heap ${name}`),
  part: phrase((number) => `Game ${number}`),
  step: phrase((number) => `Step ${number}`),
  ground: "Ground",
  firstHeap: phrase((name, size) => `Replace heap ${name} with ${size} and another heap`),
  takes: phrase((set) => `Allowed takes: ${set}`),
  powers: phrase((base) => `powers of ${base}`),
  /** @type {Record<string, string>} */
  sets: { fibonacci: "Fibonacci numbers" },
  notAll: "Take any number, but not all",
  atMost: phrase((most) => `Take at most ${most}`),
  notDrawn: phrase((count) => `${count} more are not drawn. “All legal moves” reaches them.`),
  hinted: phrase((label, hint) => `${label} (${hint})`),
  hints: { win: "winning", lose: "losing", draw: "drawing" },

  take: "Take",
  moveDown: "Move down",
  leaves: "Leave heaps of",
  move: "Move",

  tapStone: "Pick a stone to take as many as it says.",
  tapStep: "Pick a stone to move that many one step down.",
  tapFirstSize: "Pick a stone: its number is the size of the first new heap.",
  tapSecondSize: phrase((size) => `One new heap has ${size}. Pick a stone again for the other, or choose:`),
  tapPiece: "Pick a piece to see what it can become.",
  becomes: "Choose its move:",
  tapPart: "Make one move, in any one game.",
  useList: "Every move is under “All legal moves”.",
};

export const moves = {
  take: phrase((count) => `Take ${count}`),
  takeFrom: phrase((count, heap) => `Take ${count} from heap ${heap}`),
  takeBoth: phrase((count) => `Take ${count} from both heaps`),
  down: phrase((count, step) => `Move ${count} down from step ${step}`),
  replace: phrase((heap, leaves) => `Replace heap ${heap} with ${leaves}`),
  knock: phrase((count, row, leaves) => `Take ${count} from row ${row}, leaving ${leaves}`),
  cut: phrase((row, leaves) => `Cut row ${row} into ${leaves}`),
  slide: phrase((from, to) => `Move from ${from} to ${to}`),
  turn: phrase((name, piece, leaves) => `Turn piece ${name}, ${piece}, into ${leaves}`),
  inPart: phrase((part, move) => `${move} in ${part}`),
};
