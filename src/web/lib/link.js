// Shared links: #v1/VIEW/SUBJECT?FIELD=JSON&…  People keep them, so version 1 must stay readable as it is
// (docs/page.md).

import { parseJson } from "./exact.js";
import { Failure } from "./failure.js";

/** @import { Fields } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {"play" | "explore" | "learn"} view
 * @property {string} subject A game, or a lesson; empty for the view's own choice.
 * @property {Fields} fields
 */

/** @param {string} text */
const encode = (text) =>
  encodeURIComponent(text).replace(/%(2C|3A|5B|5D)/g, (escape) => decodeURIComponent(escape));

/** @param {Link} link */
export function writeLink({ view, subject, fields }) {
  const query = Object.entries(fields).map(
    ([name, value]) => `${encode(name)}=${encode(JSON.stringify(value))}`,
  );
  return `#v1/${view}${subject && `/${encode(subject)}`}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/** @param {string} pair */
function readField(pair) {
  const [name, ...value] = pair.split("=");
  return [decodeURIComponent(name).toLowerCase(), parseJson(decodeURIComponent(value.join("=")))];
}

/**
 * @param {string} hash
 * @returns {Link}
 */
export function readLink(hash) {
  if (hash === "" || hash === "#") return { view: "play", subject: "", fields: {} };
  const match = /^#v1\/(play|explore|learn)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash);
  if (!match) throw new Failure({ code: /^#v(?!1\/)\d+\//.test(hash) ? "newer_link" : "bad_link" });
  const [, view, subject = "", query = ""] = match;
  try {
    const fields = Object.fromEntries(query.split("&").filter(Boolean).map(readField));
    return { view: /** @type {Link["view"]} */ (view), subject: decodeURIComponent(subject), fields };
  } catch {
    throw new Failure({ code: "bad_link" });
  }
}
