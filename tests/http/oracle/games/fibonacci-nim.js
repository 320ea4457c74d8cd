// Take up to `max_take`; the opponent may then take up to twice as many.
import { range } from "../lists.js";

export const randomFields = (random, size) => ({
  heap: random.between(0, 5 * size ** 2),
  ...random.pick([{}, { max_take: random.between(0, 8) }]),
});

export const normalFields = ({ heap, max_take = Math.max(heap - 1, 0) }) => ({ heap, max_take });

export function legalMoves(request) {
  const { heap, max_take } = normalFields(request);
  return range(1, Math.min(heap, max_take)).map((take) => ({
    component: 0,
    move: { take },
    after: { heap: heap - take, max_take: 2 * take },
  }));
}

export const stonesTaken = (_request, { move }) => move.take;
