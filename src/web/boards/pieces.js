// Pieces with no natural way to touch a move: tap one, then choose what becomes of it.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { letter, pieceText } from "../lib/notation.js";
import { bestOf, drawnIndexes, prompt, spot, tag, tray, undrawnNote } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Move } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_CHOICES = 60;

/**
 * @param {Scene} scene
 * @param {object} spec
 * @param {any[]} spec.pieces
 * @param {string} spec.indexField The field of a move that says which piece moves.
 * @param {(piece: any) => Child} spec.picture
 * @param {(move: Move) => string} [spec.label]
 */
export function chooserBoard(scene, { pieces, indexField, picture, label }) {
  const [held] = scene.selection ?? [];
  const optionsOf = (/** @type {number} */ index) =>
    scene.options.filter(({ move }) => move[indexField] === index);
  const tiles = drawnIndexes(pieces).map((index) => {
    const text = pieceText(pieces[index]);
    const face = [picture(pieces[index]), tag(letter(index), text)].flat(2);
    const options = optionsOf(index);
    if (options.length === 0 && scene.covers(index)) return h("div", { class: "tile fixed" }, face);
    const onclick = () => scene.select(index === held ? undefined : [index]);
    const attributes = {
      class: "tile",
      "data-key": `${scene.key}${index}`,
      "aria-pressed": index === held,
      onclick,
    };
    return spot(attributes, `${letter(index)} ${text}`, bestOf(options), face);
  });

  const options = optionsOf(held);
  const whole = options.length <= MOST_CHOICES && scene.covers(held);
  return [
    h("div", { class: "tiles" }, tiles),
    undrawnNote(pieces),
    scene.selection
      ? tray(scene, whole ? say.board.becomes : say.board.useList, options.slice(0, MOST_CHOICES), label)
      : prompt(say.board.tapPiece),
  ];
}
