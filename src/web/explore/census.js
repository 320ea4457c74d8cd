// Rules whose pieces fit no table, such as lists and strings: all their smallest pieces, each solved.

import { createField } from "../input/field.js";
import { narrow, readNumbers } from "../input/numbers.js";
import { say } from "../lang/index.js";
import { post } from "../lib/api.js";
import { moduleOf } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { Failure } from "../lib/failure.js";
import { brief } from "../lib/notation.js";
import { card } from "../lib/widgets.js";
import { caption } from "./caption.js";
import { namesOf, playLinkOf } from "./pieces.js";
import { question } from "./questions.js";
import { css, inkOn, shade } from "./shades.js";
import { createTheorem, listsCard } from "./theorem.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Answer, Fields, Int } from "../lib/types.js" */
/** @import { Marks } from "./marks.js" */

const MOST_PIECES = 130;
const MOST_OF_ONE_LENGTH = 1000;
const LONGEST = 24;

/** @type {Codec} Numbers, or else single characters, which may be quoted as in a rule. */
const itemsCodec = {
  read(text) {
    const areNumbers = /^([\d\s,;]|(?<=\d)(\.\.+|[e^])(?=\d))*$/.test(narrow(text));
    return [...new Set(areNumbers ? readNumbers(text) : text.replace(/['‘"“](.)['’"”]|[\s,，、]/gu, "$1"))];
  },
  write: (items) => items.join(" "),
};

/** @type {(items: Int[], length: number) => Int[][]} In dictionary order. */
const listsOf = (items, length) =>
  length === 0 ? [[]] : listsOf(items, length - 1).flatMap((list) => items.map((item) => [...list, item]));

/**
 * The pieces to show, by length.
 * @param {Int[]} items
 * @param {number | undefined} width Of every piece, unless they are lists.
 */
function groupsOf(items, width) {
  if (items.length ** (width ?? 1) > MOST_OF_ONE_LENGTH) {
    const limit = Math.floor(MOST_OF_ONE_LENGTH ** (1 / (width ?? 1)) + 1e-9);
    throw new Failure({ code: "input", reason: "items", pointer: "/items", limit });
  }
  const groups = [listsOf(items, width ?? 1)];
  while (
    !width &&
    groups.length < LONGEST &&
    groups.flat().length + items.length ** (groups.length + 1) <= MOST_PIECES
  )
    groups.push(listsOf(items, groups.length + 1));
  return groups;
}

/** @param {Int} item */
const isCharacter = (item) => typeof item === "string" && [...item].length === 1;

/**
 * @param {Fields} rules
 * @param {Int[]} items
 */
function requestFor(rules, items) {
  const width = namesOf(rules)?.length;
  const asStrings = !width && items.some(isCharacter);
  const groups = groupsOf(items, width).map((lists) =>
    lists.map((list) => (asStrings ? list.join("") : list)),
  );
  const positions = groups.flat().map((piece) => moduleOf(rules.game)?.alone?.(piece));
  return { groups, body: { ...rules, omit: ["move"], positions } };
}

/**
 * @param {Fields} rules
 * @param {Int[]} items
 * @param {AbortSignal} signal
 */
async function solvedGroups(rules, items, signal) {
  const words = say.explore.census;
  const { groups, body } = requestFor(rules, items);
  /** @type {{ answers: (Partial<Answer> & { error?: any })[] }} */
  const { answers } = await post("batch", body, signal);
  // A rule may fail on pieces that its game never has, so that alone is no reason to show nothing.
  if (answers.every(({ error }) => error)) throw new Failure(answers[0].error, rules);
  const largest = Math.max(1, ...answers.map(({ grundy }) => Number(grundy ?? 0)));
  let next = 0;

  /** @param {Int[] | string} piece */
  function entry(piece) {
    const { verdict, grundy = null } = answers[next++];
    const colour = verdict && shade(Number(grundy ?? verdict === "win"), largest);
    const value = !verdict
      ? "?"
      : grundy === null
        ? say.explore.outcomeLetters[Number(verdict === "win")]
        : brief(grundy);
    const text = typeof piece === "string" ? piece : piece.join(" ");
    return h(
      "li",
      {},
      h(
        "a",
        { href: playLinkOf(rules, piece), class: verdict === "lose" && "zero" },
        h("code", {}, text),
        " ",
        h("b", { vars: colour && { fill: css(colour), text: inkOn(colour) } }, value),
      ),
    );
  }
  return groups.map((pieces) => {
    const losing = answers.slice(next, next + pieces.length).filter(({ verdict }) => verdict === "lose");
    const title = words.group([...pieces[0]].length, losing.length, pieces.length);
    return h("div", {}, h("h3", {}, title), h("ul", { class: "census-pieces" }, pieces.map(entry)));
  });
}

/**
 * Rejects if the server refuses the rules.
 * @param {Fields} rules
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export async function createCensus(rules, marks, closed) {
  const words = say.explore.census;
  const usual = moduleOf(rules.game)?.smallItems?.(rules) ?? [0, 1];
  const first = await solvedGroups(rules, usual, closed);
  const pieces = h("div", {}, first);
  let listed = usual;
  /** @type {Parameters<typeof question>[2]} */
  async function list({ items }, signal) {
    fill(pieces, await solvedGroups(rules, items, signal));
    listed = items;
    marks.change({ items });
    return null;
  }
  const items = createField({
    name: "items",
    key: "census.items",
    codec: itemsCodec,
    label: words.items,
    help: words.itemsHelp,
    value: marks.now.items ?? usual,
  });
  const theorem = createTheorem(rules, null, marks, closed);
  theorem?.begin();
  const spelt = usual.map((item) => (/\D/.test(String(item)) ? `'${item}'` : item));
  const example = `1 ${[..."abcd"].map((name) => `for ${name} in [${spelt.join(",")}]`).join(" ")} if lose(a, b, c, d)`;
  return {
    element: card(
      words.title,
      "census",
      caption(rules),
      h("p", { class: "help" }, rules.misere ? words.outcomes : words.values),
      question({ items }, words.action, list, "items" in marks.now, closed),
      pieces,
    ),
    request: () => ({ route: "batch", body: requestFor(rules, listed).body }),
    aside: theorem?.element ?? listsCard(rules, example, marks, closed),
  };
}
