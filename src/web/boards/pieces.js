// Pieces with no natural way to touch a move: tap one, then choose what becomes of it.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { pieceText } from "../lib/notation.js";
import { choices, drawnIndexes, moveForm, prompt, spot, tag, tray, undrawnNote } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Move, Option } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_CHOICES = 60;
const SOME_CHOICES = 8;

/**
 * @typedef {object} Chooser
 * @property {any[]} pieces
 * @property {string} indexField The field of a move that says which piece moves.
 * @property {(index: number) => string} name
 * @property {Record<string, string>} boxes The fields of a typed move, for a piece with too many to list.
 * @property {(piece: any) => string} [text]
 * @property {(piece: any) => Child} [picture]
 * @property {(move: Move) => string} [label]
 */

/**
 * Some or all of the moves of the piece that is held.
 * @param {Scene} scene
 * @param {Chooser} chooser
 * @param {number} held
 * @param {Option[]} options
 * @param {(move: Move) => string[]} [takes] The ids of what a move lights up.
 */
export function movesTray(scene, { indexField, boxes, label }, held, options, takes) {
  /** @param {Option[]} shown */
  function buttons(shown) {
    const made = choices(scene, shown, label);
    if (takes) made.forEach((each, index) => (each.dataset.takes = takes(shown[index].move).join(" ")));
    return made;
  }
  if (options.length <= MOST_CHOICES && scene.covers(held))
    return tray(scene, say.board.becomes, buttons(options));
  const wins = options.filter(({ for_mover }) => for_mover === "win");
  const some = [...new Set([...wins, ...options])].slice(0, SOME_CHOICES);
  const typed = moveForm(scene, String(held), boxes, (fields) => ({ [indexField]: held, ...fields }));
  return tray(scene, say.board.manyMoves, buttons(some), typed);
}

/**
 * @param {Scene} scene
 * @param {Chooser} chooser
 */
export function chooserBoard(scene, chooser) {
  const { pieces, indexField, name, picture, text: textOf = pieceText } = chooser;
  const [held] = scene.selection ?? [];
  const optionsOf = (/** @type {number} */ index) =>
    scene.options.filter(({ move }) => move[indexField] === index);
  const tiles = drawnIndexes(pieces).map((index) => {
    const text = textOf(pieces[index]);
    const face = [picture?.(pieces[index]), tag(name(index), text)].flat(2);
    const options = optionsOf(index);
    if (options.length === 0 && scene.covers(index)) return h("div", { class: "tile fixed" }, face);
    const onclick = () => scene.select(index === held ? undefined : [index]);
    const attributes = {
      class: "tile",
      "data-key": `${scene.key}${index}`,
      "aria-pressed": index === held,
      onclick,
    };
    return spot(attributes, `${name(index)} ${text}`, options, face);
  });

  return [
    h("div", { class: "tiles" }, tiles),
    undrawnNote(pieces),
    scene.selection ? movesTray(scene, chooser, held, optionsOf(held)) : prompt(say.board.tapPiece),
  ];
}
