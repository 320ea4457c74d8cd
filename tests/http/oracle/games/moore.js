// Take any amounts from at least one heap and at most `k`.
import { range } from "../lists.js";

export { mergedFields } from "../heaps.js";

export const anyWinningMove = true;

export function randomFields(random, size) {
  const count = random.between(size, 2 * size + 1);
  const most = size > 1 ? 8 - count : 4 - Math.floor(count / 2);
  return {
    k: random.pick([1, 2, 2, 3, count + 1]),
    heaps: random.list(count, count, () => random.between(0, most)),
  };
}

// The ways to take from at most `k` of the heaps, in ascending order. The first takes nothing.
function takings([size, ...others], k) {
  if (size === undefined) return [[]];
  return range(0, k > 0 ? size : 0).flatMap((take) =>
    takings(others, take > 0 ? k - 1 : k).map((rest) => [take, ...rest]),
  );
}

export const legalMoves = ({ heaps, k }) =>
  takings(heaps, k)
    .slice(1)
    .map((takes) => ({
      component: 0,
      move: { takes },
      after: { heaps: heaps.map((size, i) => size - takes[i]) },
    }));

// A list of another length may be refused as a bad field.
export const canJudge = ({ heaps }, { takes }) => takes.length === heaps.length;
