import { h } from "../lib/dom.js";

/** @import { Int } from "../lib/types.js" */

/**
 * A short list, which trails off if the server left some out.
 * @param {string[]} items
 * @param {Int} omitted
 * @param {string} [className]
 */
export const terms = (items, omitted, className) =>
  h(
    "ul",
    { class: ["terms", className] },
    [...items, ...(omitted ? ["…"] : [])].map((item) => h("li", {}, item)),
  );
