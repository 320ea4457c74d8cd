// One position in a match, and what the server has said of it. Answers are kept on the turn that asked for
// them, so a late one cannot be shown beside another position.

import { Latest, post } from "../lib/api.js";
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
  #solving = new Latest();
  #hinting = new Latest();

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
    return { route: "solve", body: { ...this.position, explain: true } };
  }

  async solve() {
    this.failure = null;
    try {
      this.answer ??= await post(this.request.route, this.request.body, this.#solving.begin());
    } catch (error) {
      this.failure = failureOf(error);
    }
  }

  async hint() {
    this.hintFailure = null;
    try {
      this.hinted ??= await loadOptions(this.position, true, this.#hinting.begin());
    } catch (error) {
      this.hintFailure = failureOf(error);
    }
  }

  cancel() {
    this.#solving.cancel();
    this.#hinting.cancel();
  }
}
