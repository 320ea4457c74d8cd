// One position in a match, and what the server has said of it. Answers are kept on the turn that asked for
// them, so a late one cannot be shown beside another position.

import { post } from "../lib/api.js";
import { failureOf } from "../lib/failure.js";
import { handDownLabels } from "./labels.js";
import { loadOptions } from "./options.js";
import { Reach } from "./reach.js";
import { findAnswer, findHints } from "./study.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Answer, Move, Position } from "../lib/types.js" */
/** @import { Options } from "./options.js" */
/** @import { Hints } from "./study.js" */

export class Turn {
  /** @type {Answer | null} */
  answer = null;
  /** @type {Hints | null} */
  hints = null;
  /** @type {Failure | null} Why there is no answer. */
  failure = null;
  #controller = new AbortController();
  /** @type {{ answer?: Promise<void>, hints?: Promise<void> }} */
  #asked = {};

  /**
   * Rejects if the server refuses the position.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  static async first(position, signal) {
    return new Turn(position, await loadOptions(position, signal), null, 0, new Reach());
  }

  /**
   * @param {Position} position
   * @param {Options} options
   * @param {Move | null} move The move that led here, in full.
   * @param {number} depth How many moves did.
   * @param {Reach} reach
   */
  constructor(position, options, move, depth, reach) {
    this.position = position;
    this.options = options;
    this.move = move;
    this.depth = depth;
    this.reach = reach;
  }

  /**
   * Rejects if the server refuses the move.
   * @param {Move} attempt It may leave out what the server can fill in.
   * @param {AbortSignal} signal
   */
  async after(attempt, signal) {
    const { move, after } = await post("play", { ...this.position, move: attempt, solve: false }, signal);
    const position = { ...this.position, ...after };
    handDownLabels(this.position, position, move);
    return new Turn(position, await loadOptions(position, signal), move, this.depth + 1, this.reach);
  }

  get isOver() {
    return this.options.count === 0;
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
    /** @param {unknown} error */
    const fail = (error) => void (this.failure = failureOf(error) ?? this.failure);
    const solve = async () => void (this.answer ??= await findAnswer(this, signal));
    const hint = async () =>
      void (this.hints ??= this.answer && (await findHints(this, this.answer, signal)));
    const solving = (this.#asked.answer ??= solve().catch(fail));
    return hints ? [solving, (this.#asked.hints ??= solving.then(hint).catch(fail))] : [solving];
  }

  /** Stops asking and forgets a failure, so that the next `study` asks again for what is missing. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#asked = {};
    this.failure = null;
  }
}
