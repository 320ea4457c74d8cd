// Results name their rules, since the boxes may come to hold others.

import { fieldText } from "../input/game-fields.js";
import { say } from "../lang/index.js";
import { fieldsOf, gameWords, ruleSentence } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @import { Fields } from "../lib/types.js" */

/**
 * The rule fields, as they would be typed.
 * @param {Fields} rules
 */
export const ruleTexts = (rules) =>
  fieldsOf(rules.game, "rule")
    .map(({ name }) => fieldText(rules.game, name, rules[name]))
    .filter(({ text }) => text);

/**
 * @param {Fields} rules
 * @param {string} [range]
 */
export function caption(rules, range) {
  const texts = ruleTexts(rules);
  const [blocks, short] = [true, false].map((wanted) =>
    texts.filter(({ text }) => text.includes("\n") === wanted),
  );
  const typed = short.map(({ label, text }) => [" · ", label, " ", h("code", {}, text)]);
  return h(
    "div",
    { class: "caption" },
    h("p", {}, h("b", {}, gameWords(rules.game).title), typed, range && ` · ${range}`),
    blocks.map(({ text }) => h("pre", {}, text)),
    h("p", { class: "help" }, ruleSentence(rules), rules.misere && [" ", say.play.lastMoveLoses]),
  );
}
