// Reads whole numbers as people type and paste them. Nothing passes through a double.

import { toInt } from "../lib/exact.js";
import { unreadable } from "../lib/failure.js";

/** @import { Int } from "../lib/types.js" */

const MOST_DIGITS = 10_000;

/**
 * Full-width characters as their ASCII twins. NFKC would also turn 10² into 102.
 * @param {string} text
 */
export const narrow = (text) =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/、/g, ",")
    .replace(/。/g, ".")
    .replace(/[\u200b\ufeff]/g, "");

/**
 * @param {string} word
 * @param {string} base
 * @param {number} exponent
 */
function power(word, base, exponent) {
  const digits = base.length > 15 ? base.length - 1 : Math.log10(Math.max(Number(base), 2));
  if (digits * exponent > MOST_DIGITS) throw unreadable("too_long", word);
  return BigInt(base) ** BigInt(exponent);
}

/**
 * 12, 12.0, 1.5e9 or 10^100.
 * @param {string} word
 */
function readWord(word) {
  const raised = /^(\d+)\^(\d+)$/.exec(word);
  if (raised) return toInt(power(word, raised[1], Number(raised[2])));
  if (/^[-−]\d/.test(word)) throw unreadable("below_zero", word);
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(word)) throw unreadable("thousands", word);
  const decimal = /^\+?(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(word);
  if (!decimal) throw unreadable("not_a_number", word);
  const [, whole, fraction = "", exponent = "0"] = decimal;
  if (whole.length + fraction.length > MOST_DIGITS) throw unreadable("too_long", word);
  const scaled = BigInt(whole + fraction) * power(word, "10", Number(exponent));
  const unit = 10n ** BigInt(fraction.length);
  if (scaled % unit !== 0n) throw unreadable("not_whole", word);
  return toInt(scaled / unit);
}

/**
 * Numbers between spaces, commas, semicolons or line breaks, perhaps in one pair of brackets.
 * @param {string} text
 * @returns {Int[]}
 */
export function readNumbers(text) {
  const bare = narrow(text)
    .trim()
    .replace(/^[[({](.*)[\])}]$/s, "$1");
  // Nobody writes a heap as 000, so this is a thousands separator; but the rest of the list may not be.
  const thousands = /(?<!\d)\d{1,3}[,\s]0\d\d(?!\d)(?:[,\s]\d{3}(?!\d))*/.exec(bare);
  if (thousands) throw unreadable("thousands", thousands[0]);
  return bare
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => readWord(word.replace(/^"(.*)"$/, "$1")));
}

/** @param {string} text */
export function readNumber(text) {
  const numbers = readNumbers(text);
  if (numbers.length !== 1) throw unreadable(doubtfulCommas(text) ? "thousands" : "one_number", text.trim());
  return numbers[0];
}

/**
 * A stretch such as 12,345, which `readNumbers` reads as a list though one number may be meant.
 * @param {string} text
 */
export const doubtfulCommas = (text) =>
  narrow(text)
    .split(/[\s;]+/)
    .map((word) => word.replace(/,$/, ""))
    .find((word) => /^\d{1,3}(,\d{3})+$/.test(word));
