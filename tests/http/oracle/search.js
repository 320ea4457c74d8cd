// Verdicts and Grundy values by searching whole positions. Nothing here knows that values add by XOR.
import { range } from "./lists.js";
import { keyOf, legalMoves } from "./rules.js";

// Numbers every reachable position, starting from 0, and lists the numbers of each one's options.
function explore(start) {
  const positions = [start];
  const numbers = new Map([[keyOf(start), 0]]);
  const numberOf = (position) => {
    const key = keyOf(position);
    if (!numbers.has(key)) numbers.set(key, positions.push(position) - 1);
    return numbers.get(key);
  };
  const options = [];
  for (const position of positions)
    options.push(legalMoves(position).map(({ after }) => numberOf({ ...position, ...after })));
  return { positions, options, numberOf };
}

// Applies the definitions of a win and a loss until nothing changes. What they never reach is a draw.
function verdictsOf(options, misere) {
  const verdicts = options.map((list) => (list.length > 0 ? "draw" : misere ? "win" : "lose"));
  for (let changed = true; changed;) {
    changed = false;
    for (let i = options.length - 1; i >= 0; i--) {
      if (verdicts[i] !== "draw") continue;
      if (options[i].some((option) => verdicts[option] === "lose")) verdicts[i] = "win";
      else if (options[i].every((option) => verdicts[option] === "win")) verdicts[i] = "lose";
      changed ||= verdicts[i] !== "draw";
    }
  }
  return verdicts;
}

// A win is as far from the end as its nearest loss, and a loss as its farthest option, and one move more.
function distancesOf(options, verdicts) {
  const distances = options.map((list) => (list.length > 0 ? null : 0));
  for (let distance = 1, found = true; found; distance++) {
    const isNearer = (option) => distances[option] !== null && distances[option] < distance;
    const isNearerLoss = (option) => verdicts[option] === "lose" && isNearer(option);
    found = false;
    for (const [i, list] of options.entries()) {
      if (distances[i] !== null || !(verdicts[i] === "win" ? list.some(isNearerLoss) : list.every(isNearer)))
        continue;
      distances[i] = distance;
      found = true;
    }
  }
  return distances;
}

// Without cycles, a position's value is the least number that is not the value of an option.
function valuesByMex(options) {
  const values = options.map(() => null);
  const valueOf = (i) => {
    if (values[i] === null) {
      const taken = new Set(options[i].map(valueOf));
      values[i] = range(0, taken.size).find((value) => !taken.has(value));
    }
    return values[i];
  };
  return options.map((_, i) => valueOf(i));
}

// With cycles, it is the Nim heap with which the position makes a loss, and null (infinite) if there is none.
function valuesByHeap(options) {
  const count = options.length;
  const heaps = range(0, Math.max(...options.map((list) => new Set(list).size)));
  const withHeap = heaps.flatMap((heap) =>
    options.map((list, i) => [
      ...list.map((option) => heap * count + option),
      ...range(0, heap - 1).map((smaller) => smaller * count + i),
    ]),
  );
  const verdicts = verdictsOf(withHeap, false);
  return options.map((_, i) => heaps.find((heap) => verdicts[heap * count + i] === "lose") ?? null);
}

// Whether play can go on for ever from some position.
function hasCycle(options) {
  const ends = options.map(() => false);
  for (let found = true; found;) {
    found = false;
    for (let i = options.length - 1; i >= 0; i--)
      if (!ends[i] && options[i].every((option) => ends[option])) found = ends[i] = true;
  }
  return ends.includes(false);
}

const OPPOSITE = { win: "lose", lose: "win", draw: "draw" };

/**
 * {verdict, grundy, distance, canCycle, moves, lostPositions}, with moves as
 * {component, move, after, for_mover, grundy_after, distance_after}.
 * The last are all that play can reach and that are lost but not over, the nearest first.
 */
export function search(request) {
  const { positions, options, numberOf } = explore(request);
  const verdicts = verdictsOf(options, request.misere);
  const distances = distancesOf(options, verdicts);
  const canCycle = hasCycle(options);
  const valuesOf = canCycle ? valuesByHeap : valuesByMex;
  const values = request.misere ? options.map(() => null) : valuesOf(options);
  const moves = legalMoves(request).map((play) => {
    const next = numberOf({ ...request, ...play.after });
    return {
      ...play,
      for_mover: OPPOSITE[verdicts[next]],
      grundy_after: values[next],
      distance_after: distances[next],
    };
  });
  const lostPositions = positions.filter((_, i) => verdicts[i] === "lose" && options[i].length > 0);
  return { verdict: verdicts[0], grundy: values[0], distance: distances[0], canCycle, moves, lostPositions };
}
