// What the boards are made of.

import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { button, h } from "../lib/dom.js";
import { icon, pathIcon } from "../lib/icons.js";
import { mark } from "../lib/widgets.js";
import { hintOf } from "../play/hints.js";
import { moveText } from "../play/move-text.js";

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { Fields, Int, Move, Option } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_DRAWN = 24;

/**
 * The components that a board has room for.
 * @param {unknown[]} components
 * @param {boolean} [skipsEmpty] Empty heaps are left out, so the others come into view as play goes on.
 */
export function drawnIndexes(components, skipsEmpty = false) {
  const indexes = [];
  for (let index = 0; index < components.length && indexes.length < MOST_DRAWN; index++) {
    if (!skipsEmpty || components[index] !== 0) indexes.push(index);
  }
  return indexes;
}

/**
 * @param {unknown[]} components
 * @param {boolean} [skipsEmpty]
 */
export function undrawnNote(components, skipsEmpty = false) {
  const hidden = components.filter((each) => !skipsEmpty || each !== 0).length - MOST_DRAWN;
  return hidden > 0 && h("p", { class: "undrawn" }, say.board.notDrawn(hidden));
}

/**
 * A place on a board that can be tapped, with its hint.
 * @param {Attributes} attributes
 * @param {string} label
 * @param {Option[]} options The moves that a tap makes or begins.
 * @param {Child} [content]
 */
export function spot(attributes, label, options, content) {
  const hint = hintOf(options);
  const name = hint ? say.board.hinted(label, hint.text) : label;
  const sign = mark(hint?.mark);
  if (sign && hint?.mark === "win" && hint.moves && hint.moves.length <= 3) sign.dataset.moves = hint.moves;
  return button({ ...attributes, "aria-label": name, title: name, "data-hint": hint?.text }, content, sign);
}

/**
 * What the marks on a board mean, since a finger gets no tooltip.
 * @param {Option[]} options
 */
export function hintKey(options) {
  const hints = options.flatMap((option) => hintOf([option]) ?? []);
  const quickest = hintOf(options);
  const entries = /** @type {const} */ (["win", "hold", "draw", "lose"])
    .filter((kind) => hints.some((hint) => hint.mark === kind))
    .map((kind) => {
      const text = kind === "win" && quickest?.moves ? say.board.quickest(quickest.text) : say.hints[kind];
      return h("span", {}, mark(kind), text);
    });
  return entries.length > 0 && h("p", { class: "hint-key" }, entries);
}

/**
 * A move as a button with words on it.
 * @param {Option} option
 * @param {string} label
 * @param {string} key
 * @param {(move: Move) => void} play
 */
export const choice = (option, label, key, play) =>
  spot({ class: "choice", "data-key": key, onclick: () => play(option.move) }, label, [option], label);

/**
 * @param {Scene} scene
 * @param {Option[]} options
 * @param {(move: Move) => string} [label]
 */
export const choices = (scene, options, label = (move) => moveText(move, scene.position)) =>
  options.map((option, index) =>
    choice(option, label(option.move), `${scene.key}choice${index}`, scene.play),
  );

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
 * The prompt for the rest of a move, with the ways to end it.
 * @param {Pick<Scene, "select">} scene
 * @param {string} text
 * @param {(HTMLElement | undefined)[]} buttons
 * @param {Child} [more]
 */
export function tray(scene, text, buttons, more) {
  const cancel = button({ class: "choice cancel", onclick: () => scene.select(undefined) }, say.page.cancel);
  return h("div", { class: "tray" }, h("p", {}, text), h("div", { class: "choices" }, buttons, cancel), more);
}

/**
 * Shrinks a drawing to the room that it has. Below `least` pixels, the frame offers to enlarge it.
 * @param {HTMLElement} drawn
 * @param {number} least
 */
export const fitted = (drawn, least) =>
  h("div", { class: "fitted", "data-least": least, vars: { least } }, drawn);

/**
 * A small copy of a board in an explanation, whose words say all that it shows.
 * @param {Element} drawn
 */
export const sketch = (drawn) => h("div", { class: "sketch", "aria-hidden": true }, drawn);

/**
 * A count from 1 to `most`, with buttons for one fewer and one more.
 * @param {string} label
 * @param {number} count
 * @param {number} most
 * @param {(count: number) => void} change
 */
export function stepper(label, count, most, change) {
  /** @type {(name: string, to: number, face: Child) => HTMLElement} */
  const step = (name, to, face) =>
    spot(
      { class: "choice", "data-key": name, onclick: () => to >= 1 && to <= most && change(to) },
      name,
      [],
      face,
    );
  return h(
    "div",
    { class: "stepper" },
    step(say.board.fewer(label), count - 1, pathIcon("M5 12h14")),
    h("span", {}, label, " ", h("b", {}, count)),
    step(say.board.more(label), count + 1, icon("add")),
  );
}

/**
 * A component's letter and size.
 * @param {string} name
 * @param {string | number} size
 */
export const tag = (name, size) => h("p", { class: "tag" }, h("span", {}, name), " ", h("b", {}, size));

/**
 * Boxes for a move.
 * @param {Scene} scene
 * @param {string} name Tells it from the board's other forms.
 * @param {Record<string, string>} boxes Labels by move field; one left empty is left out.
 * @param {(typed: Fields) => Move} move
 */
export function moveForm(scene, name, boxes, move) {
  const codecs = moduleOf(scene.position.game)?.codecs;
  const optional = Object.keys(boxes).length > 1;
  const fields = Object.entries(boxes).map(([field, label]) => [
    field,
    createField({ name: field, label, optional, codec: codecs?.[field], beside: scene.position }),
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
  return element;
}

/**
 * Stands in for stones that would not fit: the number in full, and boxes for a move.
 * @param {Scene} scene
 * @param {object} spec
 * @param {string} spec.name
 * @param {Int | string} spec.size
 * @param {Record<string, string>} spec.boxes
 * @param {(typed: Fields) => Move} spec.move
 */
export function numberCard(scene, { name, size, boxes, move }) {
  // The card's moves are those that agree with the fields that it fills in itself, such as its heap.
  const own = Object.entries(move({})).filter(([, value]) => typeof value === "number");
  const wins = scene.options.filter(({ for_mover }) => for_mover === "win");
  const win = wins.find((option) => own.every(([field, value]) => option.move[field] === value));
  const long = String(size).length > 120;
  return h(
    "div",
    { class: "number-card", role: "group", "aria-label": name },
    h("p", { class: "number-name" }, name),
    h("p", { class: "number", tabindex: long ? 0 : null }, size),
    Object.keys(boxes).length > 0 && moveForm(scene, name, boxes, move),
    win && choice(win, moveText(win.move, scene.position), `${scene.key}${name}.win`, scene.play),
  );
}
