// Asks the server for the moves that a board shows.

import { drawnComponents } from "../boards/index.js";
import { post } from "../lib/api.js";
import { Failure } from "../lib/failure.js";

/** @import { Fields, Option, Position } from "../lib/types.js" */
/** @import { Ask } from "./reach.js" */

/**
 * @typedef {object} Options
 * @property {Option[]} list
 * @property {(component: number) => boolean} covers Whether `list` has every move of a component.
 * @property {number} count Of all the legal moves, roughly if it is huge. 0 when the game is over.
 */

const AT_ONCE = 1000;

/**
 * Every move if there are few; otherwise those of each drawn component that has few.
 * @param {Position} position
 * @param {Ask} ask
 * @param {Fields} fields What /moves is to say of each.
 * @returns {Promise<Options>}
 */
export async function listOptions(position, ask, fields) {
  /** @param {number} [component] */
  const page = (component) => ask("moves", { ...fields, component, limit: AT_ONCE });
  const all = await page();
  if (!all.more) return { list: all.moves, covers: () => true, count: all.moves.length };
  const components = drawnComponents(position);
  const pages = await Promise.all(components.map(page));
  const covered = new Set(components.filter((_, index) => !pages[index].more));
  const list = pages.flatMap(({ more, moves }) => (more ? [] : moves));
  return { list, covers: (component) => covered.has(component), count: Number(all.count ?? Infinity) };
}

/**
 * The options without hints, which needs no solving. Rejects if the server refuses the position.
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Options>}
 */
export async function loadOptions(position, signal) {
  /** @type {Ask} */
  const ask = (route, fields) => post(route, { ...position, ...fields }, signal);
  try {
    return await listOptions(position, ask, { solve: false });
  } catch (error) {
    // Moves too slow to list can still be typed.
    if (!(error instanceof Failure) || error.code !== "time_limit") throw error;
    return { list: [], covers: () => false, count: Infinity };
  }
}
