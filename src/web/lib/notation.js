// How numbers and pieces are written, in any language.

/** @import { Int } from "./types.js" */

/**
 * A number or a name, with its middle left out if it would swamp a sentence.
 * @param {Int} value
 */
export function brief(value) {
  const text = String(value);
  return text.length <= 40 ? text : `${text.slice(0, 12)}…${text.slice(-12)}`;
}

const MOST_LISTED = 12;

/**
 * The texts of a list's items, trailing off before they would swamp a sentence.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} text
 */
export const few = (items, text) => [
  ...items.slice(0, MOST_LISTED).map((item) => text(item)),
  ...(items.length > MOST_LISTED ? ["…"] : []),
];

/**
 * Keeps each short tuple of numbers on one line.
 * @param {string} text
 */
export const unbroken = (text) =>
  text.replace(/\([\d, ]{4,24}\)/g, (tuple) => tuple.replaceAll(" ", "\u00a0"));

/**
 * A heap, a node or a tuple.
 * @param {Int | Int[]} piece
 */
export function pieceText(piece) {
  if (!Array.isArray(piece)) return brief(piece);
  return piece.length === 1 ? brief(piece[0]) : unbroken(`(${piece.map(brief).join(", ")})`);
}

/** @param {(Int | Int[])[]} leaves */
export const leavesText = (leaves) => leaves.map(pieceText).join(" + ");

/**
 * A, B, … Z, AA, …: heaps go by letters, which cannot be mistaken for their sizes.
 * @param {number} index
 * @returns {string}
 */
export const letter = (index) =>
  (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** @param {Int} count */
export const grouped = (count) =>
  brief(String(count).length > 30 ? count : BigInt(count).toLocaleString("en"));

/** @param {Int} count One that is wanted whole, however long. */
export const inFull = (count) => BigInt(count).toLocaleString("en");
