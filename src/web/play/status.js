// Whose move it is, what was just played, and who won.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { moveText } from "./move-text.js";

/** @import { Match } from "./match.js" */

/**
 * "You" and "Server" when that tells the sides apart.
 * @param {Match} match
 * @param {number} side
 */
export function sideWords({ players }, side) {
  return say.sides[
    players[0] === players[1] ? /** @type {const} */ (["first", "second"])[side] : players[side]
  ];
}

/** @param {Match} match */
export function headline(match) {
  const { turn, side } = match;
  if (!turn?.options.none) return sideWords(match, side).toMove;
  if (!turn.answer) return say.play.noMoves;
  return sideWords(match, turn.answer.verdict === "win" ? side : 1 - side).won;
}

/** @param {Match} match */
export function lastMoveLine(match) {
  const { turn, turns, side } = match;
  if (!turn?.move) return turn?.position.misere ? say.play.lastMoveLoses : say.play.lastMoveWins;
  return say.play.played(
    sideWords(match, 1 - side).name,
    moveText(turn.move, turns[turns.length - 2].position),
  );
}

/**
 * @param {string} title
 * @param {string} line
 */
export const statusLines = (title, line) => [h("strong", {}, title), " ", h("span", {}, line)];
