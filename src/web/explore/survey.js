// A table of Grundy values, fetched in growing ranges so that it shows progress and can be stopped.

import { Latest, post } from "../lib/api.js";
import { countable } from "../lib/exact.js";
import { Failure, failureOf } from "../lib/failure.js";

/** @import { Fields, Int, Period } from "../lib/types.js" */

const FIRST_RANGE = 1024;
const LARGEST_RANGE = 1 << 18;
// The server keeps what it computed before a time limit, so asking again for less usually gets further.
const MOST_RETRIES = 3;

/** Stands in `values` for a value that is unknown, infinite or too large to hold. */
export const UNKNOWN = -1;
const LARGEST_VALUE = 2 ** 31 - 1;

export class Survey {
  /** Rows fetched so far: a row is one heap, or all pairs with one first number. */
  rows = 0;
  largest = 0;
  running = true;
  /** @type {Period | null} */
  period = null;
  /** @type {Failure | null} */
  failure = null;
  #work = new Latest();

  /**
   * @param {Fields} rules `game` and its rule fields.
   * @param {number} to
   * @param {1 | 2} axes
   */
  constructor(rules, to, axes) {
    this.rules = rules;
    this.to = to;
    this.axes = axes;
    this.rowSize = axes === 2 ? to + 1 : 1;
    this.values = new Int32Array((to + 1) * this.rowSize);
  }

  /**
   * The /table request for some rows.
   * @param {number} first
   * @param {number} last
   */
  request(first, last) {
    return {
      ...this.rules,
      ...(this.axes === 2 ? { from: [first, 0], to: [last, this.to] } : { from: first, to: last }),
    };
  }

  /**
   * @param {boolean} seekPeriod
   * @param {() => void} progressed
   */
  async run(seekPeriod, progressed) {
    const signal = this.#work.begin();
    try {
      await this.#fetchRows(signal, progressed);
      if (seekPeriod) this.period = await post("period", { ...this.rules, max_heap: this.to }, signal);
    } catch (error) {
      this.failure = failureOf(error);
    }
    this.running = false;
  }

  cancel() {
    this.#work.cancel();
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} progressed
   */
  async #fetchRows(signal, progressed) {
    let size = FIRST_RANGE;
    let retries = 0;
    while (this.rows <= this.to) {
      const last = Math.min(this.rows + Math.ceil(size / this.rowSize) - 1, this.to);
      try {
        const { values, grid } = await post("table", this.request(this.rows, last), signal);
        this.#append(values ?? grid.flat());
      } catch (error) {
        if (!(error instanceof Failure) || error.code !== "time_limit" || ++retries > MOST_RETRIES)
          throw error;
        size /= 4;
        continue;
      }
      progressed();
      size = Math.min(size * 2, LARGEST_RANGE);
      retries = 0;
    }
  }

  /** @param {(Int | null)[]} values */
  #append(values) {
    let at = this.rows * this.rowSize;
    for (const value of values) {
      this.values[at] = countable(value ?? UNKNOWN, LARGEST_VALUE) ?? UNKNOWN;
      this.largest = Math.max(this.largest, this.values[at++]);
    }
    this.rows = at / this.rowSize;
  }
}
