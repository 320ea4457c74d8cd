// Whose move it is, what was just played, and who won.

import { say } from "../lang/index.js";
import { sideToMove, winner } from "./match.js";
import { moveText } from "./move-text.js";

/** @import { Match, Players } from "./match.js" */
/** @import { Turn } from "./turn.js" */

/** @type {Record<Players, (keyof typeof say.sides)[]>} "You" and "Server" when that tells the sides apart. */
const NAMES = {
  ps: ["person", "server"],
  sp: ["server", "person"],
  pp: ["first", "second"],
  ss: ["firstServer", "secondServer"],
};

/**
 * @param {Players} players
 * @param {number} side
 */
const sideWords = (players, side) => say.sides[NAMES[players][side]];

/**
 * Who made a move, and the move in words.
 * @param {Match} match
 * @param {Turn[]} turns
 * @param {number} index
 */
export function playedWords({ moves }, turns, index) {
  const { players, move } = moves[index];
  return { who: sideWords(players, index % 2).name, what: moveText(move, turns[index].position) };
}

/**
 * @param {Match} match
 * @param {Turn} turn
 */
export function headline(match, turn) {
  const { toMove } = sideWords(match.players, sideToMove(match));
  if (!turn.isOver) return turn.answer?.verdict === "draw" ? say.play.drawn(toMove) : toMove;
  const won = winner(match);
  return won ? sideWords(won.players, won.side).won : say.play.noMoves;
}

/**
 * @param {Match} match
 * @param {Turn[]} turns
 */
export function lastMoveLine(match, turns) {
  const convention = match.start.misere ? say.play.lastMoveLoses : say.play.lastMoveWins;
  if (match.moves.length === 0) return convention;
  const { who, what } = playedWords(match, turns, match.moves.length - 1);
  const doubt = match.moves.at(-1)?.unsure ? ` ${say.play.unsure}` : "";
  const played = say.play.played(who, what) + doubt;
  // Otherwise the side that is named as moving last would seem to be the wrong one to lose.
  return match.start.misere && turns.at(-1)?.isOver ? `${played} ${convention}` : played;
}
