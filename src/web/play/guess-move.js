// A sensible move in a position that the server cannot work out in time, found without knowing the game.

import { post } from "../lib/api.js";
import { different } from "./positions.js";
import { within } from "./reach.js";

/** @import { Move, Option } from "../lib/types.js" */
/** @import { Turn } from "./turn.js" */

const MOST_TRIED = 8;
const MOST_LISTED = 100;
const GLANCE = { seconds: 1, patience: 250 };

/**
 * Of a few moves, one that does not lose at a glance and leaves few replies, so that exact play comes within
 * reach soon. Rejects if the moves cannot even be listed.
 * @param {Turn} turn
 * @param {AbortSignal} signal
 * @returns {Promise<Move>}
 */
export async function guessMove({ position, options }, signal) {
  /** @type {Option[]} */
  const listed =
    options.list.length > 0
      ? options.list
      : (await post("moves", { ...position, solve: false, limit: MOST_LISTED }, signal)).moves;
  const tried = await Promise.all(
    different(Math.min(MOST_TRIED, listed.length), 0, listed.length - 1).map(async (index) => {
      const { move } = listed[index];
      const next = {
        ...position,
        ...(await post("play", { ...position, move, solve: false }, signal)).after,
      };
      const { found } = await within(next, GLANCE, signal, (ask) => ask("moves", { solve: false, limit: 0 }));
      return { move, next, replies: Number(found?.count ?? Number.MAX_VALUE) };
    }),
  );
  tried.sort((a, b) => a.replies - b.replies);
  for (const { move, next } of tried) {
    const { found } = await within(next, GLANCE, signal, (ask) => ask("solve", { omit: ["values", "move"] }));
    if (found?.verdict !== "win") return move;
  }
  return tried[0].move;
}
