// The exercise that goes from a table to a theorem: each wrong claim gets its counterexample.

import { valuesText } from "../explore/claims.js";
import { closeUp, NOWHERE } from "../explore/heat-map.js";
import { createReader } from "../explore/reader.js";
import { Survey } from "../explore/survey.js";
import { statement } from "../input/codecs.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { narrow } from "../input/numbers.js";
import { say } from "../lang/index.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { drafts } from "../lib/drafts.js";
import { Failure } from "../lib/failure.js";
import { pieceText } from "../lib/notation.js";
import { failureNote, scroller } from "../lib/widgets.js";

/** @import { Kind } from "./exercise.js" */

const OPENING = "lose(a, b) == !!(";

/**
 * The column of a bracket that would close the one that the claim puts around a condition, or 0.
 * @param {string} condition
 */
function strayBracket(condition) {
  let depth = 0;
  return 1 + [...condition].findIndex((each) => (depth += Number(each === "(") - Number(each === ")")) < 0);
}

/** @type {Kind} The position has rules for a pair, and `bold`, a first condition that is wrong. */
export function findTheorem({ bold, ...rules }, submit, closed) {
  const words = say.learn.claim;
  const survey = new Survey({ ...rules, to: 9 });
  const table = scroller(say.explore.values, "close-up");
  const proof = h("div", { class: "lesson-proof" });
  /** @param {number[]} place */
  const point = (place) =>
    fill(
      table,
      survey.failure ? failureNote(survey.failure) : closeUp(survey, place, words.table, survey.length),
    );
  const loading = survey.run(() => {}).then(() => point(NOWHERE));
  closed.addEventListener("abort", () => survey.cancel());

  /** @type {(condition: string, signal: AbortSignal) => Promise<any>} A fault is placed in what was typed. */
  async function decide(condition, signal) {
    const place = { pointer: "/claim", found: condition };
    const column = strayBracket(narrow(condition));
    if (column) throw new Failure({ code: "bad_rule", reason: "syntax", ...place, column });
    try {
      return await post("prove", { ...rules, claim: `${OPENING}${condition})` }, signal);
    } catch (error) {
      if (error instanceof Failure && error.column)
        Object.assign(error, {
          found: condition,
          detail: "",
          column: Math.min(error.column - OPENING.length, condition.length + 1),
        });
      throw error;
    }
  }

  const claim = createField({
    name: "claim",
    key: "exercise",
    codec: statement,
    label: words.label,
    help: words.help,
    value: drafts.attempt ?? bold,
  });
  const check = h("button", { class: "primary" }, say.learn.check);
  const form = createForm("question", createGroup({ claim }), (typed) => submit(typed.claim), check);
  form.element.addEventListener("input", () => {
    fill(proof, null);
    loading.then(() => point(NOWHERE));
  });
  // What is typed in the automaton's box is no new attempt.
  proof.addEventListener("input", (event) => event.stopPropagation());
  return {
    element: h("div", { class: "claiming" }, table, h("div", {}, form.element, proof)),
    async judge(attempt, signal) {
      if (/lose|grundy/i.test(narrow(attempt))) return { right: false, text: words.circular };
      const [{ status, counterexample }] = await Promise.all([decide(attempt, signal), loading]);
      if (status === "not_found") return { right: false, text: words.open };
      if (status === "refuted") {
        const { a, b, ...others } = counterexample;
        if (Object.keys(others).length > 0)
          return { right: false, text: words.strangers(valuesText(counterexample)) };
        const { verdict } = await post(
          "solve",
          { ...rules, pieces: [[a, b]], omit: ["values", "move"] },
          signal,
        );
        point([Number(a), Number(b)]);
        return { right: false, text: words.refuted(pieceText([a, b]), verdict === "lose") };
      }
      const { automaton } = await post("prove", rules, signal);
      fill(proof, createReader(automaton, { now: {}, change() {} }, closed));
      return { right: true, text: words.proved };
    },
  };
}
