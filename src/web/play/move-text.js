// A move in words.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { brief, few, letter } from "../lib/notation.js";

/** @import { Move, Position } from "../lib/types.js" */

/** @param {Move} move */
export const takeFromHeap = ({ heap, take }) => say.moves.takeFrom(brief(take), letter(heap));

/**
 * For a move that lists a take for every heap.
 * @param {Move} move
 */
export function takeFromHeaps({ takes }) {
  const taken = [...takes.entries()].filter(([, take]) => take !== 0);
  if (taken.length === 1) return takeFromHeap({ heap: taken[0][0], take: taken[0][1] });
  return say.moves.takeFromEach(few(taken, ([heap, take]) => say.moves.share(brief(take), letter(heap))));
}

/**
 * @param {Move} move
 * @param {Position} position The position before the move.
 * @returns {string}
 */
export const moveText = (move, position) =>
  moduleOf(position.game)?.moveText?.(move, position) ??
  Object.entries(move)
    .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    .join(", ");
