// The masthead, the footer, and the banner for a server that does not answer.

import { chooseLanguage, languages, say } from "./lang/index.js";
import { hurry } from "./lib/connection.js";
import { button, h } from "./lib/dom.js";
import { icon } from "./lib/icons.js";
import { isDark, toggleTheme } from "./lib/theme.js";

/** @import { Trouble } from "./lib/connection.js" */
/** @import { Link } from "./lib/link.js" */

/**
 * @param {Link["view"]} current
 * @param {() => void} redraw
 */
export function masthead(current, redraw) {
  const tabs = /** @type {const} */ (["play", "explore", "learn"]).map((view) =>
    h(
      "a",
      { href: `#v1/${view}`, "aria-current": view === current ? "page" : null, "data-key": view },
      say.page[view],
    ),
  );

  const other = languages[(languages.indexOf(say) + 1) % languages.length];
  function switchLanguage() {
    chooseLanguage(other);
    redraw();
  }
  const theme = button(
    { class: "quiet", "aria-label": say.page.dark, "aria-pressed": isDark() },
    icon("theme"),
  );
  theme.addEventListener("click", () => {
    toggleTheme();
    theme.setAttribute("aria-pressed", String(isDark()));
  });

  return [
    h(
      "p",
      { class: "brand" },
      h("img", { src: "web/icon.svg", alt: "" }),
      h("b", {}, "grundyd"),
      h("span", {}, say.page.motto),
    ),
    h("nav", { "aria-label": say.page.sections }, tabs),
    h(
      "div",
      { class: "preferences" },
      button(
        { class: "quiet", lang: other.tag, "data-key": "language", onclick: switchLanguage },
        other.name,
      ),
      theme,
    ),
  ];
}

export const footer = () =>
  h("p", {}, say.page.footer, " ", h("a", { href: "openapi.yaml" }, "openapi.yaml"));

/** @param {Trouble} trouble */
export const outageBanner = (trouble) =>
  h(
    "div",
    { class: ["failure", trouble] },
    icon("warning"),
    h("p", {}, say.failures.troubles[trouble]),
    button({ onclick: hurry }, say.failures.retry),
  );
