// Move one coin down a strip to a free square, past other coins only with `jump`.
import { ascending, range, replaced } from "../lists.js";

export const anyWinningMove = true;

export const randomFields = (random, size) => ({
  ...random.pick([{}, { jump: false }, { jump: true }, { jump: true }]),
  coins: random.sample(range(0, size > 1 ? 10 : 5), random.between(1, 2 * size + 1)),
});

export const legalMoves = ({ coins, jump = false }) =>
  coins.flatMap((from, coin) =>
    range(0, from - 1)
      .reverse()
      .filter((to) => !coins.some((other) => other === to || (!jump && to < other && other < from)))
      .map((to) => ({ component: 0, move: { coin, to }, after: { coins: replaced(coins, coin, [to]) } })),
  );

export const mergedFields = ({ coins }) => ({ coins: ascending(coins) });
