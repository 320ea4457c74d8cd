// A textarea cannot mark a character, so an unseen copy of its text lies under it and does.

import { fill, h } from "../lib/dom.js";
import { narrow } from "./numbers.js";

/** @import { Failure } from "../lib/failure.js" */

/**
 * Where in the text a failure's column lies, or -1 if the text is not what was refused.
 * @param {string} text
 * @param {Failure} failure
 */
function offsetOf(text, { line, column, found }) {
  const lines = text.split("\n");
  const start = line ? lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0) : 0;
  const typed = line ? (lines[line - 1] ?? "") : text;
  const code = typed.trim();
  if (!column || code.length !== found.length || narrow(code) !== narrow(found)) return -1;
  return start + typed.indexOf(code) + [...code].slice(0, column - 1).join("").length;
}

/** @param {HTMLTextAreaElement} box */
export function createUnderlay(box) {
  const copy = h("div", { class: "underlay", "aria-hidden": true });
  const follow = () => (copy.scrollTop = box.scrollTop);
  box.addEventListener("scroll", follow);
  return {
    element: h("div", { class: "underlaid" }, copy, box),
    clear: () => fill(copy, null),
    /** @param {Failure} failure */
    mark(failure) {
      const { value } = box;
      const at = offsetOf(value, failure);
      if (at < 0) return;
      const [word] = /^(?:[\p{L}\d_]+|.|)/u.exec(value.slice(at)) ?? [""];
      fill(copy, [value.slice(0, at), h("mark", {}, word || " "), `${value.slice(at + word.length)}\n`]);
      // A scroll bar narrows the text.
      copy.style.overflowY = box.scrollHeight > box.clientHeight ? "scroll" : "";
      if (document.activeElement === box) box.setSelectionRange(at, at);
      follow();
    },
  };
}
