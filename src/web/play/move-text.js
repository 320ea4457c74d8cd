// A move in words.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { brief, letter } from "../lib/notation.js";

/** @import { Move, Position } from "../lib/types.js" */

/** @param {Move} move */
export const takeFromHeap = ({ heap, take }) => say.moves.takeFrom(brief(take), letter(heap));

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
