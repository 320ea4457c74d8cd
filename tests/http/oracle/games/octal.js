// Take from a heap and break the rest, as `code` allows.
import { onHeaps } from "../heaps.js";
import { range } from "../lists.js";

export { components, mergedFields, stonesTaken } from "../heaps.js";

const NAMED_CODES = { kayles: "0.77", "dawsons-kayles": "0.07", "dawsons-chess": "0.137", officers: "0.6" };

export function randomFields(random, size) {
  const bound = random.pick([4, 8, 16]);
  const someDigits = (least) => random.list(least, 3, () => random.below(bound).toString(16)).join("");
  const digits = random.pick([someDigits(1), someDigits(1), `${someDigits(0)}[${someDigits(1)}]`]);
  const name = random.pick([...Object.keys(NAMED_CODES), "grundy", "lasker", "0.[3]"]);
  return {
    code: random.pick([name, `.${digits}`, `${random.pick(["0", "0", "4", "8", "C"])}.${digits}`]),
    heaps: random.list(1, size, () => random.between(0, 1 + 4 * size)),
  };
}

// The ways to make `count` heaps of at least `least` out of `total`, each and all in ascending order.
function partitions(total, count, least = 1) {
  if (count === 0) return total === 0 ? [[]] : [];
  return range(least, total).flatMap((first) =>
    partitions(total - first, count - 1, first).map((rest) => [first, ...rest]),
  );
}

function allows(code, take, parts) {
  if (code === "grundy") return take === 0 && parts.length === 2 && parts[0] !== parts[1];
  if (code === "lasker") return take === 0 ? parts.length === 2 : parts.length < 2;
  const [once, cycle = "0"] = (NAMED_CODES[code] ?? code).replace(/^\./, "0").replace(".", "").split(/[[\]]/);
  const digit = once[take] ?? cycle[(take - once.length) % cycle.length];
  return ((parseInt(digit, 16) >> parts.length) & 1) === 1;
}

export const legalMoves = onHeaps((size, { code }) =>
  range(0, size).flatMap((take) =>
    range(0, 3)
      .flatMap((count) => partitions(size - take, count))
      .filter((parts) => allows(code, take, parts))
      .map((parts) => ({ take, leaves: parts.length > 0 ? parts.reverse() : [0] })),
  ),
);
