// Questions that are nice to have answered but may take the server far too long: a distance, or the values of a
// large board. Each is given a second, and one that ran out of time is not asked again at every move.

import { post } from "../lib/api.js";
import { worstTrouble } from "../lib/connection.js";
import { Failure } from "../lib/failure.js";

/** @import { Fields } from "../lib/types.js" */
/** @import { Turn } from "./turn.js" */

/** @typedef {(route: string, fields?: Fields) => Promise<any>} Ask Asks about a turn's position. */

const BRIEFLY = { quiet: true, headers: { Prefer: "wait=1" } };
// The server's second starts only when the request has a worker.
const PATIENCE_MS = 2500;
const MOVES_BEFORE_ASKING_AGAIN = 8;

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
   * @returns {Promise<T | null>} Null if it is out of reach.
   */
  async attempt(question, turn, signal, work) {
    signal.throwIfAborted();
    if (!this.isWorthAsking(question, turn)) return null;
    const brief = new AbortController();
    // An outage says nothing of the position, so that is waited out.
    let troubled = false;
    const timer = setInterval(() => {
      const wasTroubled = troubled;
      troubled = worstTrouble() === "offline";
      if (!troubled && !wasTroubled) brief.abort();
    }, PATIENCE_MS);
    signal.addEventListener("abort", () => brief.abort(), { signal: brief.signal });
    try {
      return await work((route, fields) =>
        post(route, { ...turn.position, ...fields }, brief.signal, BRIEFLY),
      );
    } catch (error) {
      signal.throwIfAborted();
      if (!brief.signal.aborted && !(error instanceof Failure && error.outOfReach)) throw error;
      // A refusal for size comes at once, so it costs nothing to meet it again.
      if (!(error instanceof Failure) || error.code === "time_limit") this.#misses.set(question, turn);
      return null;
    } finally {
      clearInterval(timer);
      brief.abort();
    }
  }
}
