// The API's shapes, as far as the page relies on them. openapi.yaml is the reference.

/** @import { Failure } from "./failure.js" */

/** @typedef {number | string} Int A number, or a decimal string above 2^53 - 1. */
/** @typedef {"win" | "lose" | "draw"} Verdict */
/** @typedef {Record<string, any>} Fields */
/** @typedef {Fields} Position `game`, that game's rule and position fields, and perhaps `misere`. */
/** @typedef {Fields} Move */
/** @typedef {Fields} Step One step of an explanation: `kind`, `text` and that kind's data. */

/**
 * @typedef {object} Answer
 * @property {Verdict} verdict
 * @property {boolean} game_over
 * @property {Int | null} grundy
 * @property {Move | null} winning_move
 * @property {Int | null} [distance]
 * @property {Step[]} explanation
 */

/**
 * @typedef {object} Option A legal move.
 * @property {Move} move
 * @property {Verdict | null} for_mover Null unless hints were asked for.
 * @property {Int | null} [distance_after] The moves left after it under best play, where that is in reach.
 * @property {boolean} [stalls] It keeps a win on a cycle, but is not known to bring the end nearer.
 */

/**
 * @typedef {object} GameField
 * @property {string} name
 * @property {"rule" | "position"} role
 * @property {boolean} required
 * @property {string} summary
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {Fields} example
 * @property {string[]} operations
 * @property {number} table_axes
 * @property {GameField[]} fields
 */

/**
 * @typedef {object} Period
 * @property {"proved" | "apparent" | "not_found"} status
 * @property {Int} preperiod
 * @property {Int} period
 * @property {Int} saltus
 * @property {Int} checked_to
 * @property {boolean} complete
 */

/**
 * @typedef {object} Automaton
 * @property {{ base?: number, ostrowski?: number }} numeration
 * @property {string[]} tracks
 * @property {number} states
 * @property {number[]} accepting
 * @property {[number, number[], number][]} transitions From a state, by a digit of each track, to a state.
 */

/**
 * @typedef {object} View What stands under the masthead.
 * @property {HTMLElement} element
 * @property {Failure | null} [notice] What was wrong with its link.
 * @property {() => void} close Stops whatever the view has under way.
 */

export {};
