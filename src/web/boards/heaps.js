// Stones in heaps, for any game that has them.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { letter } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";
import { moveText } from "../play/move-text.js";
import { cairn, MOST_STONES, rowsFor } from "./cairn.js";
import { drawnIndexes, numberCard, prompt, tag, undrawnNote } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Int, Option } from "../lib/types.js" */
/** @import { Handle } from "./cairn.js" */
/** @import { Scene } from "./index.js" */

const MOST_KEPT_PLACES = 6;

/**
 * Each stone is the move that takes it and all after it, if the server lists such a move.
 * @param {Scene} scene
 * @param {Option[]} options
 * @param {number} stones
 * @returns {(level: number) => Handle | undefined}
 */
export const taking = (scene, options, stones) => (level) => {
  const option = options.find(({ move }) => move.take === stones - level);
  if (!option) return undefined;
  return {
    label: moveText(option.move, scene.position),
    options: [option],
    count: option.move.take,
    act: () => scene.play(option.move),
  };
};

/**
 * @param {Scene} scene
 * @param {number} heap
 * @param {Omit<Parameters<typeof cairn>[0], "key">} pile
 */
export const heapOfStones = (scene, heap, pile) =>
  h(
    "div",
    { class: "heap", role: "group", "aria-label": say.board.heap(labelOf(scene.position, heap)) },
    cairn({ key: `${scene.key}${heap}`, ...pile }),
    tag(labelOf(scene.position, heap), pile.stones),
  );

/**
 * @param {Int[]} startingHeaps
 * @param {Child} heaps
 */
export const shelf = (startingHeaps, heaps) =>
  h("div", { class: "shelf", vars: { rows: rowsFor(startingHeaps) } }, heaps);

/**
 * @param {Scene} scene
 * @param {Record<string, string>} boxes The fields of a typed move.
 * @param {(options: Option[], stones: number, heap: number) => (level: number) => Handle | undefined} handles
 */
export function rowOfHeaps(scene, boxes, handles) {
  const { position, last } = scene;
  // A few heaps keep their places when emptied, so that the others do not slide. More would pile up.
  const skipsEmpty = position.heaps.length > Math.min(scene.start.heaps.length, MOST_KEPT_PLACES);
  const heaps = drawnIndexes(position.heaps, skipsEmpty).map((heap) => {
    const name = say.board.heap(labelOf(scene.position, heap));
    const size = position.heaps[heap];
    const stones = countable(size, MOST_STONES);
    if (stones === null || !scene.covers(heap)) {
      return numberCard(scene, {
        name,
        size,
        boxes: size === 0 ? {} : boxes,
        move: (typed) => ({ heap, ...typed }),
      });
    }
    const handle = handles(
      scene.options.filter(({ move }) => move.heap === heap),
      stones,
      heap,
    );
    const taken = last?.heap === heap ? Number(last.take ?? 0) : 0;
    return heapOfStones(scene, heap, { stones, taken, handle });
  });
  return [shelf(scene.start.heaps, heaps), undrawnNote(position.heaps, skipsEmpty)];
}

/**
 * Two heaps that cannot be drawn, with a box for the take from each.
 * @param {Scene} scene
 */
export function typedPair(scene) {
  const [first, second] = scene.position.heaps;
  return numberCard(scene, {
    name: say.board.pair,
    size: `(${first}, ${second})`,
    boxes: { first: say.board.takeFrom(letter(0)), second: say.board.takeFrom(letter(1)) },
    move: (typed) => ({ takes: [typed.first ?? 0, typed.second ?? 0] }),
  });
}

/** @param {Scene} scene */
export const heapsBoard = (scene) => [
  ...rowOfHeaps(scene, { take: say.board.take }, (options, stones) => taking(scene, options, stones)),
  prompt(say.board.tapStone),
];
