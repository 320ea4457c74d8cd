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
export const json = {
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
export const looksLikeJson = (text) => /^\s*\[/.test(text);

/** @param {string} text */
export const lines = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @type {Codec} */
export const number = { read: readNumber, write: String };

/** @type {Codec} */
export const numbers = { read: readNumbers, write: (list) => list.join(", "), doubt: doubtfulCommas };

/** @type {Codec} */
export const word = { read: (text) => narrow(text).trim(), write: String };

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
export const names = {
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
  leaves: numbers,
  takes: numbers,
  heap: number,
  take: number,
  to: number,
  value: number,
  nodes: names,
  edges,
};

/**
 * For a field that a game's module leaves alone. One that the page does not know is typed as JSON.
 * @param {string} field
 */
export const codecFor = (field) => byField[field] ?? json;
