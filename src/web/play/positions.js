// Positions to begin from.

import { gameNamed, moduleOf } from "../lib/catalogue.js";
import { times } from "../lib/dom.js";

/** @import { Position } from "../lib/types.js" */

/**
 * @param {string} game
 * @returns {Position}
 */
export const startingPosition = (game) => ({ game, ...(moduleOf(game)?.start ?? gameNamed(game)?.example) });

/** @type {(least: number, most: number) => number} */
export const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** @type {(count: number, least: number, most: number) => number[]} */
export const several = (count, least, most) => times(count, () => between(least, most));

/** @type {(count: number, least: number, most: number) => number[]} In ascending order. */
export function different(count, least, most) {
  const found = new Set();
  while (found.size < count) found.add(between(least, most));
  return [...found].sort((a, b) => a - b);
}

/**
 * Another position under the same rules.
 * @param {Position} position
 * @returns {Position}
 */
export function randomPosition(position) {
  const fields = Object.entries({ ...position, ...moduleOf(position.game)?.random?.(position) });
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}
