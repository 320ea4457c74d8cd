// Take up to `max_take`; the opponent may then take up to `factor` times as many.
import { range } from "../lists.js";

// With and without a factor.
export const weight = 2;

export const randomFields = (random, size) => ({
  ...random.pick([{}, { factor: random.pick([1, 2, 3, 3, 4, 7, 100000]) }]),
  heap: random.between(0, 5 * size ** 3),
  ...random.pick([{}, { max_take: random.between(0, 8) }]),
});

export const normalFields = ({ heap, max_take = Math.max(heap - 1, 0) }) => ({ heap, max_take });

export function legalMoves(request) {
  const { heap, max_take } = normalFields(request);
  return range(1, Math.min(heap, max_take)).map((take) => ({
    component: 0,
    move: { take },
    after: { heap: heap - take, max_take: (request.factor ?? 2) * take },
  }));
}

export const stonesTaken = (_request, { move }) => move.take;
