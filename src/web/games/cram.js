// Cram: dominoes on a board.

import { dominoBoard, dominoEditor, dominoSketch } from "../boards/dominoes.js";
import { json, lines, looksLikeJson } from "../input/codecs.js";
import { narrow, readSize } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { times } from "../lib/dom.js";
import { letter, pieceText } from "../lib/notation.js";
import { between } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Position, Step } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Cram",
    rule: "Lay a domino on two free cells that share a side.",
    fields: {
      board: {
        label: "Board",
        help: "A line for each row, with . for free and # for covered; or a size, 3 x 4.",
      },
    },
    cover: phrase((first, second) => `Cover ${first} and ${second}`),
    halfTurn: phrase(
      (already) =>
        `${already ? "The cells still in play look" : "One move makes the cells still in play look"} the same after a half turn. From there, every domino on this board can be answered with its image, so that board has the value 0.`,
    ),
  },
  zh: {
    title: "骨牌游戏",
    rule: "用一张骨牌盖住两个相邻的空格。",
    fields: {
      board: { label: "棋盘", help: "逐行填写，. 是空格，# 是已盖住的格子；也可以只写大小，如 3 x 4。" },
    },
    cover: (first, second) => `盖住 ${first} 和 ${second}`,
    halfTurn: (already) =>
      `${already ? "还能用的格子呈" : "走一步就能让还能用的格子呈"}中心对称。此后对手每放一张骨牌，都可以在对称的位置上回应，所以这样的棋盘值为 0。`,
  },
});

/** @type {Codec} */
const boardCodec = {
  read(text) {
    const plain = narrow(text).trim();
    return looksLikeJson(plain) ? json.read(plain) : (readSize(plain) ?? lines(plain));
  },
  write(board) {
    if (typeof board === "string") return board;
    if (board.rows && board.columns) return `${board.rows} x ${board.columns}`;
    return board[0] ? board.join("\n") : json.write(board);
  },
  rows: 3,
};

/** @type {(cells: number[][] | null, row: number, column: number) => boolean} */
const has = (cells, row, column) => Boolean(cells?.some((cell) => cell[0] === row && cell[1] === column));

/**
 * Each cell and its image share a letter.
 * @param {Step} step
 * @param {Position} position
 */
function images({ first_cover: cover, sums: [rows, columns] }, position) {
  /** @type {Map<string, number>} */
  const pairs = new Map();
  return dominoSketch(position, (row, column, isFree) => {
    if (has(cover, row, column)) return { tint: "taken" };
    const open = (/** @type {number[]} */ [down, right]) =>
      isFree(row + down, column + right) && !has(cover, row + down, column + right);
    if (
      ![
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ].some(open)
    )
      return {};
    const pair = pairs.get(`${rows - row},${columns - column}`) ?? pairs.size;
    if (pair === pairs.size) pairs.set(`${row},${column}`, pair);
    return { tint: `tint${pair % 6}`, text: pair < 26 && letter(pair).toLowerCase() };
  });
}

/** @type {GameModule} */
export const cram = {
  name: "cram",
  words,
  family: "boards",
  icon: "M3 7.5h18v9H3zM12 7.5v9M7.5 12h.1M15 10.5h.1M18 13.5h.1",
  start: { board: [".....", "..#..", ".....", "....."] },
  random() {
    const columns = between(4, 5);
    // The first row stays free, so there is a move.
    const cell = (/** @type {number} */ row) => (row > 0 && between(0, 4) === 0 ? "#" : ".");
    return { board: times(between(3, 4), (row) => times(columns, () => cell(row)).join("")) };
  },
  moveText: ({ cells }) => words().cover(...cells.map(pieceText)),
  board: dominoBoard,
  editor: dominoEditor,
  sketches: {
    move: ({ cells }, position) =>
      dominoSketch(position, (row, column) => ({ tint: has(cells, row, column) && "taken" })),
    regions: (regions, position) =>
      dominoSketch(position, (row, column) => {
        const region = regions.find(
          ({ corner: [top, left], board }) => board[row - top]?.[column - left] === ".",
        );
        return { tint: region?.tint };
      }),
  },
  formulas: {
    half_turn: (step, position) =>
      ofWhole(words().halfTurn(step.first_cover === null), images(step, position)),
  },
  codecs: { board: boardCodec },
};
