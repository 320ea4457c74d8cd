// Claims and queries that the reader writes about a game.

import { statement } from "../input/codecs.js";
import { createField } from "../input/field.js";
import { narrow } from "../input/numbers.js";
import { post } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { Failure } from "../lib/failure.js";
import { brief, inFull, pieceText } from "../lib/notation.js";
import { finding, serverNote } from "../lib/widgets.js";
import { playLinkOf } from "./pieces.js";
import { proofWords } from "./proof-words.js";
import { question } from "./questions.js";

/** @import { Fields, Int } from "../lib/types.js" */
/** @import { Marks } from "./marks.js" */

/**
 * @typedef {object} Table Where a counterexample can be marked.
 * @property {(piece: Int[]) => boolean} holds
 * @property {(piece?: Int[]) => void} point With no piece, nothing is marked.
 * @property {() => void} reveal Scrolls to what is marked.
 */

const MOST_PIECES = 3;

/** @param {Fields} values Numbers or lists, by name. */
export const valuesText = (values) =>
  Object.entries(values)
    .map(
      ([name, value]) =>
        `${name}\u00a0=\u00a0${Array.isArray(value) ? `(${value.join(", ")})` : brief(value)}`,
    )
    .join(", ");

/**
 * The arguments of each `lose` and `grundy` in a claim that the server has read.
 * @param {string} claim
 */
function callsIn(claim) {
  return [...claim.matchAll(/(?<![\p{L}\d_])(?:lose|grundy)\s*\(/giu)].map(({ 0: opening, index }) => {
    const parts = [""];
    let depth = 0;
    for (const character of claim.slice(index + opening.length)) {
      depth += Number("([".includes(character)) - Number(")]".includes(character));
      if (depth < 0) break;
      if (character === "," && depth === 0) parts.push("");
      else parts[parts.length - 1] += character;
    }
    return parts.map((part) => part.trim());
  });
}

/**
 * The pieces that a claim speaks of at its counterexample: with `lose(b, a + 1)`, they are not its numbers in order.
 * @param {Fields} rules
 * @param {string} claim
 * @param {Record<string, Int>} values
 * @param {AbortSignal} signal
 * @returns {Promise<Int[][]>}
 */
async function piecesAt(rules, claim, values, signal) {
  /** @param {string[]} parts */
  async function evaluate(parts) {
    if (parts.every((part) => Object.hasOwn(values, part))) return [parts.map((part) => values[part])];
    const named = [...Object.entries(values), ...parts.map((part, axis) => [`__${axis}`, `(${part})`])];
    const query = `1 ${named.map(([name, value]) => `for ${name} in ${value}..${value}`).join(" ")}`;
    try {
      const { first } = await post("query", { ...rules, query }, signal);
      const piece = parts.map((_, axis) => first?.[`__${axis}`]);
      return piece.every((number) => Number(number) >= 0) ? [piece] : [];
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  }
  // A call under a loop of the claim's own is about many pieces.
  const plain = narrow(claim);
  const bound = [...plain.matchAll(/\b(?:for|let)\s+([\p{L}\d_]+)/giu)].map(([, name]) => name);
  const calls = callsIn(plain).filter(
    (parts) =>
      !parts
        .join()
        .split(/[^\p{L}\d_]+/u)
        .some((name) => bound.includes(name)),
  );
  const pieces = (await Promise.all(calls.slice(0, MOST_PIECES).map(evaluate))).flat();
  return [...new Map(pieces.map((piece) => [piece.join(), piece])).values()];
}

/**
 * @param {Fields} rules
 * @param {string[]} names Of a piece's numbers.
 * @param {Table | null} table
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function claimBox(rules, names, table, marks, closed) {
  const words = proofWords().claim;
  // A link keeps the cell that it marks.
  let keepsMark = "claim" in marks.now && "at" in marks.now;

  /** @type {Parameters<typeof question>[2]} */
  async function decide({ claim }, signal) {
    const points = !keepsMark || claim !== marks.now.claim;
    keepsMark = false;
    marks.change({ claim });
    if (points) table?.point();
    const { status, counterexample, note } = await post("prove", { ...rules, claim }, signal);
    if (status === "proved") return finding("proved", words.proved, words.always);
    if (status !== "refuted") return [finding("apparent", words.open, words.unproved), serverNote(note)];
    const pieces = await piecesAt(rules, claim, counterexample, signal);
    const held = pieces.filter((piece) => table?.holds(piece));
    // Of the pieces in a claim's branches, the first may have no part in its failure.
    if (points && (pieces.length === 1 || !/[?&|]/.test(narrow(claim)))) table?.point(held[0]);
    /** @param {Int[]} piece */
    function show(piece) {
      table?.point(piece);
      table?.reveal();
    }
    return [
      finding("refuted", words.refuted, words.fails(valuesText(counterexample))),
      table &&
        held.length === 0 &&
        pieces.length > 0 &&
        h("p", { class: "help" }, words.outside(pieceText(pieces[0]))),
      h(
        "div",
        { class: "choices" },
        held.map((piece) =>
          button({ class: "choice", onclick: () => show(piece) }, words.show(pieceText(piece))),
        ),
        pieces.map((piece) =>
          h("a", { class: "choice", href: playLinkOf(rules, piece) }, words.play(pieceText(piece))),
        ),
      ),
    ];
  }

  const example = `lose(${names.join(",")}) == (${names.length > 1 ? `${names[0]} == ${names[1]}` : `${names[0]} % 3 == 0`})`;
  const claim = createField({
    name: "claim",
    key: "theorem.claim",
    codec: statement,
    label: words.label,
    help: words.help(example),
    value: marks.now.claim,
  });
  return question({ claim }, words.action, decide, "claim" in marks.now, closed);
}

/**
 * @param {Fields} rules
 * @param {string} example
 * @param {string} help
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function queryBox(rules, example, help, marks, closed) {
  const words = proofWords().query;
  /** @type {Parameters<typeof question>[2]} */
  async function total({ query }, signal) {
    marks.change({ query });
    const { count, sum, first } = await post("query", { ...rules, query }, signal);
    return [
      words.count(inFull(count)),
      sum !== count && [" ", words.sum(inFull(sum))],
      first && [" ", words.first(valuesText(first))],
    ];
  }
  const query = createField({
    name: "query",
    key: "theorem.query",
    codec: statement,
    label: words.label,
    help,
    value: marks.now.query ?? example,
  });
  return question({ query }, words.action, total, "query" in marks.now, closed);
}
