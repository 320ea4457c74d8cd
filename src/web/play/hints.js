// What a hint says of a move. Boards and the list of moves draw it.

import { say } from "../lang/index.js";
import { brief } from "../lib/notation.js";

/** @import { Option, Verdict } from "../lib/types.js" */

/**
 * @typedef {object} Hint
 * @property {Verdict | "hold"} mark
 * @property {string} text
 * @property {string | null} moves To the end of the game, counting this one and both sides'.
 */

const BEST_FIRST = ["win", "hold", "draw", "lose"];

/** @param {Option} option */
const markOf = ({ for_mover, stalls }) => (stalls ? "hold" : for_mover);

/** @param {Option} option */
const movesOf = ({ distance_after = null }) => (distance_after === null ? null : BigInt(distance_after) + 1n);

/**
 * The winner hurries and the loser delays.
 * @param {Option} a
 * @param {Option} b
 */
function byMerit(a, b) {
  const rank = (/** @type {Option} */ option) => BEST_FIRST.indexOf(markOf(option) ?? "lose");
  const longer = Number((movesOf(a) ?? 0n) - (movesOf(b) ?? 0n));
  return rank(a) - rank(b) || (a.for_mover === "win" ? longer : -longer);
}

/**
 * The hint for a place from which any of these moves can be made: that of the best. Null without hints.
 * @param {Option[]} options
 * @returns {Hint | null}
 */
export function hintOf(options) {
  const [best] = [...options].sort(byMerit);
  const mark = best && markOf(best);
  if (!mark) return null;
  const length = mark === "hold" ? null : movesOf(best);
  if (length === null) return { mark, text: say.hints[mark], moves: null };
  const moves = brief(String(length));
  return { mark, text: say.hints[mark === "win" ? "winsIn" : "losesIn"](moves), moves };
}
