// What is proved about a game at every size, and boxes for the reader's own claims and counts.

import { post } from "../lib/api.js";
import { gameNamed, gameWords } from "../lib/catalogue.js";
import { button, fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { card, failureNote, finding, serverNote } from "../lib/widgets.js";
import { claimBox, queryBox } from "./claims.js";
import { namesOf } from "./pieces.js";
import { proofWords } from "./proof-words.js";
import { createReader } from "./reader.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Automaton, Fields } from "../lib/types.js" */
/** @import { Table } from "./claims.js" */
/** @import { Marks } from "./marks.js" */

/** @typedef {{ formula: string | null, automaton: Automaton | null, reason: string | null, note: string }} Theorem */

// Nobody has asked for this search, so it does not get the server's whole time.
const UNASKED = { quiet: true, headers: { Prefer: "wait=3" } };

// A period with many exceptions makes a formula that would fill the card.
const LONGEST_SHOWN = 120;

/** @type {(text: string, formula: string | null) => Child} */
function proved(text, formula) {
  const words = proofWords();
  const code = formula && h("code", {}, formula);
  if (!formula || formula.length <= LONGEST_SHOWN) return finding("proved", words.proved, [text, " ", code]);
  return [
    finding("proved", words.proved, [text, " ", words.folded]),
    h("details", { class: "formula" }, h("summary", {}, words.unfold), code),
  ];
}

/** @type {(rules: Fields, ...children: Child[]) => HTMLElement} */
function theoremCard({ misere }, ...children) {
  const { title, stale } = proofWords();
  return card(title(misere), "theorem", h("p", { class: "doubt if-stale" }, stale), ...children);
}

/**
 * The card for rules about lists, which can be counted over but have no theorem.
 * @param {Fields} rules
 * @param {string} example Of a query.
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function listsCard(rules, example, marks, closed) {
  const { none, reasons, query } = proofWords();
  return theoremCard(
    rules,
    finding("not_found", none, reasons.lists),
    queryBox(rules, example, query.searchedHelp, marks, closed),
  );
}

/**
 * Null for a game that /prove does not take. The search waits for `begin`.
 * @param {Fields} rules
 * @param {Table | null} table
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function createTheorem(rules, table, marks, closed) {
  const names = namesOf(rules);
  if (!names || !gameNamed(rules.game)?.operations.includes("prove")) return null;
  const words = proofWords();
  const [losing, values] = [h("div", { role: "status" }), h("div")];
  const [reader, fallback] = [h("div"), h("div")];
  /** @type {Promise<boolean> | undefined} */
  let search;

  /** @param {Parameters<typeof post>[3]} manner */
  async function seek(manner) {
    fill(losing, h("p", { class: "working" }, words.seeking));
    try {
      /** @type {Theorem} */
      const { formula, automaton, reason, note } = await post("prove", rules, closed, manner);
      if (!automaton) {
        const why = words.reasons[reason ?? ""] ?? words.reasons.no_automaton;
        fill(losing, [finding("not_found", words.none, why), serverNote(note)]);
        return false;
      }
      fill(losing, proved(formula ? words.byFormula : words.byAutomaton, formula));
      fill(reader, [h("p", { class: "help" }, words.scope), createReader(automaton, marks, closed)]);
      if (!rules.misere) seekValues().catch(failureOf);
      return true;
    } catch (error) {
      const failure = failureOf(error);
      const longer = button({ class: "quiet", onclick: () => seek({ quiet: true }) }, words.longer);
      if (failure?.code === "time_limit")
        fill(losing, [finding("not_found", words.none, words.reasons.time_limit), longer]);
      else if (failure) fill(losing, failureNote(failure));
      return false;
    }
  }

  /** A second theorem, which many games lack. */
  async function seekValues() {
    /** @type {Theorem} */
    const { formula, automaton } = await post("prove", { ...rules, about: "values" }, closed, UNASKED);
    if (automaton)
      fill(values, proved(formula ? words.valueIs : words.valuesByAutomaton(automaton.states), formula));
  }

  fill(losing, h("p", { class: "working" }, words.seeking));
  const meaning = gameWords(rules.game).names;
  const most = [1000, 100][names.length - 1] ?? 10;
  const example = `1 ${names.map((name) => `for ${name} in 0..${most}`).join(" ")} if lose(${names.join(", ")})`;
  return {
    element: theoremCard(
      rules,
      meaning && h("p", { class: "help" }, meaning),
      losing,
      fallback,
      reader,
      values,
      claimBox(rules, names, table, marks, closed),
      queryBox(rules, example, words.query.help, marks, closed),
    ),
    /** Where a guess stands in for the proof. */
    fallback,
    /** Resolves to whether it is proved who wins. */
    begin: () => (search ??= seek(UNASKED)),
  };
}
