// The letters of a position's components. A split shifts the indexes of the others, but must not rename them.

import { moduleOf } from "../lib/catalogue.js";
import { times } from "../lib/dom.js";
import { letter } from "../lib/notation.js";

/** @import { Move, Position } from "../lib/types.js" */

/** @type {WeakMap<Position, { numbers: number[], used: number }>} Only where they differ from the indexes. */
const lettering = new WeakMap();

/** @type {(position: Position, index: number) => string} */
export const labelOf = (position, index) => letter(lettering.get(position)?.numbers[index] ?? index);

/**
 * The first piece that a move leaves keeps the letter, and any others get letters that have not been used.
 * @param {Position} before
 * @param {Position} after
 * @param {Move | null} move Null for a part of a sum in which nothing moved.
 */
export function handDownLabels(before, after, move) {
  for (const [part, each] of before.parts?.entries() ?? [])
    handDownLabels(each, after.parts[part], move?.part === part ? move?.move : null);
  const field = moduleOf(before.game)?.components;
  if (!field) return;
  const known = lettering.get(before);
  const { length } = before[field];
  const gained = after[field].length - length;
  if (gained === 0 || !move) return void (known && lettering.set(after, known));
  const { numbers, used } = known ?? { numbers: times(length, (index) => index), used: length };
  const moved = move[field.slice(0, -1)];
  const fresh = times(Math.max(gained, 0), (index) => used + index);
  lettering.set(after, {
    numbers: [...numbers.slice(0, gained > 0 ? moved + 1 : moved), ...fresh, ...numbers.slice(moved + 1)],
    used: used + fresh.length,
  });
}
