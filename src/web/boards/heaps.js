// Boards of stones in heaps: Nim, subtraction games, Fibonacci Nim and the split game.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { brief, leavesText, letter } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { cairn, MOST_STONES, rowsFor } from "./cairn.js";
import { bestOf, drawnIndexes, numberCard, prompt, ruleBadge, tag, tray, undrawnNote } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Int, Option } from "../lib/types.js" */
/** @import { Handle } from "./cairn.js" */
/** @import { Scene } from "./index.js" */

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
    verdict: option.for_mover,
    count: option.move.take,
    act: () => scene.play(option.move),
  };
};

/**
 * @param {Int[]} startingHeaps
 * @param {Child} heaps
 */
const shelf = (startingHeaps, heaps) =>
  h("div", { class: "shelf", vars: { rows: rowsFor(startingHeaps) } }, heaps);

/**
 * @param {Scene} scene
 * @param {Record<string, string>} boxes The fields of a typed move.
 * @param {(options: Option[], stones: number, heap: number) => (level: number) => Handle | undefined} handles
 */
function rowOfHeaps(scene, boxes, handles) {
  const { position, last } = scene;
  const heaps = drawnIndexes(position.heaps).map((heap) => {
    const name = say.board.heap(letter(heap));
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
    const pile = cairn({ key: `${scene.key}${heap}`, stones, taken, handle });
    return h("div", { class: "heap", role: "group", "aria-label": name }, pile, tag(letter(heap), stones));
  });
  return [shelf(scene.start.heaps, heaps), undrawnNote(position.heaps)];
}

/** @param {Scene} scene */
export const heapsBoard = (scene) => [
  ...rowOfHeaps(scene, { take: say.board.take }, (options, stones) => taking(scene, options, stones)),
  prompt(say.board.tapStone),
];

/** @param {Scene} scene */
export const subtractionBoard = (scene) => [
  ruleBadge(say.board.takes(setText(scene.position.set))),
  ...heapsBoard(scene),
];

/** @param {Int[] | string | Fields} set */
function setText(set) {
  if (typeof set === "string") return say.board.sets[set] ?? set;
  if (Array.isArray(set))
    return `{${[...set.slice(0, 12).map(brief), ...(set.length > 12 ? ["…"] : [])].join(", ")}}`;
  return set.powers_of ? say.board.powers(brief(set.powers_of)) : `${brief(set.min)}–${brief(set.max)}`;
}

/** @param {Scene} scene */
export function fibonacciBoard(scene) {
  const { position, last } = scene;
  const name = say.board.heap(letter(0));
  const stones = countable(position.heap, MOST_STONES);
  const allowed = position.max_take ?? null;
  const limit = ruleBadge(allowed === null ? say.board.notAll : say.board.atMost(brief(allowed)));
  if (stones === null || !scene.covers(0)) {
    return [
      limit,
      numberCard(scene, {
        name,
        size: position.heap,
        boxes: { take: say.board.take },
        move: (typed) => typed,
      }),
    ];
  }
  const handle = taking(scene, scene.options, stones);
  const pile = cairn({ key: scene.key, stones, taken: Number(last?.take ?? 0), handle });
  const heap = h("div", { class: "heap", role: "group", "aria-label": name }, pile, tag(letter(0), stones));
  return [limit, shelf([scene.start.heap], heap), prompt(say.board.tapStone)];
}

/**
 * Two taps in one heap, each giving the size of one new heap.
 * @param {Scene} scene
 */
export function splitBoard(scene) {
  const [chosenHeap, first] = scene.selection ?? [];
  /** @type {(options: Option[], size: number) => Option[]} */
  const leaving = (options, size) => options.filter(({ move }) => move.leaves.includes(size));

  const row = rowOfHeaps(scene, { leaves: say.board.leaves }, (options, _stones, heap) => (level) => {
    if (heap !== chosenHeap) {
      const begun = leaving(options, level);
      const label = say.board.firstHeap(letter(heap), level);
      return begun.length > 0
        ? { label, verdict: bestOf(begun), count: level, act: () => scene.select([heap, level]) }
        : undefined;
    }
    const option = leaving(options, first).find(
      ({ move }) => move.leaves[0] + move.leaves[1] === first + level,
    );
    if (!option) return undefined;
    const label = moveText(option.move, scene.position);
    return {
      label,
      verdict: option.for_mover,
      count: level,
      pressed: level === first,
      act: () => scene.play(option.move),
    };
  });
  if (!scene.selection) return [...row, prompt(say.board.tapFirstSize)];
  const rest = leaving(
    scene.options.filter(({ move }) => move.heap === chosenHeap),
    first,
  );
  return [...row, tray(scene, say.board.tapSecondSize(first), rest, (move) => leavesText(move.leaves))];
}
