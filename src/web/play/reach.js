// Questions that are nice to have answered but may take the server far too long: a distance, or the values of a
// large board. Each is given a second, and one that ran out of time is not asked again at every move.

import { post } from "../lib/api.js";
import { worstTrouble } from "../lib/connection.js";
import { Failure } from "../lib/failure.js";

/** @import { Fields, Position } from "../lib/types.js" */
/** @import { Turn } from "./turn.js" */

/** @typedef {(route: string, fields?: Fields) => Promise<any>} Ask Asks about a turn's position. */

// The server's time starts only when the request has a worker.
const QUEUE_MS = 1500;
const MOVES_BEFORE_ASKING_AGAIN = 8;

/**
 * @template T
 * @param {Position} position
 * @param {{ seconds: number, patience?: number }} limit The server's time for each request, and the page's for
 *   them all in milliseconds.
 * @param {AbortSignal} signal
 * @param {(ask: Ask) => Promise<T>} work
 * @returns {Promise<{ found: T | null, slow: boolean }>} Null if it is out of reach, for time or for size.
 */
export async function within(position, { seconds, patience = seconds * 1000 + QUEUE_MS }, signal, work) {
  signal.throwIfAborted();
  const manner = { quiet: true, headers: { Prefer: `wait=${seconds}` } };
  const brief = new AbortController();
  // An outage says nothing of the position, so that is waited out.
  let troubled = false;
  const timer = setInterval(() => {
    const wasTroubled = troubled;
    troubled = ["offline", "busy"].includes(worstTrouble() ?? "");
    if (!troubled && !wasTroubled) brief.abort();
  }, patience);
  signal.addEventListener("abort", () => brief.abort(), { signal: brief.signal });
  try {
    const found = await work((route, fields) =>
      post(route, { ...position, ...fields }, brief.signal, manner),
    );
    return { found, slow: false };
  } catch (error) {
    signal.throwIfAborted();
    if (!brief.signal.aborted && !(error instanceof Failure && error.outOfReach)) throw error;
    return { found: null, slow: !(error instanceof Failure) || error.code === "time_limit" };
  } finally {
    clearInterval(timer);
    brief.abort();
  }
}

/** What has proved out of reach in one match. */
export class Reach {
  /** @type {Map<string, Turn>} By question. */
  #misses = new Map();

  /**
   * @param {string} question
   * @param {Turn} turn
   */
  isWorthAsking(question, turn) {
    const miss = this.#misses.get(question);
    if (!miss) return true;
    return (
      turn.options.count <= miss.options.count / 2 || turn.depth >= miss.depth + MOVES_BEFORE_ASKING_AGAIN
    );
  }

  /** @param {string} question */
  forget(question) {
    this.#misses.delete(question);
  }

  /**
   * @template T
   * @param {string} question
   * @param {Turn} turn
   * @param {AbortSignal} signal
   * @param {(ask: Ask) => Promise<T>} work
   * @param {number} [patience] In milliseconds, if the wait for a worker must be short.
   * @returns {Promise<T | null>} Null if it is out of reach.
   */
  async attempt(question, turn, signal, work, patience) {
    signal.throwIfAborted();
    if (!this.isWorthAsking(question, turn)) return null;
    const { found, slow } = await within(turn.position, { seconds: 1, patience }, signal, work);
    // A refusal for size comes at once, so it costs nothing to meet it again.
    if (slow) this.#misses.set(question, turn);
    return found;
  }
}
