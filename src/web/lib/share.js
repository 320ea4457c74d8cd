// Takes a view out of the page: its address, and the request behind it.

import { say } from "../lang/index.js";
import { wholeAddress } from "./address.js";
import { curlCommand } from "./curl.js";
import { button, fill, h, reveal } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Fields } from "./types.js" */

/** @param {string} address Chat programs end a link before a closing bracket. */
const portable = (address) => address.replace(/#.*/, (hash) => hash.replace(/[[\]()]/g, percentEncoded));

/** @param {string} character */
const percentEncoded = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** @param {() => { route: string, body: Fields } | undefined} request */
export function shareBar(request) {
  const outcome = h("div", { class: "copied", role: "status" });

  /** @param {string} text */
  async function copy(text) {
    // A classroom server is often on plain HTTP, where there is no clipboard: the text is shown as well.
    const shown = h("textarea", { readonly: true, rows: 3, "aria-label": say.share.text }, text);
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    fill(outcome, [h("p", {}, copied ? say.share.copied : say.share.copyByHand), shown]);
    reveal(outcome);
    if (!copied) shown.select();
  }

  function copyLink() {
    const address = wholeAddress();
    if (address) copy(portable(address));
    else fill(outcome, say.share.tooLong);
  }

  function copyCurl() {
    const { route, body } = request() ?? {};
    if (route && body) copy(curlCommand(new URL(route, location.href).href, body));
  }

  return {
    element: h(
      "div",
      { class: "share" },
      button({ class: "quiet", onclick: copyLink }, icon("link"), say.share.link),
      button({ class: "quiet", onclick: copyCurl }, icon("terminal"), say.share.curl),
      outcome,
    ),
    /** Removes a copy that the view has outgrown. */
    reset: () => fill(outcome, null),
  };
}
