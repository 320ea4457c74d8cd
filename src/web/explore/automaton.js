// How an automaton from /prove reads a piece.

import { times } from "../lib/dom.js";

/** @import { Automaton, Int } from "../lib/types.js" */

/**
 * The place values that a number needs, highest first.
 * @param {Automaton["numeration"]} numeration
 * @param {bigint} largest
 */
function placesFor({ base, ostrowski = 0 }, largest) {
  const places = [1n, BigInt(base ?? ostrowski + 1)];
  while (places[places.length - 1] <= largest) {
    const [before, last] = places.slice(-2);
    places.push(base ? last * BigInt(base) : last * BigInt(ostrowski) + before);
  }
  return places.slice(0, -1).reverse();
}

/**
 * @typedef {object} Run
 * @property {bigint[]} places
 * @property {number[][]} columns For each place, a digit of each number.
 * @property {number[]} states From the start on. They end early where no arrow has the digits.
 * @property {boolean} isStuck
 * @property {number} lastStep How many columns it reads, the one that it is stuck at included.
 * @property {boolean} accepts
 */

/**
 * @param {Automaton} automaton
 * @param {Int[]} piece
 * @returns {Run}
 */
export function runOf({ numeration, transitions, accepting }, piece) {
  const rests = piece.map(BigInt);
  const places = placesFor(
    numeration,
    rests.reduce((a, b) => (a > b ? a : b)),
  );
  const columns = places.map((place) =>
    times(rests.length, (track) => {
      const digit = rests[track] / place;
      rests[track] %= place;
      return Number(digit);
    }),
  );
  const next = new Map(transitions.map(([from, digits, to]) => [`${from}:${digits}`, to]));
  const states = [0];
  for (const digits of columns) {
    const state = next.get(`${states.at(-1)}:${digits}`);
    if (state === undefined) break;
    states.push(state);
  }
  const isStuck = states.length <= columns.length;
  const lastStep = Math.min(states.length, columns.length);
  return {
    places,
    columns,
    states,
    isStuck,
    lastStep,
    accepts: !isStuck && accepting.includes(Number(states.at(-1))),
  };
}
