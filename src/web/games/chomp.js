// Chomp.

import { chocolateBoard, chocolateEditor, chocolateSketch } from "../boards/chocolate.js";
import { number, numbers } from "../input/codecs.js";
import { readSize } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { times } from "../lib/dom.js";
import { Failure } from "../lib/failure.js";
import { brief } from "../lib/notation.js";
import { between, several } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Move, Position } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

// Of a bar that is typed as a size, and has to be written out.
const MOST_ROWS = 10_000;

const words = translated({
  en: {
    title: "Chomp",
    rule: "Eat a square, with all below it and to its right. Nobody may eat the poisoned one in the corner.",
    fields: {
      rows: {
        label: "Rows",
        help: "Their lengths from the top, none longer than the one above; or a size, 3 x 5.",
      },
    },
    bite: phrase((row, column) => `Bite at row ${row}, column ${column}`),
    arms: phrase(
      (row, column) => `Only the first row and column are left: Nim heaps of ${row} and ${column}.`,
    ),
    twoLines: phrase(
      (longer, shorter) =>
        `The bar is two lines, of ${longer} and ${shorter}. Such a bar has the value 0 just when they differ by 1.`,
    ),
    equalSides: "The first row and column are equally long, so one bite can leave two equal Nim heaps.",
    rectangle:
      "A full rectangle never has the value 0: a move to 0 after eating its far corner could have been played first.",
  },
  zh: {
    title: "巧克力游戏",
    rule: "吃掉一格，连同它右下方的所有格子。左上角的那一格有毒，谁也不能吃。",
    fields: {
      rows: { label: "各行的长度", help: "从上到下，每行都不能比上一行长；也可以只写大小，如 3 x 5。" },
    },
    bite: (row, column) => `从第 ${row} 行第 ${column} 列咬下`,
    arms: (row, column) => `只剩最上一行和最左一列，相当于 ${row} 颗和 ${column} 颗的两堆尼姆。`,
    twoLines: (longer, shorter) =>
      `只有两排，长度为 ${longer} 和 ${shorter}。当且仅当两者相差 1 时，值为 0。`,
    equalSides: "最上一行和最左一列一样长，所以咬一口就能留下相等的两堆尼姆。",
    rectangle: "完整矩形的值不会是 0：假如吃掉最远的一角后有一步能走到 0，自己一开始就可以那样走。",
  },
});

/** @type {Codec} */
const rowsCodec = {
  ...numbers,
  read(text) {
    const size = readSize(text);
    if (!size) return numbers.read(text);
    if (Number(size.rows) > MOST_ROWS)
      throw new Failure({ code: "input", reason: "items", limit: MOST_ROWS });
    return times(Number(size.rows), () => size.columns);
  },
};

/** @type {(bite: Move, position: Position) => HTMLElement | null} */
const bitten = (bite, position) =>
  chocolateSketch(position, (row, column) => row >= bite.row && column >= bite.column && "taken");

/** @type {GameModule} */
export const chomp = {
  name: "chomp",
  words,
  family: "boards",
  icon: "M4 4h16v8h-5v4h-5v4H4zM4 12h11V4M10 4v12H4M7 8h.1",
  start: { rows: [5, 5, 5] },
  random: () => ({ rows: several(between(3, 4), 2, 6).sort((a, b) => b - a) }),
  moveText: ({ row, column }) => words().bite(brief(row), brief(column)),
  board: chocolateBoard,
  editor: chocolateEditor,
  sketches: { move: bitten },
  formulas: {
    chomp_arms: (step, position) =>
      ofWhole(
        words().arms(...step.arms.map(brief)),
        chocolateSketch(position, (row) => (row === 0 ? "tint0" : "tint1")),
      ),
    chomp_two_lines(step, position) {
      const inRows = position.rows.filter(Number).length <= 2;
      const lines = chocolateSketch(position, (row, column) => `tint${inRows ? row : column}`);
      return ofWhole(words().twoLines(...step.lengths.map(brief)), lines);
    },
    chomp_equal_sides: (_step, position) =>
      ofWhole(words().equalSides, bitten({ row: 1, column: 1 }, position)),
    chomp_rectangle(_step, position) {
      const corner = { row: position.rows.filter(Number).length - 1, column: Number(position.rows[0]) - 1 };
      return ofWhole(words().rectangle, bitten(corner, position));
    },
  },
  codecs: { rows: rowsCodec, row: number, column: number },
  written: {
    rules: () => ({
      rules: ["(...l, a, ...r) -> (...l, c, ...[min(x,c) for x in r]) for c in 0..a-1 if c + len(l) > 0"],
    }),
    pieces: ({ rows }) => [rows],
  },
};
