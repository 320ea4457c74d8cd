// Turn over a set of coins whose highest goes from heads to tails, in a row or on a grid.
import { ascending, range } from "../lists.js";

export const anyWinningMove = true;

// Rows and grids, and three spacings of each.
export const weight = 2;

const NAMED_RULES = {
  turtles: { max: 2 },
  "mock-turtles": { max: 3 },
  twins: { min: 2, max: 2 },
  ruler: { spacing: "consecutive" },
  turnips: { min: 3, max: 3, spacing: "equal" },
};

function randomRule(random, mostForMin) {
  if (random.below(3) === 0) return random.pick(Object.keys(NAMED_RULES));
  const min = random.between(1, mostForMin);
  return {
    ...(min > 1 || random.below(2) ? { min } : {}),
    ...random.pick([{}, { max: min }, { max: min + random.between(1, 3) }]),
    ...random.pick([{}, { spacing: "any" }, { spacing: "consecutive" }, { spacing: "equal" }]),
  };
}

function randomRow(random, size) {
  const coins = range(0, size > 1 ? 7 : 3);
  const heads = random.sample(coins, random.between(1, 2 * size));
  const letters = coins.map((coin) => (heads.includes(coin) ? "H" : "T")).join("");
  return { turn: randomRule(random, 2 * size), heads: random.pick([heads, heads, letters]) };
}

function randomGrid(random, size) {
  const corners = random.below(4) === 0;
  // Corners reaches few of a grid's positions, so it can afford a larger one.
  const width = corners ? random.between(size + 1, 2 * size + 1) : random.between(2, 2 * size);
  const height = Math.floor((corners ? 8 * size : 5 * size - 1) / width);
  const cells = range(0, width - 1).flatMap((x) => range(0, height - 1).map((y) => [x, y]));
  return {
    turn: corners ? "corners" : random.list(2, 2, () => randomRule(random, 2)),
    heads: random.sample(cells, random.between(size, 2 * size)),
  };
}

export const randomFields = (random, size) => random.pick([randomRow, randomGrid])(random, size);

const isGrid = ({ turn }) => turn === "corners" || Array.isArray(turn);

function givenHeads({ heads }) {
  if (Array.isArray(heads)) return heads;
  return range(0, heads.length - 1).filter((coin) => heads[coin] === "H");
}

const inOrder = (request, coins) =>
  isGrid(request)
    ? [...coins].sort(([x, y], [otherX, otherY]) => x - otherX || y - otherY)
    : ascending(coins);

export const normalFields = (request) => ({ heads: inOrder(request, givenHeads(request)) });

// The ways to choose `count` of the coins from `first` to `last`, each and all in ascending order.
const choices = (count, first, last) =>
  count === 0
    ? [[]]
    : range(first, last).flatMap((coin) => choices(count - 1, coin + 1, last).map((rest) => [coin, ...rest]));

function isSpaced(coins, spacing) {
  const gaps = coins.slice(1).map((coin, i) => coin - coins[i]);
  return spacing === "any" || gaps.every((gap) => gap === (spacing === "equal" ? gaps[0] : 1));
}

function rowTurns(rule, highest) {
  const { min = 1, max = Infinity, spacing = "any" } = typeof rule === "string" ? NAMED_RULES[rule] : rule;
  return range(min, Math.min(max, highest + 1))
    .flatMap((count) => choices(count - 1, 0, highest - 1))
    .map((lower) => [...lower, highest])
    .filter((coins) => isSpaced(coins, spacing));
}

function gridTurns(turn, [headX, headY]) {
  const [first, second] = turn === "corners" ? ["twins", "twins"] : turn;
  const secondTurns = rowTurns(second, headY);
  return rowTurns(first, headX).flatMap((xs) =>
    secondTurns.map((ys) => xs.flatMap((x) => ys.map((y) => [x, y]))),
  );
}

const isSameCoin = (a, b) => (Array.isArray(a) ? a[0] === b[0] && a[1] === b[1] : a === b);
const without = (coins, others) => coins.filter((coin) => !others.some((other) => isSameCoin(coin, other)));

export function legalMoves(request) {
  const { heads } = normalFields(request);
  return heads
    .flatMap((head) => (isGrid(request) ? gridTurns : rowTurns)(request.turn, head))
    .map((turns) => ({
      component: 0,
      move: { turns },
      after: { heads: inOrder(request, [...without(heads, turns), ...without(turns, heads)]) },
    }));
}

export const valuedPositions = (request) =>
  givenHeads(request).map((head) => ({ ...request, heads: [head] }));

// Pairs in a row, or single numbers on a grid, may be refused as a bad field.
export const canJudge = (request, { turns }) => Array.isArray(turns[0]) === isGrid(request);
