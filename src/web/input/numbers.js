// Reads whole numbers as people type and paste them. Nothing passes through a double.

import { toInt } from "../lib/exact.js";
import { unreadable } from "../lib/failure.js";

/** @import { Int } from "../lib/types.js" */

const MOST_DIGITS = 10_000;
const TOO_LONG = 10n ** BigInt(MOST_DIGITS);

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
 * @param {string} factor
 * @param {string} word What it stands in.
 */
function readFactor(factor, word) {
  const raised = /^(\d+)\^(\d+)$/.exec(factor);
  if (raised) return power(word, raised[1], Number(raised[2]));
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(factor)) throw unreadable("grouped", factor);
  const decimal = /^\+?(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(factor);
  if (!decimal) throw unreadable("not_a_number", word);
  const [, whole, fraction = "", exponent = "0"] = decimal;
  if (whole.length + fraction.length > MOST_DIGITS) throw unreadable("too_long", word);
  const scaled = BigInt(whole + fraction) * power(word, "10", Number(exponent));
  const unit = 10n ** BigInt(fraction.length);
  if (scaled % unit !== 0n) throw unreadable("fraction", word);
  return scaled / unit;
}

/**
 * A number, or sums and products around a power, such as 3*10^100-2. Without a power, 7-5-1 is more likely a list.
 * @param {string} word
 */
function readWord(word) {
  if (/^-\d/.test(word)) throw unreadable("negative", word);
  if (/\.\.|…/.test(word)) throw unreadable("dots", word);
  if (!/\d[\^e]/i.test(word)) return toInt(readFactor(word, word));
  let total = 0n;
  for (const term of word.split(/(?<=\d)(?=[+-])/)) {
    let product = term.startsWith("-") ? -1n : 1n;
    for (const factor of term.replace(/^[+-]/, "").split(/[*×]/)) {
      product *= readFactor(factor, word);
      if (product > TOO_LONG || -product > TOO_LONG) throw unreadable("too_long", word);
    }
    total += product;
  }
  if (total < 0n) throw unreadable("negative", word);
  return toInt(total);
}

/**
 * A thin or no-break space is how many countries write thousands, though a pasted list may have one too.
 * @param {string} text
 */
export function refuseSpacedThousands(text) {
  const [found] = /(?<!\d)\d{1,3}(?:[\u00a0\u2000-\u200a\u202f\u205f]\d{3}(?!\d))+/.exec(narrow(text)) ?? [];
  if (found) throw unreadable("thousands", found);
}

/**
 * Numbers between spaces, commas, semicolons or line breaks, perhaps in one pair of brackets.
 * @param {string} text
 * @returns {Int[]}
 */
export function readNumbers(text) {
  refuseSpacedThousands(text);
  const bare = narrow(text)
    .trim()
    .replace(/^[[({](.*)[\])}]$/s, "$1")
    .replace(/−/g, "-")
    // "4 -3" stays two words, the second of them negative.
    .replace(/(?<=\d)[^\S\n]*([+*×^])[^\S\n]*(?=\d)|(?<=\d) +(-) +(?=\d)/g, "$1$2");
  // Nobody writes a heap as 000, so this is a thousands separator; but the rest of the list may not be.
  const thousands = /(?<!\d)\d{1,3}[,;\s]+0\d\d(?!\d)(?:[,\s]+\d{3}(?!\d))*/.exec(bare);
  if (thousands) throw unreadable("thousands", thousands[0]);
  return bare
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => readWord(word.replace(/^"(.*)"$/, "$1")));
}

/** @param {string} text */
export function readNumber(text) {
  const plain = narrow(text).trim();
  if (/^\d{1,3}([,\s]+\d{3})+$/.test(plain)) throw unreadable("grouped", plain);
  const numbers = readNumbers(plain);
  if (numbers.length !== 1) throw unreadable("one_number", plain);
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

/**
 * A stretch such as 5e2 + 5e2, which `readNumbers` adds up though the page writes two heaps so.
 * @param {string} text
 */
export const doubtfulSum = (text) => /[\d.^e*×]*\d\s+\+\s+\d[\d.^e*×]*/i.exec(narrow(text))?.[0];

/**
 * Rows and columns, as in 3 x 4. Undefined for any other text.
 * @param {string} text
 */
export function readSize(text) {
  const plain = narrow(text).trim();
  const [, rows, sign, columns] = /^(\d[\d^e]*)\s*([x×*乘]|by)\s*(\d[\d^e+-]*)$/i.exec(plain) ?? [];
  if (!sign) return undefined;
  if ("×*".includes(sign) && /[\^e]/i.test(plain)) throw unreadable("size_or_product", plain);
  return { rows: readNumber(rows), columns: readNumber(columns) };
}
