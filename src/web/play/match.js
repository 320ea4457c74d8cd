// A game in progress: its turns, who plays each side, and the server's replies. It draws nothing.

import { Latest, post } from "../lib/api.js";
import { failureOf } from "../lib/failure.js";
import { serverPlay } from "./opponent.js";
import { loadOptions } from "./options.js";
import { Turn } from "./turn.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Fields, Move, Position } from "../lib/types.js" */

// Long enough to see one's own move before the reply.
const REPLY_PAUSE_MS = 550;
// Most answers come within this time, and then appear with their position instead of flickering in after it.
const ANSWER_PATIENCE_MS = 120;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Match {
  /** @type {Turn[]} */
  turns = [];
  /** @type {("person" | "server")[]} */
  players = ["person", "server"];
  mistakes = 0;
  hints = false;
  /** A move or a new position is on its way. */
  waiting = false;
  /** @type {Failure | null} Why the server did not move. A person may then move in its place. */
  stalled = null;
  /** @type {(() => void) | null} */
  #watcher = null;
  #step = new Latest();
  /** The step under way is a person's. Unlike the server's reply, it would not be made again if dropped. */
  #advancing = false;

  /** @returns {Turn | undefined} */
  get turn() {
    return this.turns.at(-1);
  }

  /** 0 or 1: who is to move. */
  get side() {
    return (this.turns.length - 1) % 2;
  }

  get canUndo() {
    return this.#undoTarget() >= 0;
  }

  /**
   * The match runs only while it is watched.
   * @param {(() => void) | null} watcher
   */
  watch(watcher) {
    this.#watcher = watcher;
    this.resume();
  }

  /**
   * Rejects, leaving the match as it was, if the server refuses the position.
   * @param {Position} position
   */
  start(position) {
    return this.#advance(async (signal) => {
      const turn = await this.#prepare(position, null, signal);
      this.#dropFrom(0);
      this.turns.push(turn);
    });
  }

  /**
   * A person's move. Rejects if the server refuses it.
   * @param {Move} move
   */
  async play(move) {
    const position = this.turn?.position;
    if (!position || this.waiting) return;
    await this.#advance(async (signal) =>
      this.#record(position, await post("play", { ...position, move, solve: false }, signal), signal),
    );
  }

  /** Goes back to the last turn that was a person's. */
  undo() {
    if (this.canUndo) this.rewind(this.#undoTarget());
  }

  /** @param {number} index */
  rewind(index) {
    if (this.#advancing) return;
    this.#dropFrom(index + 1);
    this.resume();
  }

  /**
   * @param {number} side
   * @param {"person" | "server"} player
   */
  setPlayer(side, player) {
    this.players[side] = player;
    if (!this.#advancing) this.resume();
  }

  clear() {
    this.#dropFrom(0);
  }

  /** @param {boolean} on */
  showHints(on) {
    this.hints = on;
    this.#study();
  }

  /** Asks again for an answer or hints that failed. */
  retry() {
    this.turn?.cancel();
    this.#study();
  }

  /** Drops any step under way and carries on from the present turn. */
  resume() {
    const signal = this.#step.begin();
    const { turn } = this;
    this.stalled = null;
    this.waiting = this.#advancing = false;
    if (!this.#watcher) {
      turn?.cancel();
      return;
    }
    if (turn && !turn.options.none && this.players[this.side] === "server")
      this.#reply(turn.position, signal);
    this.#study();
  }

  #study() {
    const changed = () => this.#watcher?.();
    for (const news of this.turn?.study(this.hints) ?? []) news.then(changed);
    changed();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} step */
  async #advance(step) {
    const signal = this.#step.begin();
    this.waiting = this.#advancing = true;
    this.#watcher?.();
    try {
      await step(signal);
    } finally {
      if (!signal.aborted) this.resume();
    }
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #reply(position, signal) {
    this.waiting = true;
    try {
      await pause(REPLY_PAUSE_MS);
      await this.#record(position, await serverPlay(position, this.mistakes, signal), signal);
      this.resume();
    } catch (error) {
      if (signal.aborted) return;
      this.stalled = failureOf(error);
      this.waiting = false;
      this.#watcher?.();
    }
  }

  /**
   * @param {Position} before
   * @param {Fields} played The answer of /play.
   * @param {AbortSignal} signal
   */
  async #record(before, { move, after }, signal) {
    this.turns.push(await this.#prepare({ ...before, ...after }, move, signal));
    // The turn just left may finish solving, for the list of moves; more would hog the browser's connections.
    this.turns.at(-3)?.cancel();
  }

  /**
   * @param {Position} position
   * @param {Move | null} move
   * @param {AbortSignal} signal
   */
  async #prepare(position, move, signal) {
    const turn = new Turn(position, await loadOptions(position, false, signal), move);
    await Promise.race([Promise.all(turn.study(this.hints)), pause(ANSWER_PATIENCE_MS)]);
    if (signal.aborted) turn.cancel();
    signal.throwIfAborted();
    return turn;
  }

  /** @param {number} index */
  #dropFrom(index) {
    for (const turn of this.turns.splice(index)) turn.cancel();
  }

  #undoTarget() {
    const last = this.turns.length - 1;
    return [last - 1, last - 2].find((index) => index >= 0 && this.players[index % 2] === "person") ?? -1;
  }
}
