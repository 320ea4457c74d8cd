// Where the reader is in a table, and what they have asked of it. These go into the link beside the rule.

/** @import { Fields } from "../lib/types.js" */

/**
 * @typedef {object} Marks
 * @property {Fields} now
 * @property {(changed: Fields) => void} change Undefined removes one.
 */

/** @param {unknown} value */
const isIndex = (value) => Number.isInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
const isInt = (value) => isIndex(value) || (typeof value === "string" && /^\d+$/.test(value));

export const MOST_COLUMNS = 1000;

/** @type {Record<string, (value: any) => boolean>} What each may hold. */
const FORMS = {
  row_length: (value) => isIndex(value) && value >= 1 && value <= MOST_COLUMNS,
  page: isIndex,
  at: (value) => isIndex(value) || (Array.isArray(value) && value.length === 2 && value.every(isIndex)),
  heap_count: isInt,
  ordered: (value) => typeof value === "boolean",
  guess_at: isInt,
  claim: (value) => typeof value === "string",
  query: (value) => typeof value === "string",
  digits_of: (value) => Array.isArray(value) && value.every(isInt),
  items: (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((item) => isIndex(item) || typeof item === "string"),
};

/**
 * A link's marks, and its other fields. A mark of the wrong form is among the others, where it gets a message.
 * @param {Fields} fields
 */
export function splitMarks(fields) {
  /** @param {boolean} wanted */
  const those = (wanted) =>
    Object.fromEntries(
      Object.entries(fields).filter(
        ([name, value]) => (Object.hasOwn(FORMS, name) && FORMS[name](value)) === wanted,
      ),
    );
  return { marks: those(true), others: those(false) };
}
