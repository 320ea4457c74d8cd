// Replace a heap by two smaller ones, which need not add up to it.
import { onHeaps } from "../heaps.js";
import { range } from "../lists.js";

export { components, mergedFields, stonesTaken } from "../heaps.js";

export const randomFields = (random, size) => ({
  heaps: random.list(1, size, () => random.between(0, 1 + size)),
});

export const legalMoves = onHeaps((size) =>
  range(0, size - 1).flatMap((larger) => range(0, larger).map((smaller) => ({ leaves: [larger, smaller] }))),
);
