// Small pieces that several views share.

import { say } from "../lang/index.js";
import { button, h, reveal } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Failure } from "./failure.js" */
/** @import { Verdict } from "./types.js" */

const EXCERPT_REACH = 40;

/**
 * The text at fault, with the character that the failure names marked.
 * @param {string} text
 * @param {number} column
 */
function excerpt(text, column) {
  const characters = [...text];
  const before = characters.slice(Math.max(column - 1 - EXCERPT_REACH, 0), column - 1).join("");
  const after = characters.slice(column, column + EXCERPT_REACH).join("");
  return h("code", {}, before, h("mark", {}, characters[column - 1] ?? " "), after);
}

/**
 * The server's own English, folded away.
 * @param {string} text
 */
export const serverNote = (text) =>
  text && say.failures.serverWords
    ? h("details", { class: "server-note" }, h("summary", {}, say.failures.serverWords), text)
    : null;

const FINDING_ICONS = { proved: "win", apparent: "unsure", not_found: "none", refuted: "lose" };

/**
 * A result under the mark of how far it can be trusted. What is proved and what is guessed differ in colour, border
 * and icon.
 * @param {keyof typeof FINDING_ICONS} status
 * @param {string} title
 * @param {Child} detail
 * @param {string} [className]
 */
export const finding = (status, title, detail, className) =>
  h(
    "div",
    { class: ["finding", status, className] },
    icon(FINDING_ICONS[status]),
    h("p", {}, h("strong", {}, title), " ", detail),
  );

/**
 * A failure in the page's language and the reader's terms. One that is put in an alert scrolls into view.
 * @param {Failure} failure
 * @param {() => void} [retry]
 */
export function failureNote(failure, retry) {
  const { reasons, codes, other, place, statements } = say.failures;
  const { code, reason, detail, found, column } = failure;
  const ofStatement = ["claim", "query"].includes(failure.path[0]) ? statements[reason] : undefined;
  const sentence = ofStatement ?? reasons[`${code}.${reason}`] ?? reasons[reason] ?? codes[code];
  const note = h(
    "div",
    { class: "failure" },
    icon("warning"),
    h(
      "div",
      {},
      h("p", {}, place(failure), sentence?.(failure) ?? other),
      column && found ? excerpt(found, column) : null,
      serverNote(detail),
    ),
    retry && failure.resumable && button({ onclick: retry }, say.failures.retry),
  );
  queueMicrotask(() => note.closest("[role=alert]") && reveal(note));
  return note;
}

/**
 * A tick, a cross, an equals sign or a loop; whoever shows it also says it in words.
 * @param {Verdict | "hold" | null | undefined} verdict
 */
export const mark = (verdict) => verdict && h("span", { class: ["mark", verdict] }, icon(verdict));

/**
 * @param {string} label
 * @param {(on: boolean) => void} change
 * @param {string} [key] Its `data-key`, if a tick is a draft.
 */
export function toggle(label, change, key) {
  const input = h("input", { type: "checkbox", "data-key": key, onchange: () => change(input.checked) });
  return { input, element: h("label", { class: "toggle" }, input, label) };
}

/**
 * @param {string} title
 * @param {string} className
 * @param {Child[]} children
 */
export const card = (title, className, ...children) =>
  h("section", { class: ["card", className] }, h("h2", {}, title), ...children);

/**
 * A box for what may be wider than the page, which the keyboard can scroll.
 * @param {string} label
 * @param {string} [className]
 */
export const scroller = (label, className) =>
  h("div", { class: ["scroller", className], tabindex: 0, role: "group", "aria-label": label });

/**
 * Previous and next, and a caption. A step that is null leads nowhere.
 * @param {string} caption
 * @param {(() => void) | null} back
 * @param {(() => void) | null} forward
 */
export function pager(caption, back, forward) {
  /** @type {(way: "back" | "forward", onclick: (() => void) | null) => HTMLElement} */
  const step = (way, onclick) =>
    button({ onclick, "data-key": way, "aria-label": say.page[way], "aria-disabled": !onclick }, icon(way));
  return h("div", { class: "pager" }, step("back", back), step("forward", forward), h("span", {}, caption));
}
