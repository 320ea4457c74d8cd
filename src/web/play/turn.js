// One position in a match, and what the server has said of it. Answers are kept on the turn that asked for
// them, so a late one cannot be shown beside another position.

import { post } from "../lib/api.js";
import { failureOf } from "../lib/failure.js";
import { loadOptions } from "./options.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Answer, Move, Position } from "../lib/types.js" */
/** @import { Options } from "./options.js" */

export class Turn {
  /** @type {Answer | null} */
  answer = null;
  /** @type {Options | null} The options again, with their verdicts. */
  hinted = null;
  /** @type {Failure | null} Why there is no answer. */
  failure = null;
  /** @type {Failure | null} Why there are no hints. */
  hintFailure = null;
  #controller = new AbortController();
  /** @type {{ answer?: Promise<void>, hints?: Promise<void> }} */
  #asked = {};

  /**
   * @param {Position} position
   * @param {Options} options
   * @param {Move | null} move The move that led here.
   */
  constructor(position, options, move) {
    this.position = position;
    this.options = options;
    this.move = move;
  }

  get request() {
    return { route: "solve", body: { game: this.position.game, ...this.position, explain: true } };
  }

  /**
   * Asks for the answer, and perhaps for hints, unless it already has.
   * @param {boolean} hints
   * @returns {Promise<void>[]} Each settles when there is something new to show.
   */
  study(hints) {
    const { signal } = this.#controller;
    const solving = (this.#asked.answer ??= this.#solve(signal));
    return hints ? [solving, (this.#asked.hints ??= this.#hint(signal))] : [solving];
  }

  /** Stops asking and forgets failures, so that the next `study` asks again for what is missing. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#asked = {};
    this.failure = this.hintFailure = null;
  }

  /** @param {AbortSignal} signal */
  async #solve(signal) {
    try {
      this.answer ??= await post(this.request.route, this.request.body, signal);
    } catch (error) {
      this.failure = failureOf(error);
    }
  }

  /** @param {AbortSignal} signal */
  async #hint(signal) {
    try {
      this.hinted ??= await loadOptions(this.position, true, signal);
    } catch (error) {
      this.hintFailure = failureOf(error);
    }
  }
}
