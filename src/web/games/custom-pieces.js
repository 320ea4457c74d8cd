// Custom pieces as text. The rules decide whether they are tuples, or lists and strings.

import { json, leftPieces, looksLikeJson, numbers, tuples } from "../input/codecs.js";
import { narrow, readNumbers } from "../input/numbers.js";
import { languages, say } from "../lang/index.js";
import { unreadable } from "../lib/failure.js";
import { brief, few, pieceText } from "../lib/notation.js";
import { alphabetOf, charactersOf, hasLists } from "./rule-text.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Fields, Int } from "../lib/types.js" */

/** @typedef {string | Int[]} Row A string, or a list. */

/**
 * Among strings, a list may hold the code points of characters.
 * @param {Row} row
 * @param {Fields} position
 */
export function cellsOf(row, { rules }) {
  if (typeof row === "string") return [...row.normalize()];
  const characters = charactersOf(rules);
  return row.map((item) => characters.find((each) => each.codePointAt(0) === item) ?? brief(item));
}

/**
 * A string is quoted, since it may itself hold the + that stands between pieces.
 * @param {Int | Int[]} piece
 * @param {Fields} position
 * @param {boolean} [whole] However long it is.
 */
export function customPieceText(piece, position, whole = false) {
  if (!hasLists(position.rules)) return pieceText(piece);
  if (!Array.isArray(piece)) return `“${whole ? piece : brief(piece)}”`;
  const cells = cellsOf(piece, position);
  return `(${(whole ? cells : few(cells, String)).join(", ")})`;
}

const ENCLOSED = /("(?:[^"\\]|\\.)*"|[“＂][^”＂]*[”＂]|['‘][^'’]*['’]|[([（][^()[\]（）]*[)\]）])/;

/** @param {string} text */
function readEnclosed(text) {
  if (/^[([（]/.test(text)) return readNumbers(text);
  return text.startsWith('"') ? json.read(text) : text.slice(1, -1);
}

/**
 * Without quotes or brackets, numbers make one list, and any other word is a string. So is a word of digits, if
 * the rules are about strings of those.
 * @param {string} text
 * @param {unknown} rules
 * @returns {Row[]}
 */
function readBare(text, rules) {
  const words = text.split(/[\s,;，、；]+/).filter(Boolean);
  const alphabet = alphabetOf(rules);
  const isSpelt = words.every((word) => [...narrow(word)].every((each) => alphabet.includes(each)));
  const areNumbers = words.every((word) => /^-?\d[\d.^e*+-]*$/i.test(narrow(word)));
  if (words.length === 0 || !areNumbers) return words;
  return isSpelt && words.some(({ length }) => length > 1) ? words.map(narrow) : [readNumbers(text)];
}

/**
 * @param {string} text
 * @param {unknown} rules
 * @returns {Row[]}
 */
function readRows(text, rules) {
  if (/^\s*\[\s*[["\]]/.test(text)) return json.read(text);
  const stretches = text.split(ENCLOSED);
  if (stretches.length === 1 && !/["“”()[\]]/.test(text)) return readBare(text, rules);
  return stretches.flatMap((stretch, place) => {
    if (place % 2) return [readEnclosed(stretch)];
    if (/[^\s,;+]/.test(narrow(stretch)) || /\+\s*\+/.test(stretch))
      throw unreadable("loose_items", stretch.trim());
    return [];
  });
}

/** @type {(rows: Row[], between: string) => string} */
const writeRows = (rows, between) =>
  rows.map((row) => (Array.isArray(row) ? `(${row.join(", ")})` : JSON.stringify(row))).join(between);

/** @type {Codec} */
export const piecesCodec = {
  read: (text, { rules } = {}) => (hasLists(rules) ? readRows(text, rules) : tuples.read(text)),
  write: (pieces, { rules } = {}) =>
    hasLists(rules) ? writeRows(pieces, ", ") || "[]" : tuples.write(pieces),
  doubt(text, { rules } = {}) {
    const word = narrow(text).trim();
    const isOneItem = hasLists(rules) && /^\d{3,}$/.test(word) && Array.isArray(readBare(word, rules)[0]);
    return isOneItem ? say.setup.readAsItem(brief(word)) : numbers.doubt?.(text);
  },
};

/** @type {Codec} */
export const leavesCodec = {
  read(text, { rules } = {}) {
    if (!hasLists(rules))
      return leftPieces.read(text).map((/** @type {Int | Int[]} */ piece) => [piece].flat());
    if (languages.some(({ board }) => board.nothing === text.trim().toLowerCase())) return [];
    if (!ENCLOSED.test(text) && /\s\+\s/.test(text) && !looksLikeJson(text))
      throw unreadable("loose_items", text);
    return readRows(text, rules).filter(({ length }) => length > 0);
  },
  write: (leaves, { rules } = {}) => (hasLists(rules) ? writeRows(leaves, " + ") : leftPieces.write(leaves)),
};
