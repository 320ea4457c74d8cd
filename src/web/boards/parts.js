// What the boards are made of.

import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { button, h } from "../lib/dom.js";
import { mark } from "../lib/widgets.js";
import { moveText } from "../play/move-text.js";

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { Fields, Int, Move, Option, Verdict } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_DRAWN = 24;

/**
 * The components that a board has room for. Of a long list it shows the first that are not empty, so the
 * others come into view as play goes on.
 * @param {unknown[]} components
 */
export function drawnIndexes(components) {
  const indexes = [];
  for (let index = 0; index < components.length && indexes.length < MOST_DRAWN; index++) {
    if (components.length <= MOST_DRAWN || components[index] !== 0) indexes.push(index);
  }
  return indexes;
}

/** @param {unknown[]} components */
export function undrawnNote(components) {
  const hidden = components.length - drawnIndexes(components).length;
  return hidden > 0 && h("p", { class: "undrawn" }, say.board.notDrawn(hidden));
}

/**
 * The best that any of these moves gives, or null without hints.
 * @param {Option[]} options
 */
export const bestOf = (options) =>
  /** @type {const} */ (["win", "draw", "lose"]).find((verdict) =>
    options.some((each) => each.for_mover === verdict),
  ) ?? null;

/**
 * A place on a board that can be tapped, with its hint.
 * @param {Attributes} attributes
 * @param {string} label
 * @param {Verdict | null} verdict
 * @param {Child} [content]
 */
export function spot(attributes, label, verdict, content) {
  const name = verdict ? say.board.hinted(label, say.board.hints[verdict]) : label;
  return button({ ...attributes, "aria-label": name, title: name }, content, mark(verdict));
}

/**
 * A move as a button with words on it.
 * @param {Option} option
 * @param {string} label
 * @param {string} key
 * @param {(move: Move) => void} play
 */
export const choice = ({ move, for_mover }, label, key, play) =>
  spot({ class: "choice", "data-key": key, onclick: () => play(move) }, label, for_mover, label);

/**
 * The line under a board that says what to tap.
 * @param {string} text
 */
export const prompt = (text) => h("p", { class: "prompt" }, text);

/**
 * The part of the rules that a player must keep in mind.
 * @param {string} text
 */
export const ruleBadge = (text) => h("p", { class: "allowance" }, text);

/**
 * The prompt for the second half of a move, with the moves that it may become.
 * @param {Scene} scene
 * @param {string} text
 * @param {Option[]} options
 * @param {(move: Move) => string} [label]
 */
export function tray(scene, text, options, label = (move) => moveText(move, scene.position)) {
  const choices = options.map((option, index) =>
    choice(option, label(option.move), `${scene.key}choice${index}`, scene.play),
  );
  const cancel = button({ class: "choice cancel", onclick: () => scene.select(undefined) }, say.page.cancel);
  return h("div", { class: "tray" }, h("p", {}, text), h("div", { class: "choices" }, choices, cancel));
}

/**
 * A component's letter and size.
 * @param {string} name
 * @param {string | number} size
 */
export const tag = (name, size) => h("p", { class: "tag" }, h("span", {}, name), " ", h("b", {}, size));

/**
 * Stands in for stones that would not fit: the number in full, and boxes for a move.
 * @param {Scene} scene
 * @param {object} spec
 * @param {string} spec.name
 * @param {Int | string} spec.size
 * @param {Record<string, string>} spec.boxes Labels by move field; one left empty is left out.
 * @param {(typed: Fields) => Move} spec.move
 */
export function numberCard(scene, { name, size, boxes, move }) {
  const codecs = moduleOf(scene.position.game)?.codecs;
  const optional = Object.keys(boxes).length > 1;
  const fields = Object.entries(boxes).map(([field, label]) => [
    field,
    createField({ name: field, label, optional, codec: codecs?.[field] }),
  ]);
  const group = createGroup(Object.fromEntries(fields));
  const control = {
    ...group,
    // The server's pointers start at the request: /move/take, or /move/move/take in a sum.
    /** @type {typeof group.blame} */
    blame: (failure, path) =>
      group.blame(
        failure,
        path.filter((step) => step !== "move"),
      ),
  };
  const send = h("button", { "data-key": `${scene.key}${name}.send` }, say.board.move);
  const { element } = createForm("typed", control, (typed) => scene.submit(move(typed)), send);
  for (const box of element.querySelectorAll("textarea")) box.dataset.key = `${scene.key}${name}.${box.name}`;
  const long = String(size).length > 120;
  return h(
    "div",
    { class: "number-card", role: "group", "aria-label": name },
    h("p", { class: "number-name" }, name),
    h("p", { class: "number", tabindex: long ? 0 : null }, size),
    fields.length > 0 && element,
  );
}
