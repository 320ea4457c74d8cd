// The server lists a take-and-break move by the sizes it leaves. In a row of pins that move has up to two
// places, mirror images, and /play keeps the order of `leaves` that names one of them.

/** @import { Option } from "../lib/types.js" */

/** @typedef {Option & { first: number, last: number }} Run Pins `first` to `last`; a bare cut if `last` < `first`. */

/**
 * @param {Option[]} options The moves of one row.
 * @returns {{ runs: Run[], unplaced: Option[] }} A move that leaves three rows is not one run.
 */
export function placeRuns(options) {
  const runs = options
    .filter(({ move }) => move.leaves.length <= 2)
    .flatMap((option) => {
      const { take, leaves } = option.move;
      const [longer, shorter = 0] = leaves;
      const orders =
        longer === shorter
          ? [[longer, shorter]]
          : [
              [shorter, longer],
              [longer, shorter],
            ];
      return orders.map(([left, right]) => ({
        ...option,
        move: { ...option.move, leaves: left && right ? [left, right] : leaves },
        first: left,
        last: left + take - 1,
      }));
    });
  return { runs, unplaced: options.filter(({ move }) => move.leaves.length > 2) };
}
