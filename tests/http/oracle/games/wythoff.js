// Take from one of two heaps, or equally from both.
import { range, total } from "../lists.js";

export const randomFields = (random, size) => ({
  heaps: random.list(2, 2, () => random.between(0, 3 * size ** 2)),
});

export const legalMoves = ({ heaps: [x, y] }) =>
  [
    ...range(1, x).map((take) => [take, 0]),
    ...range(1, y).map((take) => [0, take]),
    ...range(1, Math.min(x, y)).map((take) => [take, take]),
  ].map((takes) => ({ component: 0, move: { takes }, after: { heaps: [x - takes[0], y - takes[1]] } }));

export const stonesTaken = (_request, { move }) => total(move.takes);
