// The text form of each kind of field. `read(write(value))` means the same as `value` to the server.

import { parseJson } from "../lib/exact.js";
import { unreadable } from "../lib/failure.js";
import { doubtfulCommas, narrow, readNumber, readNumbers } from "./numbers.js";

/** @import { Int } from "../lib/types.js" */

/**
 * @typedef {object} Codec
 * @property {(text: string) => any} read Throws a Failure.
 * @property {(value: any) => string} write
 * @property {(text: string) => string | undefined} [doubt] A stretch that could be read another way.
 * @property {number} [rows] The height of its box, if more than a line.
 */

/** @type {Codec} */
const json = {
  read(text) {
    try {
      return parseJson(text);
    } catch {
      throw unreadable("not_json");
    }
  },
  write: (value) => JSON.stringify(value),
  rows: 2,
};

/** @param {string} text */
const looksLikeJson = (text) => /^\s*\[/.test(text);

/** @param {string} text */
const lines = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @type {Codec} */
const number = { read: readNumber, write: String };

/** @type {Codec} */
const numbers = { read: readNumbers, write: (list) => list.join(", "), doubt: doubtfulCommas };

/** @type {Codec} */
const word = { read: (text) => narrow(text).trim(), write: String };

/** @type {Record<string, string>} */
const chineseSets = { 平方数: "squares", 质数: "primes", 素数: "primes", 斐波那契数: "fibonacci" };

/** @type {Codec} */
const set = {
  read(text) {
    const plain = narrow(text).trim();
    const range = /^(\S+?)\s*(?:\.\.+|…+|~)\s*(\S+)$/.exec(plain);
    if (range) return { min: readNumber(range[1]), max: readNumber(range[2]) };
    const powers = /^(?:(\d+)\^[a-z]|powers of (\d+))$/i.exec(plain);
    if (powers) return { powers_of: readNumber(powers[1] ?? powers[2]) };
    if (/^\p{L}+$/u.test(plain)) return Object.hasOwn(chineseSets, plain) ? chineseSets[plain] : plain;
    return /^\{\s*"[a-z]/i.test(plain) ? json.read(plain) : readNumbers(plain);
  },
  write(value) {
    if (Array.isArray(value)) return numbers.write(value) || "{}";
    if (typeof value === "string") return value;
    return value.powers_of ? `${value.powers_of}^k` : `${value.min}..${value.max}`;
  },
  doubt: doubtfulCommas,
};

/** @type {Codec} */
const rules = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : lines(narrow(text))),
  write: (list) => list.map((/** @type {string} */ rule) => rule.replace(/\s/g, " ")).join("\n"),
  rows: 3,
};

/** @type {Codec} */
const pieces = {
  read(text) {
    const plain = narrow(text);
    if (looksLikeJson(plain)) return json.read(plain);
    // Splitting on a captured group puts the tuples at the odd places.
    return plain.split(/\(([^()]*)\)/).flatMap((stretch, place) => {
      /** @type {(Int | Int[])[]} */
      const found = place % 2 ? [readNumbers(stretch)] : readNumbers(stretch);
      return found;
    });
  },
  write: (/** @type {(Int | Int[])[]} */ list) =>
    list.map((piece) => ([piece].flat().length > 1 ? `(${numbers.write(piece)})` : piece)).join(", "),
  doubt: doubtfulCommas,
};

const ARROW = /-+>|→|－+＞/;
const BETWEEN_ITEMS = /[,;，；、\n]/;

/** @param {string} text */
const readName = (text) => (/^[\d０-９]+$/.test(text.trim()) ? narrow(text) : text).trim();

/** @param {string} text */
const splitNames = (text) =>
  text
    .split(BETWEEN_ITEMS)
    .flatMap((item) => item.split(/\s+/))
    .filter(Boolean)
    .map(readName);

/**
 * Other names are written as JSON, where they cannot be taken for separators.
 * @param {Int} name
 */
const isPlainName = (name) => /^[\p{L}\d_.]+$/u.test(String(name));

/** @type {Codec} */
const names = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : splitNames(text)),
  write: (list) => (list.every(isPlainName) ? list.join(", ") : json.write(list)),
};

/**
 * "a -> b -> c, b -> d", or two names.
 * @param {string} line
 */
function readEdges(line) {
  const paths = ARROW.test(line)
    ? line
        .split(BETWEEN_ITEMS)
        .filter((path) => path.trim())
        .map((path) => path.split(ARROW).map(readName))
    : [splitNames(line)];
  const fits = (/** @type {string[]} */ path) => path.length === 2 || (path.length > 2 && ARROW.test(line));
  if (!paths.every((path) => fits(path) && path.every(Boolean))) throw unreadable("not_an_edge", line);
  return paths.flatMap((path) => path.slice(1).map((to, index) => [path[index], to]));
}

/** @type {Codec} */
const edges = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : lines(text).flatMap(readEdges)),
  write(/** @type {Int[][]} */ list) {
    if (list.length === 0 || !list.flat().every(isPlainName)) return json.write(list);
    const before = (/** @type {number} */ index) => (list[index][0] === list[index - 1]?.[0] ? ", " : "\n");
    return list
      .map((edge, index) => before(index) + edge.join(" -> "))
      .join("")
      .trim();
  },
  rows: 3,
};

/** @type {Record<string, Codec>} */
const byField = {
  heaps: numbers,
  steps: numbers,
  leaves: numbers,
  takes: numbers,
  heap: number,
  take: number,
  max_take: number,
  first_step: number,
  to: number,
  value: number,
  first: number,
  second: number,
  code: word,
  nodes: names,
  tokens: names,
  set,
  rules,
  pieces,
  edges,
};

/**
 * A field that the page does not know is typed as JSON.
 * @param {string} field
 */
export const codecFor = (field) => byField[field] ?? json;
