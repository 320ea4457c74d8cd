// A table of Grundy values or misère outcomes, fetched in growing ranges so that it shows progress and can be stopped.

import { Latest, post } from "../lib/api.js";
import { gameNamed, moduleOf } from "../lib/catalogue.js";
import { countable } from "../lib/exact.js";
import { Failure, failureOf } from "../lib/failure.js";

/** @import { Fields, Int, Period } from "../lib/types.js" */

// By the number of axes: what one /table answer can hold, so that the copied request works.
const FURTHEST = { 1: 2 ** 22 - 1, 2: 2 ** 11 - 1 };
const FIRST_RANGE = 1024;
const LARGEST_RANGE = 1 << 18;
// The server keeps what it computed before a time limit, so asking again for less usually gets further.
const MOST_RETRIES = 3;
const BRIEFLY = { headers: { Prefer: "wait=1" } };

/** Stands in `values` for a value that is unknown, infinite or too large to hold. */
export const UNKNOWN = -1;
const LARGEST_VALUE = 2 ** 31 - 1;

/** @type {Record<string, number>} An outcome is held as a value: 0 loses in both kinds of table. */
const OUTCOMES = { lose: 0, win: 1 };

/** @param {Fields} rules 0 if their pieces fit no table. */
export const axesOf = (rules) =>
  moduleOf(rules.game)?.tableAxes?.(rules) ?? (gameNamed(rules.game)?.table_axes === 2 ? 2 : 1);

export class Survey {
  /** Rows fetched so far: a row is one heap, or all pairs with one first number. */
  rows = 0;
  largest = 0;
  losing = 0;
  running = true;
  /** @type {Period | null} */
  period = null;
  /** @type {Failure | null} */
  failure = null;
  /** @type {Map<number, Int>} By index in `values`: the entries that are known, but UNKNOWN there. */
  unheld = new Map();
  #work = new Latest();

  /**
   * The limit for pairs holds only if the rules really have them, so the server has its say on the rules first.
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  static async open(fields, signal) {
    try {
      return new Survey(fields);
    } catch (error) {
      if (failureOf(error)?.limit === FURTHEST[2])
        await post("table", { ...fields, from: [0, 0], to: [0, 0] }, signal);
      throw error;
    }
  }

  /**
   * Throws a Failure if the range will not do.
   * @param {Fields} fields `game`, its rule fields, `to`, and perhaps `from` and `misere`.
   */
  constructor({ from = 0, to, ...rules }) {
    if (!gameNamed(rules.game)?.table_axes) throw new Failure({ code: "bad_field", reason: "no_table" });
    this.rules = rules;
    this.misere = rules.misere === true;
    this.axes = axesOf(rules);
    this.from = Number(from);
    this.to = Number(to);
    const limit = FURTHEST[/** @type {1 | 2} */ (this.axes)];
    if (this.to > limit) throw new Failure({ code: "input", reason: "too_far", pointer: "/to", limit });
    if (this.from > this.to)
      throw new Failure({ code: "input", reason: "backwards", pointer: "/from", limit: to });
    /** The number of rows, when all are fetched. */
    this.length = this.to - this.from + 1;
    this.rowSize = this.axes === 2 ? this.length : 1;
    this.values = new Int32Array(this.length * this.rowSize);
  }

  /** The heap, or the first number, of the last row fetched. */
  get reached() {
    return this.from + this.rows - 1;
  }

  /**
   * Undefined if it has not been fetched.
   * @param {number} x
   * @param {number} [y]
   */
  valueAt(x, y = this.from) {
    return x < this.from || x > this.reached
      ? undefined
      : this.values[(x - this.from) * this.rowSize + y - this.from];
  }

  /**
   * Whether the server has an operation for this table. Those that take rules are all about the values of heaps.
   * @param {"period" | "guess" | "count"} operation
   */
  offers(operation) {
    return (
      this.axes === 1 && !this.misere && Boolean(gameNamed(this.rules.game)?.operations.includes(operation))
    );
  }

  /** The /table request for some rows. */
  request(first = this.from, last = this.to) {
    const range =
      this.axes === 2 ? { from: [first, this.from], to: [last, this.to] } : { from: first, to: last };
    return { ...this.rules, ...range };
  }

  /**
   * Takes over what an earlier survey has found, if it was of the same table.
   * @param {Survey | undefined} earlier
   */
  continueFrom(earlier) {
    if (!earlier || JSON.stringify(earlier.request()) !== JSON.stringify(this.request())) return;
    const { values, unheld, rows, largest, losing, period } = earlier;
    Object.assign(this, { values, unheld, rows, largest, losing, period });
  }

  /** @param {() => void} progressed */
  async run(progressed) {
    const signal = this.#work.begin();
    try {
      await this.#fetchRows(signal, progressed);
      if (this.offers("period"))
        this.period ??= await post("period", { ...this.rules, max_heap: this.to }, signal);
    } catch (error) {
      this.failure = failureOf(error);
    }
    this.running = false;
  }

  cancel() {
    this.#work.cancel();
  }

  /**
   * Ranges double while they come, and shrink when they do not. Each gets a second, so that what is quick to find
   * is soon shown, until a single row needs more.
   * @param {AbortSignal} signal
   * @param {() => void} progressed
   */
  async #fetchRows(signal, progressed) {
    let size = FIRST_RANGE;
    let retries = 0;
    let patient = false;
    while (this.rows < this.length) {
      const rows = Math.min(Math.ceil(size / this.rowSize), this.length - this.rows);
      const request = this.request(this.reached + 1, this.reached + rows);
      try {
        const { values, grid, verdicts } = await post("table", request, signal, patient ? {} : BRIEFLY);
        this.#append((values ?? grid ?? verdicts).flat());
      } catch (error) {
        if (!(error instanceof Failure) || !error.outOfReach) throw error;
        const slow = error.code === "time_limit";
        if (slow && patient && ++retries > MOST_RETRIES) throw error;
        if (rows === 1 && (!slow || (patient && !error.resumable))) throw error;
        patient ||= rows === 1;
        size = (rows * this.rowSize) / (this.rows === 0 ? 32 : 4);
        continue;
      }
      progressed();
      size = Math.min(rows * this.rowSize * 2, LARGEST_RANGE);
      retries = 0;
    }
  }

  /** @param {(Int | null)[]} entries */
  #append(entries) {
    let at = this.rows * this.rowSize;
    for (const entry of entries) {
      const value =
        countable((this.misere ? OUTCOMES[String(entry)] : entry) ?? UNKNOWN, LARGEST_VALUE) ?? UNKNOWN;
      if (value === UNKNOWN && entry !== null) this.unheld.set(at, entry);
      this.values[at++] = value;
      this.largest = Math.max(this.largest, value);
      if (value === 0) this.losing++;
    }
    this.rows = at / this.rowSize;
  }
}
