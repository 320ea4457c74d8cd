// Replace one piece by what a rule makes of it.
import * as onLists from "../list-rules.js";
import { firstLeast, range, replaced, total } from "../lists.js";

// Each rule with the same rule in JavaScript: from a piece to a list of [with, ...leaves].
const RULES = {
  "(n) -> (n-k) for k in 1..n/2": (n) => range(1, Math.floor(n / 2)).map((k) => [{ k }, [n - k]]),
  "(n) -> (n-k) for k in 2..4": (n) => range(2, 4).map((k) => [{ k }, [n - k]]),
  "(n) -> (n/2) if n > 0": (n) => (n > 0 ? [[{}, [Math.floor(n / 2)]]] : []),
  "(n) -> (d) for d in 1..n-1 if n % d == 0": (n) =>
    range(1, n - 1).flatMap((d) => (n % d === 0 ? [[{ d }, [d]]] : [])),
  "(n) -> (a) + (n-t-a) for t in 2..3 if n & 1 == t & 1 for a in 0..n-t": (n) =>
    range(2, 3).flatMap((t) =>
      n % 2 === t % 2 ? range(0, n - t).map((a) => [{ t, a }, [a], [n - t - a]]) : [],
    ),
  "(n) -> (n-k) for k in [4, 1, n/2 + 1, 1]": (n) =>
    [...new Set([4, 1, Math.floor(n / 2) + 1])].map((k) => [{ k }, [n - k]]),
  "(n) -> (r) for d in divisors(n) let r = n - d if r > 0": (n) =>
    range(1, n - 1).flatMap((d) => (n % d === 0 ? [[{ d }, [n - d]]] : [])),
  "(n) -> () if n % 3 == 1": (n) => (n % 3 === 1 ? [[{}]] : []),
  "(n) -> {(n-3*i) for i in 1..k} for k in 0..2 if n > 0": (n) =>
    n > 0 ? range(0, 2).map((k) => [{ k }, ...range(1, k).map((i) => [n - 3 * i])]) : [],
  "(n) -> (n - pow(3,e)) for e in 0..2": (n) => range(0, 2).map((e) => [{ e }, [n - 3 ** e]]),
  "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2": (w, h) =>
    range(2, w - 2).map((i) => [{ i }, [i, h], [w - i, h]]),
  "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2": (w, h) =>
    range(2, h - 2).map((j) => [{ j }, [w, j], [w, h - j]]),
  "(n,m) -> (n-k,k) for k in 1..min(m,3)": (n, m) => range(1, Math.min(m, 3)).map((k) => [{ k }, [n - k, k]]),
};

// Alone, rules on lists are a kind of request of their own.
export function randomFields(random, size) {
  if (size === 1 && random.below(2) === 0) return onLists.randomFields(random, size);
  const texts = Object.keys(RULES);
  const first = random.pick(texts);
  const head = first.split(" ")[0];
  const second = random.pick(texts.filter((text) => text.startsWith(head)));
  const width = RULES[first].length;
  return {
    rules: [...new Set([first, second])],
    pieces: random.list(1, size, () => random.list(width, width, () => random.between(0, 3 + 2 * size))),
  };
}

const movesOfTuples = ({ rules, pieces }) =>
  pieces.flatMap((coordinates, piece) =>
    rules.flatMap((text, rule) =>
      RULES[text](...coordinates)
        .filter(([, ...leaves]) => leaves.flat().every((coordinate) => coordinate >= 0))
        .map(([loops, ...leaves]) => ({
          component: piece,
          move: { piece, rule, with: loops, leaves },
          after: { pieces: replaced(pieces, piece, leaves) },
        })),
    ),
  );

export const legalMoves = (request) =>
  (onLists.isForLists(request) ? onLists.legalMoves : movesOfTuples)(request);

export const components = (request) => request.pieces.map((piece) => ({ ...request, pieces: [piece] }));

export const mergedFields = ({ pieces }) => ({ pieces: [...pieces].sort() });

const fallInCoordinates = ({ pieces }, { move }) =>
  total(onLists.itemsOf(pieces[move.piece])) - total(move.leaves.flatMap(onLists.itemsOf));

// Only a piece of one coordinate is a heap of stones.
export const stonesTaken = (request, play) =>
  request.pieces[0].length === 1 && !onLists.isForLists(request) ? fallInCoordinates(request, play) : 1;

export const slowest = (request, plays) => firstLeast(plays, (play) => fallInCoordinates(request, play));

// Leaves may come in any order, which the plain list of moves does not allow for.
export const canJudge = () => false;
