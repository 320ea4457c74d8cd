// Runs a match: has the server check each change to it, and makes the server's moves. It draws nothing.

import { Latest, pause } from "../lib/api.js";
import { Failure, failureOf } from "../lib/failure.js";
import { USUAL_PLAYERS } from "../lib/link.js";
import { keptInTab } from "../lib/tab.js";
import { isServersTurn, undoLength, withPersonToMove } from "./match.js";
import { findMove } from "./study.js";
import { Turn } from "./turn.js";

/** @import { Link } from "../lib/link.js" */
/** @import { Move, Position } from "../lib/types.js" */
/** @import { Match, Played, Players } from "./match.js" */

// Long enough to see one's own move before the reply.
const REPLY_PAUSE_MS = 550;
// Most answers come within this time, and then appear with their position instead of flickering in after it.
const ANSWER_PATIENCE_MS = 120;

const MOST_RESTING = 8;

/** The reader's choices, which hold from match to match. `players` is for a link that names none. */
export const habits = keptInTab("habits", { hints: false, mistakes: 0, players: USUAL_PLAYERS });

/** @type {Referee[]} Of matches that were left, latest first. Coming back to one needs nothing of the server. */
let resting = [];

export class Referee {
  /** @type {Turn[]} The start, and the position after each move. Empty until the match is loaded. */
  turns = [];
  /** @type {{ by: "person" | "server", start?: Position, move?: Move } | null} The step that is on its way. */
  pending = null;
  /** @type {Failure | null} Why the server did not move. A person may then move in its place. */
  stalled = null;
  #step = new Latest();
  /** @type {(match: Match, isNew: boolean) => void} */
  #record = () => {};
  #draw = () => {};

