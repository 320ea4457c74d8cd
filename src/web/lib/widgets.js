// Small pieces that several views share.

import { say } from "../lang/index.js";
import { gameWords, moduleOf } from "./catalogue.js";
import { button, h } from "./dom.js";
import { icon, pathIcon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Failure } from "./failure.js" */
/** @import { Game, Verdict } from "./types.js" */

/**
 * A failure in the page's language. The server's own sentence, which is English, says more, so it stands
 * alone in English and follows in other languages.
 * @param {Failure} failure
 * @param {() => void} [retry]
 */
export function failureNote(failure, retry) {
  const { reasons, codes, other, prefersDetail } = say.failures;
  const plain = reasons[failure.reason]?.(failure) ?? codes[failure.code]?.(failure) ?? other;
  const alone = prefersDetail && failure.detail && !failure.passing;
  const detail = !prefersDetail && failure.detail && h("small", { lang: "en" }, failure.detail);
  return h(
    "div",
    { class: "failure" },
    icon("warning"),
    h("p", {}, alone ? failure.detail : plain, detail || null),
    retry && failure.passing && button({ onclick: retry }, say.failures.retry),
  );
}

/**
 * A tick, a cross, an equals sign or a loop; whoever shows it also says it in words.
 * @param {Verdict | "hold" | null | undefined} verdict
 */
export const mark = (verdict) => verdict && h("span", { class: ["mark", verdict] }, icon(verdict));

/**
 * @param {string} label
 * @param {(on: boolean) => void} change
 */
export function toggle(label, change) {
  const input = h("input", { type: "checkbox", onchange: () => change(input.checked) });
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
 * @param {Game[]} games
 * @param {(name: string) => void} choose
 */
export function gamePicker(games, choose) {
  const buttons = games.map(({ name }) =>
    button({ onclick: () => choose(name) }, pathIcon(moduleOf(name)?.icon), gameWords(name).title),
  );
  const element = h("div", { class: "picker", role: "group", "aria-label": say.setup.game }, buttons);
  return {
    element,
    /** @param {string} name */
    show(name) {
      buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(games[index].name === name)));
      const chosen = buttons[games.findIndex((game) => game.name === name)];
      // On a phone the row scrolls; it can be measured once the view is in the document.
      if (chosen) queueMicrotask(() => (element.scrollLeft = chosen.offsetLeft - element.clientWidth / 3));
    },
  };
}

/**
 * Previous and next, around a caption. A step that is null leads nowhere.
 * @param {string} caption
 * @param {(() => void) | null} back
 * @param {(() => void) | null} forward
 */
export function pager(caption, back, forward) {
  /** @type {(way: "back" | "forward", onclick: (() => void) | null) => HTMLElement} */
  const step = (way, onclick) =>
    button({ onclick, "data-key": way, "aria-label": say.page[way], "aria-disabled": !onclick }, icon(way));
  return h("div", { class: "pager" }, step("back", back), h("span", {}, caption), step("forward", forward));
}
