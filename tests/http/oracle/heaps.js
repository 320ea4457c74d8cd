// What the games share in which a move replaces one of the `heaps` by its `leaves`.
import { ascending, replaced, total } from "./lists.js";

export const randomHeaps = (random, size, most) => random.list(1, size + 1, () => random.between(0, most));

/** Makes a game's `legalMoves` from `options`, which gives the moves of one heap without the heap's index. */
export const onHeaps = (options) => (request) =>
  request.heaps.flatMap((size, heap) =>
    options(size, request).map((option) => ({
      component: heap,
      move: { heap, ...option },
      after: { heaps: replaced(request.heaps, heap, option.leaves) },
    })),
  );

export const components = (request) => request.heaps.map((size) => ({ ...request, heaps: [size] }));

export const mergedFields = ({ heaps }) => ({ heaps: ascending(heaps.filter((size) => size > 0)) });

export const stonesTaken = ({ heaps }, { move }) => heaps[move.heap] - total(move.leaves);
