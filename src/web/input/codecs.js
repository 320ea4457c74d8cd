// The text form of each kind of field. `read(write(value))` means the same as `value` to the server.

import { parseJson } from "../lib/exact.js";
import { unreadable } from "../lib/failure.js";
import { arrows, plainEdges, readEdges, readNames } from "./graph-text.js";
import { doubtfulCommas, narrow, readNumber, readNumbers } from "./numbers.js";

/** @import { Int } from "../lib/types.js" */
/** @import { EdgeStyle } from "./graph-text.js" */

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
export const looksLikeJson = (text) => /^\s*(\[|\{\s*["}])/.test(text);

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

/** @type {Codec} Numbers, or groups of them in round brackets. */
export const tuples = {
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

/** @type {Codec} */
export const word = { read: (text) => narrow(text).trim(), write: String };

/**
 * Other names are written as JSON, where they cannot be taken for separators.
 * @param {Int} name
 */
const isPlainName = (name) => /^[\p{L}\d_.]+$/u.test(String(name));

/** @type {Codec} */
export const names = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : readNames(text)),
  write: (list) => (list.every(isPlainName) ? list.join(", ") : json.write(list)),
};

/** @type {Codec} One name alone, or a list of several. */
export const nameOrNames = {
  read(text) {
    const list = names.read(text);
    return list.length === 1 ? list[0] : list;
  },
  write: (value) => names.write([value].flat()),
};

/**
 * @param {string} sign What is written between the ends of an edge.
 * @param {EdgeStyle} style
 * @returns {Codec}
 */
function edgesJoinedBy(sign, style) {
  return {
    read: (text) =>
      looksLikeJson(text) ? json.read(text) : lines(text).flatMap((line) => readEdges(line, style)),
    write(/** @type {Int[][]} */ list) {
      if (list.length === 0 || !list.flat().every(isPlainName)) return json.write(list);
      const before = (/** @type {number} */ index) => (list[index][0] === list[index - 1]?.[0] ? ", " : "\n");
      return list
        .map((edge, index) => before(index) + edge.join(` ${sign} `))
        .join("")
        .trim();
    },
    rows: 3,
  };
}

export const undirectedEdges = edgesJoinedBy("-", plainEdges);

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
  edges: edgesJoinedBy("->", arrows),
};

/**
 * For a field that a game's module leaves alone. One that the page does not know is typed as JSON.
 * @param {string} field
 */
export const codecFor = (field) => byField[field] ?? json;
