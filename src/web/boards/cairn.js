// A heap as stacks of stones. The stone at level n has n stones before it, so lifting it leaves n.

import { h, times } from "../lib/dom.js";
import { spot } from "./parts.js";

/** @import { Option } from "../lib/types.js" */

export const MOST_STONES = 40;
const STACK = 10;

/** @param {number} stones */
export const stacksFor = (stones) => Math.max(Math.ceil(stones / STACK), 1);

/**
 * @typedef {object} Handle What tapping a stone does.
 * @property {string} label
 * @property {Option[]} options
 * @property {() => void} act
 * @property {number} count What the stone shows: how many it takes, or leaves.
 * @property {boolean} [pressed]
 */

/**
 * @param {object} spec
 * @param {string} spec.key
 * @param {number} spec.stones
 * @param {number} [spec.taken] Stones that the last move took, drawn as outlines.
 * @param {(level: number) => Handle | undefined} spec.handle
 */
export function cairn({ key, stones, taken = 0, handle }) {
  const places = stones + taken <= MOST_STONES ? stones + taken : stones;
  const rows = Math.min(places, STACK);
  const drawn = times(places, (level) => {
    const vars = { row: rows - (level % STACK), column: Math.floor(level / STACK) + 1 };
    const tap = level < stones && handle(level);
    if (!tap) return h("span", { class: ["stone", level < stones ? "fixed" : "gone"], vars });
    const attributes = {
      class: "stone",
      vars,
      "data-key": `${key}.${level}`,
      "data-count": tap.count,
      "aria-pressed": tap.pressed,
      onclick: tap.act,
    };
    return spot(attributes, tap.label, tap.options);
  });
  return h("div", { class: "cairn", vars: { stacks: stacksFor(places) }, "data-tab-group": true }, drawn);
}

/**
 * The number of rows that the tallest of these heaps needs.
 * @param {(number | string)[]} heaps
 */
export const rowsFor = (heaps) =>
  heaps.reduce(
    (/** @type {number} */ rows, heap) =>
      Number(heap) > MOST_STONES ? rows : Math.max(rows, Math.min(Number(heap), STACK)),
    1,
  );
