// Take from one of two heaps, or from both with takes that differ by at most `slack`.
import { range, total } from "../lists.js";

// With and without a slack.
export const weight = 2;

export const randomFields = (random, size) => ({
  ...random.pick([{}, { slack: random.between(0, 4) }]),
  heaps: random.list(2, 2, () => random.between(0, 3 * size ** 2)),
});

export const legalMoves = ({ heaps: [x, y], slack = 0 }) =>
  [
    ...range(1, x).map((take) => [take, 0]),
    ...range(1, y).map((take) => [0, take]),
    ...range(1, x).flatMap((first) =>
      range(Math.max(first - slack, 1), Math.min(first + slack, y)).map((second) => [first, second]),
    ),
  ].map((takes) => ({ component: 0, move: { takes }, after: { heaps: [x - takes[0], y - takes[1]] } }));

export const stonesTaken = (_request, { move }) => total(move.takes);
