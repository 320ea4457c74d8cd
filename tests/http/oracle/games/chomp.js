// Eat a square and all those below and to the right of it, but never the poisoned one at (0, 0).
import { ascending, range } from "../lists.js";

export const anyWinningMove = true;

export function randomFields(random, size) {
  const [height, width] = random.list(2, 2, () => random.between(size, 3 * size));
  const shortest = random.pick([0, 1, 1, width]);
  const lower = random.list(height - 1, height - 1, () => random.between(shortest, width));
  return { rows: [width, ...ascending(lower).reverse()] };
}

export const legalMoves = ({ rows }) =>
  rows.flatMap((length, row) =>
    range(row === 0 ? 1 : 0, length - 1).map((column) => ({
      component: 0,
      move: { row, column },
      after: { rows: rows.map((kept, i) => (i < row ? kept : Math.min(kept, column))) },
    })),
  );
