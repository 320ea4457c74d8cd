// Take any positive number from one heap.
import { onHeaps, randomHeaps } from "../heaps.js";
import { range } from "../lists.js";

export { components, mergedFields, stonesTaken } from "../heaps.js";

export const randomFields = (random, size) => ({ heaps: randomHeaps(random, size, 3 * size) });

export const legalMoves = onHeaps((size) => range(1, size).map((take) => ({ take, leaves: [size - take] })));
