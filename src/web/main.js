// Shows the view that the address names.

import { exploreView } from "./explore/view.js";
import * as modules from "./games/index.js";
import { say } from "./lang/index.js";
import { learnView } from "./learn/view.js";
import { addressedLink, followAddress } from "./lib/address.js";
import { gameNamed, loadGames, registerModules } from "./lib/catalogue.js";
import { connection, hurry, worstTrouble } from "./lib/connection.js";
import { fill, h, onChange } from "./lib/dom.js";
import { keepDraft } from "./lib/drafts.js";
import { Failure, failureOf } from "./lib/failure.js";
import { readLink } from "./lib/link.js";
import { saveTab } from "./lib/tab.js";
import { followTheme } from "./lib/theme.js";
import { failureNote } from "./lib/widgets.js";
import { playView } from "./play/view.js";
import { footer, masthead, outageBanner } from "./shell.js";

/** @import { Link } from "./lib/link.js" */
/** @import { View } from "./lib/types.js" */

const views = { play: playView, explore: exploreView, learn: learnView };
const region = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {View | undefined} */
let current;
let loaded = false;

/**
 * The address as a link; one that cannot be used gives the first page, and says why.
 * @returns {{ link: Link, failure?: Failure | null }}
 */
function addressed() {
  try {
    const link = addressedLink();
    if (loaded && link.view !== "learn" && link.subject && !gameNamed(link.subject))
      throw new Failure({ code: "unknown_subject", found: link.subject });
    return { link };
  } catch (error) {
    return { link: readLink(""), failure: failureOf(error) };
  }
}

const showTrouble = onChange(
  (/** @type {ReturnType<typeof worstTrouble>} */ trouble, /** @type {string} */ _language) =>
    fill(region("outage"), trouble && outageBanner(trouble)),
);
const drawOutage = () => showTrouble(worstTrouble(), say.tag);

/** @param {(Failure | null | undefined)[]} failures */
const notices = (...failures) =>
  failures.map((failure) => failure && h("div", { role: "alert" }, failureNote(failure)));

function draw() {
  const { link, failure } = addressed();
  document.documentElement.lang = say.tag;
  document.title = `${say.page[link.view]} · grundyd`;
  fill(region("masthead"), masthead(link.view, draw));
  fill(region("footer"), footer());
  drawOutage();
  if (!loaded) return;
  current?.close();
  current = views[link.view](link);
  fill(region("view"), [notices(failure, current.notice), current.element]);
}

registerModules(Object.values(modules));
followTheme();
connection.addEventListener("change", drawOutage);
addEventListener("online", hurry);
addEventListener("input", ({ target }) => keepDraft(target), { capture: true });
// A phone may discard a hidden tab without any further event.
document.addEventListener("visibilitychange", saveTab);
addEventListener("pagehide", saveTab);
followAddress(() => {
  draw();
  scrollTo(0, 0);
});
draw();
try {
  await loadGames();
  loaded = true;
  draw();
} catch (error) {
  fill(region("view"), notices(failureOf(error)));
}
