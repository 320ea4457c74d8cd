// The address and the browser's history. Each entry holds a link, and the page shows what the link says.

import { openDrafts } from "./drafts.js";
import { readLink, writeLink } from "./link.js";

/** @import { Link } from "./link.js" */

// Browsers refuse or cut addresses not far above this.
const LONGEST_ADDRESS = 60_000;

/** @type {Map<Link["view"], Link>} */
const latest = new Map();

export const isAddressWhole = () => (history.state?.length ?? 0) <= LONGEST_ADDRESS;

/**
 * The link of the present entry. One that names only a view takes up where that view was left.
 * @returns {Link}
 */
export function addressedLink() {
  const link = history.state?.link ?? readLink(location.hash);
  const bare = !link.subject && Object.keys(link.fields).length === 0;
  return (bare && latest.get(link.view)) || link;
}

/**
 * Puts a link in the history. The entry's state has all of it, even where the address is too short.
 * @param {Link} link
 * @param {boolean} [isNew] Whether it gets an entry of its own, so that Back returns to what it replaces.
 */
export function record(link, isNew = false) {
  const { view, subject, fields } = link;
  const hash = writeLink(link);
  const address = hash.length <= LONGEST_ADDRESS ? hash : writeLink({ view, subject, fields: {} });
  const differs = JSON.stringify(link) !== JSON.stringify(history.state?.link);
  if (differs) history[isNew ? "pushState" : "replaceState"]({ link, length: hash.length }, "", address);
  latest.set(view, link);
  openDrafts(writeLink({ view, subject, fields }));
}

/**
 * Goes to a link as if it had been followed.
 * @param {Link} link
 */
export function visit(link) {
  record(link, true);
  dispatchEvent(new PopStateEvent("popstate"));
}
