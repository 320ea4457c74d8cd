// A survey as the API's CSV. It is written from the values at hand, which the server might take long to find again.

import { UNKNOWN } from "./survey.js";

/** @import { Survey } from "./survey.js" */

const LINES_AT_ONCE = 1 << 16;
const VERDICTS = ["lose", "win"];

/** @param {Survey} survey */
export function csvFile({ values, unheld, rows, rowSize, from, axes, misere }) {
  const parts = [`${axes === 2 ? "x,y" : "heap"},${misere ? "verdict" : "grundy"}\n`];
  for (let first = 0; first < rows * rowSize; first += LINES_AT_ONCE) {
    const lines = [];
    for (let at = first; at < Math.min(first + LINES_AT_ONCE, rows * rowSize); at++) {
      const place = axes === 2 ? `${from + Math.floor(at / rowSize)},${from + (at % rowSize)}` : from + at;
      const value = values[at];
      lines.push(
        `${place},${value === UNKNOWN ? (unheld.get(at) ?? "") : misere ? VERDICTS[value] : value}\n`,
      );
    }
    parts.push(lines.join(""));
  }
  return new Blob(parts, { type: "text/csv" });
}
