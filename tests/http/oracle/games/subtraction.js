// Take a member of `set` from one heap.
import { onHeaps, randomHeaps } from "../heaps.js";
import { range } from "../lists.js";

export { components, mergedFields, stonesTaken } from "../heaps.js";

export const randomFields = (random, size) => ({
  set: random.pick([
    random.list(0, 4, () => random.between(1, 7)),
    random.list(2, 3, () => random.between(1, 5)),
    { min: random.between(1, 3), max: random.between(3, 5) },
    { powers_of: random.between(2, 5) },
    random.pick(["fibonacci", "squares", "primes"]),
  ]),
  heaps: randomHeaps(random, size, 6 * size),
});

function isMember(set, take) {
  if (Array.isArray(set)) return set.includes(take);
  if (set === "squares") return Number.isInteger(Math.sqrt(take));
  if (set === "primes") return take > 1 && range(2, take - 1).every((divisor) => take % divisor !== 0);
  if (set === "fibonacci") return [4, -4].some((shift) => Number.isInteger(Math.sqrt(5 * take ** 2 + shift)));
  if (set.powers_of) return range(0, take).some((exponent) => set.powers_of ** exponent === take);
  return set.min <= take && take <= set.max;
}

export const legalMoves = onHeaps((size, { set }) =>
  range(1, size).flatMap((take) => (isMember(set, take) ? [{ take, leaves: [size - take] }] : [])),
);
