// The server as a player.

import { post } from "../lib/api.js";
import { randomBelow } from "../lib/exact.js";

/** @import { Move, Position } from "../lib/types.js" */

/**
 * A random move that loses, if there is one.
 * @param {Position} position
 * @param {AbortSignal} signal
 * @returns {Promise<Move | undefined>}
 */
async function blunder(position, signal) {
  const request = { ...position, only: "losing", limit: 1 };
  const first = await post("moves", request, signal);
  const page = first.count
    ? await post("moves", { ...request, offset: randomBelow(first.count) }, signal)
    : first;
  return page.moves[0]?.move;
}

/**
 * @param {Position} position
 * @param {number} mistakes The share of moves, from 0 to 1, on which it plays to lose.
 * @param {AbortSignal} signal
 */
export async function serverPlay(position, mistakes, signal) {
  const move = Math.random() < mistakes ? await blunder(position, signal) : undefined;
  return post("play", { ...position, move }, signal);
}
