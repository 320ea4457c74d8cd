// A position is kept as it was typed or linked, and the server reads keywords and field names in any case.

/** @import { Fields } from "../lib/types.js" */

/** @param {unknown} text */
export const keyword = (text) => String(text).trim().toLowerCase();

/**
 * @param {Fields} record
 * @returns {Fields}
 */
export const lowerKeys = (record) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [keyword(name), value]));
