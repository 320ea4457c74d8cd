// A match is one value, which is never changed in place. The view, the address and the browser's history are
// all made from it. Nothing here asks the server or draws.

/** @import { Move, Position } from "../lib/types.js" */

/** @typedef {"ps" | "sp" | "pp" | "ss"} Players A letter for each side: a person, or the server. */

/**
 * @typedef {object} Played
 * @property {Move} move
 * @property {Players} players As they were then, so that a later change cannot rewrite who moved or won.
 * @property {boolean} [unsure] The server chose it without having worked the position out.
 */

/**
 * @typedef {object} Match
 * @property {Position} start With the rule and the convention.
 * @property {Played[]} moves
 * @property {Players} players Who makes the moves to come.
 */

/**
 * 0 or 1.
 * @param {Match} match
 */
export const sideToMove = ({ moves }) => moves.length % 2;

/** @param {Match} match */
export const isServersTurn = (match) => match.players[sideToMove(match)] === "s";

/**
 * The players for a move that a person makes, which may be in the server's place.
 * @param {Match} match
 */
export const withPersonToMove = (match) =>
  /** @type {Players} */ (sideToMove(match) === 0 ? `p${match.players[1]}` : `${match.players[0]}p`);

/**
 * How many moves Undo keeps: it goes back to before the last one that a person made. -1 if there is none.
 * @param {Match} match
 */
export const undoLength = ({ moves }) =>
  moves.map(({ players }, index) => players[index % 2]).lastIndexOf("p");

/**
 * Who has won, if no move is left. Nobody wins a match in which nobody moved.
 * @param {Match} match
 */
export function winner({ start, moves }) {
  const last = moves.at(-1);
  return last && { players: last.players, side: (moves.length - (start.misere ? 0 : 1)) % 2 };
}
