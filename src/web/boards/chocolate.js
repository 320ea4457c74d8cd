// Chomp's bar: to bite, to set up by hand, and tinted for an explanation.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, svg, times } from "../lib/dom.js";
import { ring } from "../lib/icons.js";
import { brief, few, pieceText } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { grid } from "./grid.js";
import { numberCard, prompt, sketch, spot } from "./parts.js";

/** @import { Draft } from "../games/module.js" */
/** @import { Position } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_SIDE = 30;

const words = translated({
  en: {
    lengths: "Lengths of the rows",
    poison: "The poisoned square",
    square: phrase((cell) => `Square ${cell}`),
    row: "Bite at row",
    column: "Bite at column",
    tapSquare: "Pick a square to eat it, with all below and to its right.",
    tapToShape: "Pick an empty place to grow the bar to it, or a square to break it off.",
  },
  zh: {
    lengths: "各行的长度",
    poison: "有毒的一格",
    square: (cell) => `格子 ${cell}`,
    row: "从第几行咬下",
    column: "从第几列咬下",
    tapSquare: "点一格，把它连同右下方的所有格子一起吃掉。",
    tapToShape: "点一个空位，把巧克力补到那里；点一格则把它掰掉。",
  },
});

const poison = () =>
  h(
    "span",
    { class: "chunk poison", role: "img", "aria-label": words().poison },
    svg(
      "svg",
      { viewBox: "0 0 24 24" },
      svg("path", {
        d: `M12 3a8 8 0 0 0-5 14.2V21h3v-2h1v2h2v-2h1v2h3v-3.8A8 8 0 0 0 12 3z${ring(8.8, 11.5, 2)}${ring(15.2, 11.5, 2)}M12 14l1.2 2.4h-2.4z`,
      }),
    ),
  );

/**
 * The lengths of the rows that are not empty, or null if the bar is too large to draw.
 * @param {Position} position
 * @returns {number[] | null}
 */
function lengthsOf({ rows }) {
  const lengths = rows.map(Number).filter(Boolean);
  return lengths.length > MOST_SIDE || lengths[0] > MOST_SIDE ? null : lengths;
}

/**
 * @param {number[]} lengths
 * @param {number[]} room The rows and columns to draw.
 * @param {(row: number, column: number, present: boolean) => HTMLElement} cell
 */
const bar = (lengths, [rows, columns], cell) =>
  grid({
    className: "chocolate",
    rows,
    columns,
    cell: (row, column) =>
      row + column === 0 && lengths.length > 0 ? poison() : cell(row, column, column < lengths[row]),
  });

/** @param {number[]} lengths */
const extentOf = (lengths) => [lengths.length, lengths[0] ?? 0];

/** @param {Scene} scene */
export function chocolateBoard(scene) {
  const { key, position } = scene;
  const lengths = lengthsOf(position);
  if (!lengths || !scene.covers(0)) {
    return numberCard(scene, {
      name: words().lengths,
      size: few(position.rows, brief).join(", "),
      boxes: { row: words().row, column: words().column },
      move: (typed) => typed,
    });
  }
  const whole = lengthsOf(scene.start) ?? lengths;
  const options = new Map(
    scene.options.map((option) => [`${option.move.row},${option.move.column}`, option]),
  );
  const board = bar(lengths, extentOf(whole), (row, column) => {
    const here = `${row},${column}`;
    const option = options.get(here);
    if (!option) return h("span", { class: column < whole[row] && "chunk eaten" });
    const takes = lengths.flatMap((length, below) =>
      below < row ? [] : times(Math.max(length - column, 0), (right) => `${key}${below},${column + right}`),
    );
    const attributes = {
      class: "chunk",
      "data-key": key + here,
      "data-id": key + here,
      "data-takes": takes.join(" "),
      onclick: () => scene.play(option.move),
    };
    return spot(attributes, moveText(option.move, position), [option]);
  });
  return [board, prompt(words().tapSquare)];
}

/**
 * @param {Position} position
 * @param {(row: number, column: number) => string | false} tint
 */
export function chocolateSketch(position, tint) {
  const lengths = lengthsOf(position);
  /** @type {Parameters<typeof bar>[2]} */
  const cell = (row, column, present) => h("span", { class: present && ["chunk", tint(row, column)] });
  return lengths && sketch(bar(lengths, extentOf(lengths), cell));
}

/** @param {Draft} draft */
export function chocolateEditor({ position, change }) {
  const lengths = lengthsOf(position);
  if (!lengths) return prompt(say.board.tooLargeToEdit);
  const least = [5, 8];
  const room = extentOf(lengths).map((size, axis) => Math.min(Math.max(size + 1, least[axis]), MOST_SIDE));
  const board = bar(lengths, room, (row, column, present) => {
    const reshaped = (/** @type {number} */ each) => {
      const length = lengths[each] ?? 0;
      if (present) return each < row ? length : Math.min(length, column);
      return each > row ? length : Math.max(length, column + 1);
    };
    const attributes = {
      class: ["chunk", !present && "eaten"],
      "data-key": `${row},${column}`,
      "aria-pressed": present,
      onclick: () => change({ rows: times(room[0], reshaped).filter(Boolean) }),
    };
    return spot(attributes, words().square(pieceText([row, column])), []);
  });
  return [board, prompt(words().tapToShape)];
}
