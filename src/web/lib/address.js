// The address and the browser's history. Each entry holds a link, and the page shows what the link says.

import { openDrafts } from "./drafts.js";
import { readLink, writeLink } from "./link.js";
import { keptInTab } from "./tab.js";

/** @import { Link } from "./link.js" */

// Browsers refuse or cut addresses not far above this.
const LONGEST_ADDRESS = 60_000;
const RETRY_MS = 1000;

const latest = keptInTab("latest", /** @type {Partial<Record<Link["view"], Link>>} */ ({}));

// Browsers limit how often the history may be written: WebKit throws, and Chromium does nothing. What an entry
// should hold then waits here, by the entry's id, and stands in for it.
const owed = keptInTab("owed", /** @type {Record<string, { link: Link, isNew: boolean }>} */ ({}));
const entryId = () => history.state?.id ?? "";

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
const visits = new EventTarget();

/** @returns {Link | undefined} */
const recorded = () => owed[entryId()]?.link ?? history.state?.link;

function writeOwed() {
  clearTimeout(retry);
  const entry = entryId();
  if (!owed[entry]) return;
  const { link, isNew } = owed[entry];
  const hash = writeLink(link);
  const address =
    hash.length <= LONGEST_ADDRESS ? hash : writeLink({ view: link.view, subject: link.subject, fields: {} });
  const id = String(Math.random());
  try {
    history[isNew ? "pushState" : "replaceState"]({ link, id }, "", address);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (entryId() === id) delete owed[entry];
  else retry = setTimeout(writeOwed, RETRY_MS);
}

/** The address of what is shown, or null if that is too long for one. */
export function wholeAddress() {
  const hash = writeLink(addressedLink());
  return hash.length <= LONGEST_ADDRESS ? new URL(hash, location.href).href : null;
}

/**
 * The link of the present entry. One that names only a view takes up where that view was left.
 * @returns {Link}
 */
export function addressedLink() {
  const link = recorded() ?? readLink(location.hash);
  const bare = !link.subject && Object.keys(link.fields).length === 0;
  return (bare && latest[link.view]) || link;
}

/**
 * Puts a link in the history. The entry's state has all of it, even where the address is too short.
 * @param {Link} link
 * @param {boolean} [isNew] Whether it gets an entry of its own, so that Back returns to what it replaces.
 */
export function record(link, isNew = false) {
  const { view, subject, fields } = link;
  if (JSON.stringify(link) !== JSON.stringify(recorded()))
    owed[entryId()] = { link, isNew: isNew || Boolean(owed[entryId()]?.isNew) };
  writeOwed();
  latest[view] = link;
  openDrafts(writeLink({ view, subject, fields }));
}

/**
 * Goes to a link as if it had been followed.
 * @param {Link} link
 */
export function visit(link) {
  record(link, true);
  visits.dispatchEvent(new Event("visit"));
}

/** @param {() => void} show Called for a link that is followed or typed, as well as for Back and Forward. */
export function followAddress(show) {
  visits.addEventListener("visit", show);
  addEventListener("popstate", () => {
    // An entry that was never written cannot be told from the next such one.
    delete owed[""];
    // A new entry now would cut off those that Forward leads to.
    for (const each of Object.values(owed)) each.isNew = false;
    show();
  });
}
