// Cram: dominoes on a board.

import { json, lines, looksLikeJson } from "../input/codecs.js";
import { narrow, readNumber } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { times } from "../lib/dom.js";
import { pieceText } from "../lib/notation.js";
import { between } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Cram",
    rule: "Lay a domino on two free cells that share a side. A cell is (row, column), counted from 0.",
    fields: {
      board: {
        label: "Board",
        help: "A line for each row, with . for free and # for covered; or a size, 3 x 4.",
      },
    },
    cover: phrase((first, second) => `Cover ${first} and ${second}`),
    halfTurn: phrase(
      (already) =>
        `${already ? "The cells still in play look" : "One move makes the cells still in play look"} the same after a half turn. From there, every domino can be answered with its image.`,
    ),
  },
  zh: {
    title: "骨牌游戏",
    rule: "用一张骨牌盖住两个相邻的空格。格子记作（行，列），都从 0 数起。",
    fields: {
      board: { label: "棋盘", help: "逐行填写，. 是空格，# 是已盖住的格子；也可以只写大小，如 3 x 4。" },
    },
    cover: (first, second) => `盖住 ${first} 和 ${second}`,
    halfTurn: (already) =>
      `${already ? "还能用的格子呈" : "走一步就能让还能用的格子呈"}中心对称。此后对手每放一张骨牌，都可以在对称的位置上回应。`,
  },
});

/** @type {Codec} */
const boardCodec = {
  read(text) {
    const plain = narrow(text).trim();
    if (looksLikeJson(plain)) return json.read(plain);
    const size = /^(\d+)\s*[x×*]\s*(\d+)$/i.exec(plain);
    return size ? { rows: readNumber(size[1]), columns: readNumber(size[2]) } : lines(plain);
  },
  write(board) {
    if (typeof board === "string") return board;
    if (board.rows && board.columns) return `${board.rows} x ${board.columns}`;
    return board[0] ? board.join("\n") : json.write(board);
  },
  rows: 3,
};

/** @type {GameModule} */
export const cram = {
  name: "cram",
  words,
  icon: "M3 7.5h18v9H3zM12 7.5v9M7.5 12h.1M15 10.5h.1M18 13.5h.1",
  start: { board: ["....", ".#..", "...."] },
  random() {
    const columns = between(4, 5);
    // The first row stays free, so there is a move.
    const cell = (/** @type {number} */ row) => (row > 0 && between(0, 4) === 0 ? "#" : ".");
    return { board: times(between(3, 4), (row) => times(columns, () => cell(row)).join("")) };
  },
  moveText: ({ cells }) => words().cover(...cells.map(pieceText)),
  formulas: { half_turn: (step) => ofWhole(words().halfTurn(step.first_cover === null)) },
  codecs: { board: boardCodec },
};
