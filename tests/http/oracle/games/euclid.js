// Take a positive multiple of one heap from the other.
import { range } from "../lists.js";

export const anyWinningMove = true;

export function randomFields(random, size) {
  const most = random.pick([3 * size, 8 * size ** 3]);
  return {
    ...random.pick([{}, { ends_at: "zero" }, { ends_at: "equal" }, { ends_at: "equal" }]),
    heaps: random.list(2, 2, () => random.between(0, most)),
  };
}

export function legalMoves({ heaps: [x, y], ends_at = "zero" }) {
  if (x === 0 || y === 0) return [];
  const leastLeft = ends_at === "zero" ? 0 : 1;
  const multiples = (size, other) => range(1, size - leastLeft).filter((take) => take % other === 0);
  return [...multiples(x, y).map((take) => [take, 0]), ...multiples(y, x).map((take) => [0, take])].map(
    (takes) => ({ component: 0, move: { takes }, after: { heaps: [x - takes[0], y - takes[1]] } }),
  );
}
