// What the server is asked about a turn: its answer, its hints and its own move. Each takes the most that is in reach.

import { post } from "../lib/api.js";
import { moduleOf } from "../lib/catalogue.js";
import { randomBelow } from "../lib/exact.js";
import { Failure } from "../lib/failure.js";
import { guessMove } from "./guess-move.js";
import { listOptions } from "./options.js";
import { within } from "./reach.js";

/** @import { Answer, Fields, Move, Option } from "../lib/types.js" */
/** @import { Played } from "./match.js" */
/** @import { Options } from "./options.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} Hints
 * @property {Options} options
 * @property {Answer} answer Its winning move is the quickest, if distance is in reach.
 * @property {Fields | null} fields What made /moves judge every move; null if only the winning move is known.
 */

// Who wins is often far easier to find than a value.
const NO_VALUES = { omit: ["values"] };
// How long the server thinks about its move, and how much of that may go into finding the quickest.
const THINKING_MS = 2800;
const DISTANCE_MS = 1200;

/**
 * @param {Turn} turn
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function findAnswer(turn, signal) {
  const { reach } = turn;
  const whole = () => reach.attempt("values", turn, signal, (ask) => ask("solve", { explain: true }));
  /** @param {string[]} omit */
  const without = (...omit) =>
    post("solve", { ...turn.position, explain: true, omit }, signal, { quiet: true });

  const hopeful = reach.isWorthAsking("values", turn);
  const answer = await whole();
  if (answer) return answer;
  const began = performance.now();
  const partial = await without("values").catch((error) => {
    if (error instanceof Failure && error.reason === "move_size") return without("values", "move");
    throw error;
  });
  // If the verdict was slow too, the time went into tables, and the values may now be at hand.
  if (!hopeful || performance.now() - began < 100) return partial;
  reach.forget("values");
  return (await whole()) ?? partial;
}

/** @type {(a: Move | null, b: Move | null) => boolean} The server writes a move in one way only. */
const isSameMove = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A move as the answer alone judges it, where it could not be judged by itself.
 * @param {Option} option
 * @param {Answer} answer
 * @returns {Option}
 */
function judged(option, { verdict, winning_move: winning }) {
  if (verdict === "lose") return { ...option, for_mover: "lose" };
  return isSameMove(option.move, winning) ? { ...option, for_mover: "win" } : option;
}

/**
 * Adds to a listed move what the answer knows: its verdict if it has none, and whether it stalls. Round a
 * cycle a win can be kept for ever, so there a move must shorten the game, or be the server's own.
 * @param {Option} listed
 * @param {Turn} turn
 * @param {Answer} answer
 * @returns {Option}
 */
export function hinted(listed, { position }, answer) {
  const option = listed.for_mover ? listed : judged(listed, answer);
  const { move, for_mover: verdict, distance_after: after } = option;
  if (verdict !== "win" || !moduleOf(position.game)?.onCycle?.(move, position)) return option;
  return {
    ...option,
    stalls: !isSameMove(move, answer.winning_move) && !(Number(after) < Number(answer.distance)),
  };
}

/**
 * @param {Turn} turn
 * @param {Answer} plain The turn's answer.
 * @param {AbortSignal} signal
 * @returns {Promise<Hints>}
 */
export async function findHints(turn, plain, signal) {
  const { position, reach } = turn;
  /** @type {(question: string, fields: Fields) => Promise<{ fields: Fields, options: Options } | null>} */
  const judge = (question, fields) =>
    reach.attempt(question, turn, signal, async (ask) => ({
      fields,
      options: await listOptions(position, ask, fields),
    }));

  const timed = await reach.attempt("distance", turn, signal, (ask) =>
    ask("solve", { explain: true, distance: true, ...(plain.grundy === null && NO_VALUES) }),
  );
  const answer = timed ?? plain;
  /** @type {Pick<Hints, "fields" | "options">} */
  const { fields, options } = (timed && (await judge("distances", { ...NO_VALUES, distance: true }))) ??
    (await judge("verdicts", NO_VALUES)) ?? { fields: null, options: turn.options };

  const list = options.list.map((option) => hinted(option, turn, answer));
  const { winning_move: move, distance } = answer;
  if (move && !list.some((option) => isSameMove(option.move, move)))
    list.push({ move, for_mover: "win", distance_after: distance ? String(BigInt(distance) - 1n) : null });
  return { options: { ...options, list }, answer, fields };
}

/**
 * A random move that loses, if there is one.
 * @param {Turn} turn
 * @param {AbortSignal} signal
 * @returns {Promise<Fields | null>}
 */
const blunder = (turn, signal) =>
  turn.reach.attempt("verdicts", turn, signal, async (ask) => {
    const request = { ...NO_VALUES, only: "losing", limit: 1 };
    const first = await ask("moves", request);
    const page = first.count ? await ask("moves", { ...request, offset: randomBelow(first.count) }) : first;
    return page.moves[0] ?? null;
  });

/**
 * The server's move: the quickest win or the longest defence, or else any that keeps what it has, or else a guess.
 * @param {Turn} turn
 * @param {number} mistakes The share of moves, from 0 to 1, on which it plays to lose.
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Played, "players">>}
 */
export async function findMove(turn, mistakes, signal) {
  const deadline = performance.now() + THINKING_MS;
  const request = { ...NO_VALUES, solve: false };
  const timed = () =>
    turn.reach.attempt(
      "distance",
      turn,
      signal,
      (ask) => ask("play", { ...request, distance: true }),
      DISTANCE_MS,
    );
  async function sound() {
    // An outage may have used the time up.
    const patience = Math.max(deadline - performance.now(), THINKING_MS - DISTANCE_MS);
    const limit = { seconds: Math.ceil(patience / 1000), patience };
    return (await within(turn.position, limit, signal, (ask) => ask("play", request))).found;
  }
  const found =
    (Math.random() < mistakes ? await blunder(turn, signal) : null) ?? (await timed()) ?? (await sound());
  if (found) return { move: found.move };
  const guess = await guessMove(turn, signal);
  // The turn's own answer has had longer.
  const { verdict, winning_move: winning } = turn.answer ?? {};
  return { move: winning ?? guess, ...(!winning && verdict !== "lose" && { unsure: true }) };
}
