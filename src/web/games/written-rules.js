// The longer translations of built-in games into the notation of custom rules.

import { keyword, lowerKeys } from "../boards/written.js";
import { times } from "../lib/dom.js";
import { toInt } from "../lib/exact.js";
import { turnOf } from "./coins-rule.js";

/** @import { Fields, Int } from "../lib/types.js" */

const LARGEST = 2n ** 63n - 1n;
const MOST_INLINE = 20;

/**
 * The terms of a rising sequence that a rule's numbers can hold.
 * @param {bigint[]} terms The first ones.
 * @param {(last: bigint, before: bigint) => bigint} next
 * @returns {Int[]}
 */
function sequence(terms, next) {
  const term = next(terms[terms.length - 1], terms[terms.length - 2]);
  return term > LARGEST ? terms.map(toInt) : sequence([...terms, term], next);
}

/** @param {Int[]} takes */
const takingOneOf = (takes) =>
  takes.length > 0 && takes.length <= MOST_INLINE
    ? { rules: [`(n) -> (n-k) for k in [${takes.join(", ")}]`] }
    : { rules: ["(n) -> (n-k) for k in takes"], constants: { takes } };

/** @type {Record<string, () => Fields>} */
const namedSets = {
  squares: () => ({ rules: ["(n) -> (n-k*k) for k in 1..isqrt(n)"] }),
  primes: () => ({ rules: ["(n) -> (n-k) for k in 2..n if is_prime(k)"] }),
  fibonacci: () => takingOneOf(sequence([1n, 2n], (last, before) => last + before)),
};

/** @param {Fields} fields */
export function subtractionRules({ set }) {
  if (typeof set === "string" && Object.hasOwn(namedSets, keyword(set))) return namedSets[keyword(set)]();
  if (Array.isArray(set)) return takingOneOf(set);
  const { powers_of: base, min, max } = lowerKeys(set);
  if (!base) return { rules: [`(n) -> (n-k) for k in ${min}..${max}`] };
  const count = Number(base) > 1 ? sequence([1n], (last) => last * BigInt(base)).length : 1;
  return { rules: [`(n) -> (n-pow(${base}, i)) for i in 0..${count - 1}`] };
}

/** @type {Record<string, string>} */
const namedCodes = {
  kayles: "0.77",
  "dawsons-kayles": "0.07",
  "dawsons-chess": "0.137",
  officers: "0.6",
  lasker: "4.[3]",
};

/** @type {((takes: string) => string)[]} By the number of rows that a move leaves. */
const leaving = [
  (takes) => `(n) -> () ${takes} if t == n`,
  (takes) => `(n) -> (n-t) ${takes} if t < n`,
  (takes) => `(n) -> (a) + (n-t-a) ${takes} for a in 1..(n-t)/2`,
  (takes) => `(n) -> (a) + (b) + (n-t-a-b) ${takes} for a in 1..(n-t)/3 for b in a..(n-t-a)/2`,
];

/** @param {Fields} fields */
export function octalRules({ code }) {
  if (keyword(code) === "grundy") return { rules: ["(n) -> (a) + (n-a) for a in 1..(n-1)/2"] };
  const [, first, fixed = "", repeated = ""] =
    /^(\w?)(?:\.(\w*)(?:\[(\w+)\])?)?$/.exec(namedCodes[keyword(code)] ?? keyword(code)) ?? [];
  if (first === undefined) return undefined;
  const rules = leaving.flatMap((rule, rows) => {
    /** @type {(digits: string, from: number) => number[]} */
    const takesIn = (digits, from) =>
      [...digits].flatMap((digit, place) => (parseInt(digit, 16) & (1 << rows) ? from + place : []));
    const listed = takesIn((first || "0") + fixed, 0);
    const endless = takesIn(repeated, fixed.length + 1).map((take) =>
      repeated.length > 1
        ? `for t in ${take}..n if (t-${take}) % ${repeated.length} == 0`
        : `for t in ${take}..n`,
    );
    return [...(listed.length > 0 ? [`for t in [${listed.join(", ")}]`] : []), ...endless].map(rule);
  });
  return rules.length > 0 ? { rules } : undefined;
}

// More coins than this in a move, and a rule for each count would not be read.
const MOST_SLOTS = 4;
const MOST_COINS = 400;

/**
 * The coins of a line are a string, in which 1 is heads. A grid has no such form.
 * @param {Fields} fields
 */
export function coinsRules({ turn }) {
  if (Array.isArray(turn) || keyword(turn) === "corners") return undefined;
  const { min, max, spacing } = turnOf(turn);
  const counted = (/** @type {string} */ count) =>
    `${Number(min) > 1 ? ` if ${count} >= ${min}` : ""}${max === null ? "" : ` if ${count} <= ${max}`}`;
  if (spacing === "consecutive")
    return { rules: [`(...l, ...m, 1, ...r) -> (...l, ...[1-x for x in m], 0, ...r)${counted("len(m)+1")}`] };
  if (spacing === "equal") {
    const turned = "[(p-i) % d == 0 && p-i < c*d ? 1-l[i] : l[i] for i in 0..p-1]";
    const loops = `let p = len(l) for c in ${min}..${max ?? "p+1"} for d in 1..(c > 1 ? p/(c-1) : 1)`;
    return { rules: [`(...l, 1, ...r) -> (...${turned}, 0, ...r) ${loops}`] };
  }
  if (max === null || Number(max) > MOST_SLOTS) {
    const count = "let c = 1 + sum(g[i] != l[i] for i in 0..len(l)-1)";
    return {
      rules: [`(...l, 1, ...r) -> (...g, 0, ...r) for g in each(0..1 for x in l) ${count}${counted("c")}`],
    };
  }
  const rules = times(Number(max) - Number(min) + 1, (more) => {
    const lower = [..."abc"].slice(0, Number(min) + more - 1);
    const row = (/** @type {string} */ turning) =>
      lower.map((coin, at) => `${turning}${coin}, ...m${at}, `).join("");
    return `(...l, ${row("")}1, ...r) -> (...l, ${row("1-")}0, ...r)`;
  });
  return { rules };
}

/** @param {Fields} position */
export function coinsPieces({ heads }) {
  if (typeof heads === "string")
    return [keyword(heads).replace(/\s/g, "").replace(/h/g, "1").replace(/t/g, "0")];
  const places = heads.map(Number);
  const length = places.reduce(
    (/** @type {number} */ most, /** @type {number} */ place) => Math.max(most, place + 1),
    1,
  );
  return length <= MOST_COINS
    ? [times(length, (place) => Number(places.includes(place))).join("")]
    : undefined;
}
