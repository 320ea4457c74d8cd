// Shared links: #v1/VIEW/SUBJECT?FIELD=JSON&…  People keep them, so version 1 must stay readable as it is
// (docs/guides/page.md).

import { parseJson } from "./exact.js";
import { Failure } from "./failure.js";

/** @import { Played, Players } from "../play/match.js" */
/** @import { Fields } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {"play" | "explore" | "learn"} view
 * @property {string} subject A game, or a lesson; empty for the view's own choice.
 * @property {Fields} fields
 * @property {Played[]} [moves] Of a match that began at `fields`, or at the lesson's position.
 * @property {Players} [players]
 * @property {Fields} [marks] Where the reader is in what `fields` describe. An address has them among its fields.
 */

/** @type {Players} Left out of an address that has no moves. */
export const USUAL_PLAYERS = "ps";

/** @param {string} text */
const encode = (text) =>
  encodeURIComponent(text).replace(/%(2C|3A|5B|5D)/g, (escape) => decodeURIComponent(escape));

/** @param {Played} played */
const writePlayed = ({ players, move, unsure }) => [players, move, ...(unsure ? ["unsure"] : [])];

/** @param {Link} link */
export function writeLink({ view, subject, fields, marks, moves = [], players = USUAL_PLAYERS }) {
  const all = {
    ...fields,
    ...marks,
    ...((moves.length > 0 || players !== USUAL_PLAYERS) && { players }),
    ...(moves.length > 0 && { moves: moves.map(writePlayed) }),
  };
  const query = Object.entries(all).map(
    ([name, value]) => `${encode(name)}=${encode(JSON.stringify(value))}`,
  );
  return `#v1/${view}${subject && `/${encode(subject)}`}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/** @param {string} pair */
function readField(pair) {
  const [name, ...value] = pair.split("=");
  return [decodeURIComponent(name).toLowerCase(), parseJson(decodeURIComponent(value.join("=")))];
}

/** @param {any} players */
function readPlayers(players) {
  if (!["ps", "sp", "pp", "ss"].includes(players)) throw new SyntaxError("not a pair of players");
  return players;
}

/** @param {any[]} played */
function readPlayed([players, move, note]) {
  // Given no move, the server would choose one.
  if (!move) throw new SyntaxError("not a move");
  return { players: readPlayers(players), move, ...(note === "unsure" && { unsure: true }) };
}

/** @param {string} query */
function readQuery(query) {
  const pairs = query.split("&").filter(Boolean).map(readField);
  if (new Set(pairs.map(([name]) => name)).size < pairs.length) throw new SyntaxError("a repeated field");
  const { moves, players, ...fields } = Object.fromEntries(pairs);
  return {
    fields,
    ...(players !== undefined && { players: readPlayers(players) }),
    ...(moves !== undefined && { moves: moves.map(readPlayed) }),
  };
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
    return {
      view: /** @type {Link["view"]} */ (view),
      subject: decodeURIComponent(subject),
      ...readQuery(query),
    };
  } catch {
    throw new Failure({ code: "bad_link" });
  }
}

/**
 * A link's fields that a view knows, and a failure that names any others.
 * @param {Fields} fields
 * @param {string[]} names
 */
export function siftFields(fields, names) {
  const strays = Object.keys(fields).filter((name) => !names.includes(name));
  const problem = { code: "stray_fields", found: strays.join(", "), suggestion: names.join(", ") };
  return {
    known: Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name))),
    notice: strays.length > 0 ? new Failure(problem) : null,
  };
}
