// Cram's board: to lay dominoes on, to set up by hand, and tinted for an explanation.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, times } from "../lib/dom.js";
import { pieceText } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { grid } from "./grid.js";
import { prompt, sketch, spot, stepper } from "./parts.js";
import { severalTaps } from "./taps.js";
import { lowerKeys } from "./written.js";

/** @import { Draft } from "../games/module.js" */
/** @import { Fields, Move, Position } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_SIDE = 64;

const words = translated({
  en: {
    cell: phrase((cell) => `Cell ${cell}`),
    tapCell: "Pick a free cell, then its neighbour.",
    tapNeighbour: "Now pick a neighbour, or the same cell to let go.",
    tapToBlock: "Pick a cell to block it or to free it.",
  },
  zh: {
    cell: (cell) => `格子 ${cell}`,
    tapCell: "先点一个空格，再点与它相邻的空格。",
    tapNeighbour: "再点一个相邻的空格；点同一格则取消。",
    tapToBlock: "点一个格子，把它封住或重新打开。",
  },
});

/**
 * @param {Position} position
 * @returns {string[]}
 */
function linesOf({ board }) {
  if (typeof board === "string") return board.split(/[\r\n]+/).filter(Boolean);
  if (Array.isArray(board)) return board.map((line) => line.trim());
  const { rows, columns } = lowerKeys(board);
  return times(Number(rows), () => ".".repeat(Number(columns)));
}

/**
 * @param {string[]} lines
 * @param {(row: number, column: number, free: boolean) => HTMLElement} cell
 */
const tiled = (lines, cell) =>
  grid({
    className: "cram",
    rows: lines.length,
    columns: lines[0]?.length ?? 0,
    cell: (row, column) => cell(row, column, lines[row][column] === "."),
  });

/** @param {number[]} cell */
const numbered = ([row, column]) => Number(row) * MOST_SIDE + Number(column);

/** @param {number} number */
const cellOf = (number) => [Math.floor(number / MOST_SIDE), number % MOST_SIDE];

/** @param {number[]} parts */
const moveOf = (parts) => ({ cells: [...parts].sort((a, b) => a - b).map(cellOf) });

/**
 * The classes of each covered cell, by its number. The two players' dominoes differ in colour.
 * @param {Move[]} moves
 */
const halves = (moves) =>
  new Map(
    moves.flatMap(({ cells }, turn) => {
      const [first, second] = cells
        .map(numbered)
        .sort((/** @type {number} */ a, /** @type {number} */ b) => a - b);
      const look = `domino ${turn % 2 ? "second" : "first"}${turn === moves.length - 1 ? " latest" : ""}`;
      const across = second - first === 1;
      return [
        [first, `${look} ${across ? "west" : "north"}`],
        [second, `${look} ${across ? "east" : "south"}`],
      ];
    }),
  );

/** @param {Scene} scene */
export function dominoBoard(scene) {
  const laid = halves(scene.moves);
  const partsOf = (/** @type {Move} */ { cells }) => cells.map(numbered);
  const taps = severalTaps(scene, { partsOf, moveOf });
  const fresh = severalTaps({ ...scene, selection: undefined }, { partsOf, moveOf });
  const [held] = taps.picked;

  const board = tiled(linesOf(scene.position), (row, column, free) => {
    const here = numbered([row, column]);
    if (!free) return h("span", { class: ["cell", laid.get(here) ?? "blocked"] });
    const attributes = { class: "cell", "data-key": `${scene.key}${here}` };
    const [heldRow, heldColumn] = cellOf(held);
    if (Math.abs(row - heldRow) + Math.abs(column - heldColumn) === 1) {
      const move = moveOf([held, here]);
      const ending = { ...attributes, class: "cell end", onclick: () => scene.play(move) };
      return spot(ending, moveText(move, scene.position), taps.at(here)?.options ?? []);
    }
    const tap = here === held ? taps.at(here) : fresh.at(here);
    if (!tap) return h("span", { class: "cell" });
    return spot(
      { ...attributes, "aria-pressed": tap.pressed, onclick: tap.act },
      words().cell(pieceText([row, column])),
      held === undefined ? tap.options : [],
    );
  });
  return [board, prompt(held === undefined ? words().tapCell : words().tapNeighbour)];
}

/**
 * @param {Position} position
 * @param {(row: number, column: number, isFree: (row: number, column: number) => boolean) => Fields} look The
 *   `tint` and `text` of a free cell.
 */
export function dominoSketch(position, look) {
  const lines = linesOf(position);
  const isFree = (/** @type {number} */ row, /** @type {number} */ column) => lines[row]?.[column] === ".";
  return sketch(
    tiled(lines, (row, column, free) => {
      const { tint, text } = free ? look(row, column, isFree) : { tint: "blocked", text: null };
      return h("span", { class: ["cell", tint] }, text);
    }),
  );
}

/** @param {Draft} draft */
export function dominoEditor({ position, change }) {
  const lines = linesOf(position);
  const [rows, columns] = [lines.length, lines[0]?.length ?? 0];
  /** @type {(high: number, wide: number, flipped?: number) => void} */
  function rebuild(high, wide, flipped) {
    const cell = (/** @type {number} */ row, /** @type {number} */ column) =>
      (lines[row]?.[column] === "#") !== (numbered([row, column]) === flipped) ? "#" : ".";
    change({ board: times(high, (row) => times(wide, (column) => cell(row, column)).join("")) });
  }
  const board = tiled(lines, (row, column, free) => {
    const here = numbered([row, column]);
    const attributes = {
      class: ["cell", !free && "blocked"],
      "data-key": here,
      "aria-pressed": !free,
      onclick: () => rebuild(rows, columns, here),
    };
    return spot(attributes, words().cell(pieceText([row, column])), []);
  });
  const sizes = [
    stepper(say.board.rows, rows, MOST_SIDE, (count) => rebuild(count, Math.max(columns, 1))),
    stepper(say.board.columns, columns, MOST_SIDE, (count) => rebuild(Math.max(rows, 1), count)),
  ];
  // Above the board, so that they stay under the pointer as it grows.
  return [h("div", { class: "choices" }, sizes), board, prompt(words().tapToBlock)];
}