  /**
   * @param {Position} start
   * @param {Link} link For its moves and players.
   * @param {(match: Match, isNew: boolean) => void} record Called with each value that the match takes.
   * @param {() => void} draw
   */
  static open(start, { moves = [], players = USUAL_PLAYERS }, record, draw) {
    const match = { start, moves, players };
    const written = JSON.stringify(match);
    const referee = resting.find((each) => JSON.stringify(each.match) === written) ?? new Referee(match);
    resting = resting.filter((each) => each !== referee);
    referee.#record = record;
    referee.#draw = draw;
    record(referee.match, false);
    return referee;
  }

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
  }

  /** @returns {Turn | undefined} */
  get turn() {
    return this.turns.at(-1);
  }

  /** Takes the match up where it was left, with any step that was waiting. Rejects if the server refuses a step. */
  async load() {
    const { start, move } = this.pending ?? {};
    this.pending = null;
    if (start && start !== this.match.start) return this.start(start);
    if (!this.turn) return this.#replay();
    if (move) return this.play(move);
    this.resume();
    this.#studyEarlier();
  }

  /** Plays the match through from its start. If a move is refused, those before it are kept. */
  #replay() {
    const { start, moves } = this.match;
    return this.#advance({ by: "person", start }, async (signal) => {
      const turns = [await Turn.first(start, signal)];
      try {
        for (const { move } of moves) turns.push(await turns[turns.length - 1].after(move, signal));
      } catch (error) {
        if (!failureOf(error)) throw error;
      }
      // A link may hold a move in short.
      const checked = turns.slice(1).map(({ move }, index) => ({ ...moves[index], move: move ?? {} }));
      await this.#arrive(turns, { moves: checked }, signal);
      if (checked.length < moves.length) throw new Failure({ code: "bad_moves", limit: checked.length });
      this.#studyEarlier();
    });
  }

  /**
   * Rejects, leaving the match as it was, if the server refuses the position.
   * @param {Position} start
   */
  start(start) {
    return this.#advance({ by: "person", start }, async (signal) =>
      this.#arrive([await Turn.first(start, signal)], { start, moves: [] }, signal, true),
    );
  }

  /**
   * A person's move. Rejects if the server refuses it.
   * @param {Move} move
   */
  async play(move) {
    if (this.pending || !this.turn) return;
    const players = withPersonToMove(this.match);
    await this.#advance({ by: "person", move }, (signal) => this.#move({ players, move }, signal));
  }

  undo() {
    const length = undoLength(this.match);
    if (length >= 0 && this.turn)
      this.#commit(this.turns.slice(0, length + 1), { moves: this.match.moves.slice(0, length) });
  }

  /** @param {Players} [players] */
  restart(players = this.match.players) {
    if (this.turn) this.#commit(this.turns.slice(0, 1), { moves: [], players }, true);
  }

  /** @param {Players} players */
  setPlayers(players) {
    this.match = { ...this.match, players };
    this.#record(this.match, false);
    // A person's step, unlike the server's reply, would not be made again if it were dropped.
    if (this.pending?.by !== "person") this.resume();
  }

  /** Asks for whatever the present turn lacks. */
  study() {
    for (const news of this.turn?.study(habits.hints) ?? []) news.then(this.#draw);
    this.#draw();
  }

  /** Drops any step under way, and carries on from the present turn. */
  resume() {
    const signal = this.#step.begin();
    const { turn } = this;
    this.pending = this.stalled = null;
    if (turn && !turn.isOver && isServersTurn(this.match)) this.#reply(turn, signal);
    this.study();
  }

  close() {
    this.#step.cancel();
    this.#draw = () => {};
    for (const turn of this.turns) turn.cancel();
    resting = [this, ...resting].slice(0, MOST_RESTING);
  }

  /**
   * @param {NonNullable<Referee["pending"]>} pending
   * @param {(signal: AbortSignal) => Promise<void>} step Ends by committing, unless it fails.
   */
  async #advance(pending, step) {
    const signal = this.#step.begin();
    this.pending = pending;
    this.#draw();
    try {
      await step(signal);
    } finally {
      if (!signal.aborted) this.resume();
    }
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async #reply(turn, signal) {
    this.pending = { by: "server" };
    try {
      const [found] = await Promise.all([findMove(turn, habits.mistakes, signal), pause(REPLY_PAUSE_MS)]);
      await this.#move({ players: this.match.players, ...found }, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.stalled = failureOf(error);
      this.pending = null;
      this.#draw();
    }
  }

  /**
   * @param {Played} attempt
   * @param {AbortSignal} signal
   */
  async #move(attempt, signal) {
    const next = await this.turns[this.turns.length - 1].after(attempt.move, signal);
    const moves = [...this.match.moves, { ...attempt, move: next.move ?? attempt.move }];
    // The turn just left may finish solving, for the list of moves; more would hog the browser's connections.
    this.turns.at(-2)?.cancel();
    await this.#arrive([...this.turns, next], { moves }, signal);
  }

  /**
   * Commits after a moment for the last turn's answer.
   * @param {Turn[]} turns
   * @param {Partial<Match>} change
   * @param {AbortSignal} signal
   * @param {boolean} [isNew]
   */
  async #arrive(turns, change, signal, isNew) {
    const last = turns[turns.length - 1];
    await Promise.race([Promise.all(last.study(habits.hints)), pause(ANSWER_PATIENCE_MS)]);
    if (signal.aborted) last.cancel();
    signal.throwIfAborted();
    this.#commit(turns, change, isNew);
  }

  /**
   * The one place where the moves change, and always together with their turns.
   * @param {Turn[]} turns
   * @param {Partial<Match>} change
   * @param {boolean} [isNew] It is another match, not the same one carried on.
   */
  #commit(turns, change, isNew = false) {
    for (const turn of this.turns) if (turns[turn.depth] !== turn) turn.cancel();
    this.turns = turns;
    this.match = { ...this.match, ...change };
    this.#record(this.match, isNew);
    this.resume();
  }

  /** The list of moves needs earlier verdicts to mark a slip. They are asked for one at a time, latest first. */
  async #studyEarlier() {
    for (const turn of [...this.turns].reverse()) {
      if (this.turns[turn.depth] !== turn || resting.includes(this)) return;
      await turn.study(false)[0];
      this.#draw();
      if (!turn.answer) return;
    }
  }
}
