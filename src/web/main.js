// Shows the view that the address names.

import { exploreView } from "./explore/view.js";
import * as modules from "./games/index.js";
import { say } from "./lang/index.js";
import { learnView } from "./learn/view.js";
import { gameNamed, loadGames, registerModules } from "./lib/catalogue.js";
import { fill, h } from "./lib/dom.js";
import { Failure, failureOf } from "./lib/failure.js";
import { readLink } from "./lib/link.js";
import { followTheme } from "./lib/theme.js";
import { failureNote } from "./lib/widgets.js";
import { playView } from "./play/view.js";
import { footer, masthead } from "./shell.js";

/** @import { Link } from "./lib/link.js" */
/** @import { View } from "./lib/types.js" */

const views = { play: playView, explore: exploreView, learn: learnView };
const region = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {View | undefined} */
let current;

/**
 * The address as a link; one that cannot be used gives the first page, and says why.
 * @returns {{ link: Link, failure?: Failure | null }}
 */
function addressed() {
  try {
    const link = readLink(location.hash);
    if (link.view !== "learn" && link.subject && !gameNamed(link.subject))
      throw new Failure({ code: "newer_link" });
    return { link };
  } catch (error) {
    return { link: readLink(""), failure: failureOf(error) };
  }
}

/**
 * @param {Link["view"]} view
 * @param {() => void} redraw
 */
function drawShell(view, redraw) {
  document.documentElement.lang = say.tag;
  document.title = `${say.page[view]} · grundyd`;
  fill(region("masthead"), masthead(view, redraw));
  fill(region("footer"), footer());
}

/**
 * @param {Link} link Without a subject, the view takes up where it was left.
 * @param {Failure | null} [failure]
 */
function show(link, failure) {
  drawShell(link.view, () => show({ ...link, subject: "", fields: {} }));
  current?.close();
  current = views[link.view](link);
  fill(region("view"), [failure && h("div", { role: "alert" }, failureNote(failure)), current.element]);
}

async function route() {
  try {
    await loadGames();
  } catch (error) {
    const failure = failureOf(error);
    drawShell("play", route);
    fill(region("view"), failure && h("div", { role: "alert" }, failureNote(failure, route)));
    return;
  }
  const { link, failure } = addressed();
  show(link, failure);
  scrollTo(0, 0);
}

registerModules(Object.values(modules));
followTheme();
addEventListener("hashchange", route);
route();
