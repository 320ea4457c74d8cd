// Asks the server for the moves that a board shows.

import { drawnComponents } from "../boards/index.js";
import { post } from "../lib/api.js";
import { Failure } from "../lib/failure.js";

/** @import { Option, Position } from "../lib/types.js" */

/**
 * @typedef {object} Options
 * @property {Option[]} list
 * @property {(component: number) => boolean} covers Whether `list` has every move of a component.
 * @property {boolean} none The game is over.
 */

const AT_ONCE = 1000;

/**
 * Every move if there are few; otherwise those of each drawn component that has few.
 * @param {Position} position
 * @param {boolean} solve Whether to learn which moves win, which may be slow or out of reach.
 * @param {AbortSignal} signal
 * @returns {Promise<Options>}
 */
export async function loadOptions(position, solve, signal) {
  /** @param {number} [component] */
  const ask = (component) => post("moves", { ...position, solve, component, limit: AT_ONCE }, signal);
  try {
    const all = await ask();
    if (!all.more) return { list: all.moves, covers: () => true, none: all.moves.length === 0 };
    const components = drawnComponents(position);
    const pages = await Promise.all(components.map(ask));
    const covered = new Set(components.filter((_, index) => !pages[index].more));
    const list = pages.flatMap((page) => (page.more ? [] : page.moves));
    return { list, covers: (component) => covered.has(component), none: false };
  } catch (error) {
    // Moves too slow to list can still be typed.
    if (solve || !(error instanceof Failure) || error.code !== "time_limit") throw error;
    return { list: [], covers: () => false, none: false };
  }
}
