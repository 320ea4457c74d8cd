// Take from a heap and break the rest, as `code` allows.
import { onHeaps } from "../heaps.js";
import { range } from "../lists.js";

export { components, mergedFields, stonesTaken } from "../heaps.js";

const NAMED_CODES = { kayles: "0.77", "dawsons-kayles": "0.07", "dawsons-chess": "0.137", officers: "0.6" };

export function randomFields(random, size) {
  const digits = random.list(1, 3, () => random.below(random.pick([8, 16])).toString(16)).join("");
  const name = random.pick([...Object.keys(NAMED_CODES), "grundy", "lasker"]);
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
  const digits = (NAMED_CODES[code] ?? code).replace(/^\./, "0").replace(".", "");
  return ((parseInt(digits[take] ?? "0", 16) >> parts.length) & 1) === 1;
}

export const legalMoves = onHeaps((size, { code }) =>
  range(0, size).flatMap((take) =>
    range(0, 3)
      .flatMap((count) => partitions(size - take, count))
      .filter((parts) => allows(code, take, parts))
      .map((parts) => ({ take, leaves: parts.length > 0 ? parts.reverse() : [0] })),
  ),
);
