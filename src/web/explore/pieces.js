// Single pieces of the game that is being explored.

import { gameNamed, moduleOf } from "../lib/catalogue.js";
import { writeLink } from "../lib/link.js";

/** @import { Fields, Int } from "../lib/types.js" */

/**
 * What a theorem calls a piece's numbers. Null if pieces are lists of any length.
 * @param {Fields} rules
 */
export function namesOf(rules) {
  const own = moduleOf(rules.game)?.pieceNames;
  if (own) return own(rules);
  return gameNamed(rules.game)?.table_axes === 2 ? ["a", "b"] : ["n"];
}

/**
 * The link that plays a piece alone.
 * @param {Fields} rules
 * @param {Int[] | string} piece
 */
export const playLinkOf = ({ game, ...rules }, piece) =>
  writeLink({
    view: "play",
    subject: game,
    fields: { ...rules, ...(moduleOf(game)?.alone?.(piece) ?? { heaps: piece }) },
  });
