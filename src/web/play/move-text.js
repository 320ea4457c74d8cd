// A move in words.

import { say } from "../lang/index.js";
import { brief, leavesText, letter, pieceText } from "../lib/notation.js";

/** @import { Move, Position } from "../lib/types.js" */

/**
 * The number of a staircase's step, counted from the ground.
 * @param {Position} position
 * @param {number} index
 */
export const stepNumber = (position, index) => index + Number(position.first_step ?? 1);

/** @param {Move} move */
const takeFromHeap = ({ heap, take }) => say.moves.takeFrom(brief(take), letter(heap));

/** @type {Record<string, (move: Move, position: Position) => string>} */
const byGame = {
  nim: takeFromHeap,
  subtraction: takeFromHeap,
  "fibonacci-nim": ({ take }) => say.moves.take(brief(take)),
  staircase: ({ step, take }, position) => say.moves.down(brief(take), stepNumber(position, step)),
  split: ({ heap, leaves }) => say.moves.replace(letter(heap), leavesText(leaves)),
  octal: ({ heap, take, leaves }) =>
    take === 0
      ? say.moves.cut(letter(heap), leavesText(leaves))
      : say.moves.knock(brief(take), letter(heap), leavesText(leaves)),
  wythoff: ({ takes: [x, y] }) =>
    x && y ? say.moves.takeBoth(brief(x)) : takeFromHeap({ heap: x ? 0 : 1, take: x || y }),
  graph: ({ from, to }) => say.moves.slide(brief(from), brief(to)),
  custom: ({ piece, leaves }, { pieces }) =>
    say.moves.turn(letter(piece), pieceText(pieces[piece]), leavesText(leaves)),
  sum: ({ part, move }, { parts }) => say.moves.inPart(say.board.part(part + 1), moveText(move, parts[part])),
};

/**
 * @param {Move} move
 * @param {Position} position The position before the move.
 * @returns {string}
 */
export const moveText = (move, position) =>
  byGame[position.game]?.(move, position) ??
  Object.entries(move)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(", ");
