// The text form of each kind of field. `read(write(value))` means the same as `value` to the server.

import { languages, say, translated } from "../lang/index.js";
import { parseJson } from "../lib/exact.js";
import { failureOf, unreadable } from "../lib/failure.js";
import { brief, leavesText } from "../lib/notation.js";
import { arrows, plainEdges, readEdges, readNames } from "./graph-text.js";
import { doubtfulCommas, doubtfulSum, narrow, readNumber, readNumbers } from "./numbers.js";

/** @import { Fields, Int } from "../lib/types.js" */
/** @import { EdgeStyle } from "./graph-text.js" */

/**
 * @typedef {object} Codec `beside` has the other fields, for one whose form depends on the rules.
 * @property {(text: string, beside?: Fields) => any} read Throws a Failure.
 * @property {(value: any, beside?: Fields) => string} write
 * @property {(text: string, beside?: Fields) => string | undefined} [doubt] A note on a stretch that could be read
 *   another way.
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

/** @param {string} text */
function doubt(text) {
  const [list, sum] = [doubtfulCommas(text), doubtfulSum(text)];
  return list ? say.setup.readAsList(brief(list)) : sum && say.setup.readAsOne(brief(sum));
}

/** @type {Codec} */
export const numbers = {
  read: readNumbers,
  write: (/** @type {unknown[]} */ list) =>
    list.map((item) => (typeof item === "object" ? JSON.stringify(item) : item)).join(", ") || "[]",
  doubt,
};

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
  doubt,
};

/** @type {Codec} What a move leaves, with + between the pieces as the page writes them. () is nothing. */
export const leftPieces = {
  read(text) {
    const plain = narrow(text).replace(/\(\s*\)/, "");
    if (looksLikeJson(plain)) return json.read(plain);
    if (languages.some(({ board }) => board.nothing === plain.trim().toLowerCase())) return [];
    const outside = plain.replace(/\([^()]*\)/g, " ");
    const [unclear] = outside.split(/[\s,;]+/).filter((each) => /\d[\^e]/i.test(each) && /\d\+\d/.test(each));
    if (unclear) throw unreadable("sum_or_pieces", unclear);
    return tuples.read(plain.replace(/\([^()]*\)|(?<!\de)\+/gi, (found) => (found === "+" ? " " : found)));
  },
  write: leavesText,
};

/** @type {Codec} */
export const leftHeaps = { ...leftPieces, read: (text) => leftPieces.read(text).flat() };

/**
 * For a preset of rules: the pieces in a box stay, unless they have another count of numbers than the example's.
 * @param {Codec} codec
 * @param {string} example
 * @returns {(text: string) => string}
 */
export const keptIfLike = (codec, example) => (text) => {
  const width = (/** @type {string} */ written) => [codec.read(written)[0] ?? []].flat().length;
  try {
    return text.trim() && [0, width(example)].includes(width(text)) ? text : example;
  } catch (error) {
    failureOf(error); // The form will say what is wrong with it.
    return text;
  }
};

/** @type {Codec} */
export const word = { read: (text) => narrow(text).trim(), write: String };

/** @type {Codec} A claim or a query, which the server reads. */
export const statement = { read: (text) => text.trim(), write: String };

/** @param {string} text */
const folded = (text) =>
  narrow(text)
    .toLowerCase()
    .replace(/[\s'’‘_,-]/g, "");

/**
 * The API's keywords. Each is read under any name that the page has for it, in either language and however it is
 * spaced, and is written in the page's language. Other text goes to the server as it is.
 * @param {Record<string, { en?: string[], zh: string[] }>} names The first Chinese one is the one written.
 * @returns {Codec}
 */
export function keywords(names) {
  /** @param {string} text */
  const meant = (text) =>
    Object.keys(names).find((keyword) =>
      [keyword, ...Object.values(names[keyword]).flat()].some((name) => folded(name) === folded(text)),
    );
  return {
    read: (text) => meant(text) ?? word.read(text),
    write(value) {
      const keyword = meant(String(value));
      return keyword ? translated({ en: keyword, zh: names[keyword].zh[0] })() : String(value);
    },
  };
}

/**
 * Other names are written as JSON, where they cannot be taken for separators.
 * @param {Int} name
 */
const isPlainName = (name) => /^[\p{L}\d_.]*[\p{L}\d_]$/u.test(String(name));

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
  leaves: leftHeaps,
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
