// Integers of any size, kept as the API writes them.

/** @import { Int } from "./types.js" */

/**
 * @param {bigint} value
 * @returns {Int}
 */
export const toInt = (value) => (value <= Number.MAX_SAFE_INTEGER ? Number(value) : String(value));

/**
 * JSON.parse, except that a number which a double might change stays text, for the server to read exactly.
 * @param {string} text
 */
export const parseJson = (text) =>
  JSON.parse(
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g, (token) =>
      token.startsWith('"') || Number.isSafeInteger(/^-?\d+$/.test(token) && Number(token))
        ? token
        : `"${token}"`,
    ),
  );

/**
 * A value as a number that can be counted out on a board, or null if it is above `most`.
 * @param {Int} value
 * @param {number} most
 */
export const countable = (value, most) => (Number(value) <= most ? Number(value) : null);

/**
 * A random integer from 0 to `bound` - 1.
 * @param {Int} bound
 */
export function randomBelow(bound) {
  let value = 0n;
  for (let digits = -9; digits < String(bound).length; digits += 9) {
    value = value * 1_000_000_000n + BigInt(Math.floor(Math.random() * 1e9));
  }
  return toInt(value % BigInt(bound));
}
