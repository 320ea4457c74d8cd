// "Edit as rules": a built-in game, opened as custom rules that the reader can change.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { button } from "../lib/dom.js";
import { unreadable } from "../lib/failure.js";
import { icon } from "../lib/icons.js";

/** @import { Fields } from "../lib/types.js" */

/**
 * The fields of the custom game that plays as this one does. Throws a Failure if there is none.
 * @param {Fields} fields `game` and its rule fields, which the server has accepted.
 * @param {boolean} withPieces Whether they hold a position too.
 * @returns {Fields}
 */
export function asRules(fields, withPieces) {
  const { rules, pieces = (/** @type {Fields} */ { heaps }) => heaps } = moduleOf(fields.game)?.written ?? {};
  const [written, placed] = [rules?.(fields), withPieces && pieces(fields)];
  if (!written || placed === undefined) throw unreadable("no_rules");
  return { ...written, ...(placed && { pieces: placed }), ...(fields.misere && { misere: true }) };
}

/**
 * @param {string} game
 * @param {() => void} onclick
 */
export const asRulesButton = (game, onclick) =>
  moduleOf(game)?.written && button({ class: "quiet", onclick }, icon("pencil"), say.setup.asRules);
