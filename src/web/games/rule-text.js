// What the page must know of written rules: the slots before each arrow. The server reads the rest.

import { narrow } from "../input/numbers.js";

/**
 * @typedef {object} Slot
 * @property {string} text
 * @property {boolean} isRun It matches any number of items.
 * @property {number} [item] The one item that it matches, if it is written out.
 */

const CHARACTER = /(['‘’＇].['‘’＇])/u;

/**
 * Full-width characters as their plain twins, except where one is quoted to stand for itself.
 * @param {string} text
 */
export const narrowCode = (text) =>
  text
    .split(CHARACTER)
    .map((run, place) => (place % 2 ? `'${[...run][1]}'` : narrow(run)))
    .join("");

/**
 * A character of a string as the server holds it.
 * @param {string} character
 */
const itemOf = (character) => (/\d/.test(character) ? Number(character) : Number(character.codePointAt(0)));

/**
 * A link or a box may hold anything.
 * @param {unknown} rules
 */
const plainRules = (rules) =>
  [rules ?? []].flat().map((rule) => narrowCode(String(rule)).replaceAll("…", "..."));

/**
 * The slots of each rule; none for one that does not begin as a rule should.
 * @param {unknown} rules
 * @returns {Slot[][]}
 */
export const slotsOf = (rules) =>
  plainRules(rules).map((rule) => {
    const head = /^\s*\(((?:'.'|[^()])*)\)/u.exec(rule)?.[1] ?? "";
    return (head.match(/'.'|\.{3}\s*[^\s,]+|[^\s,]+/gu) ?? []).map((text) => ({
      text,
      isRun: text.startsWith("..."),
      item: text.startsWith("'") ? itemOf([...text][1]) : /^\d/.test(text) ? Number(text) : undefined,
    }));
  });

/** @param {unknown} rules Whether their pieces are lists and strings. */
export const hasLists = (rules) => plainRules(rules).some((rule) => /[(,[]\s*\.{3}/.test(rule));

/**
 * The characters that the rules quote, digits aside.
 * @param {unknown} rules
 */
export const charactersOf = (rules) => [
  ...new Set(plainRules(rules).flatMap((rule) => [...rule.matchAll(/'(\D)'/gu)].map(([, each]) => each))),
];

/**
 * The digits that the rules' slots match.
 * @param {unknown} rules
 */
const digitsOf = (rules) =>
  [
    ...new Set(
      slotsOf(rules).flatMap((slots) => slots.flatMap(({ item = 10 }) => (item < 10 ? `${item}` : []))),
    ),
  ].sort();

/**
 * What the rules' strings are made of, as far as the rules say. Empty if they are about numbers.
 * @param {unknown} rules
 */
export function alphabetOf(rules) {
  const [characters, digits] = [charactersOf(rules), digitsOf(rules)];
  return characters.length > 0 || digits.length > 1 ? [...digits, ...characters] : [];
}
