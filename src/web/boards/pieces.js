// Pieces with no natural way to touch a move: tap one, then choose what becomes of it.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { pieceText } from "../lib/notation.js";
import { choices, drawnIndexes, moveForm, prompt, spot, tag, tray, undrawnNote } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Move } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_CHOICES = 60;
const SOME_CHOICES = 8;

/**
 * @param {Scene} scene
 * @param {object} spec
 * @param {any[]} spec.pieces
 * @param {string} spec.indexField The field of a move that says which piece moves.
 * @param {(index: number) => string} spec.name
 * @param {Record<string, string>} spec.boxes The fields of a typed move, for a piece with too many to list.
 * @param {(piece: any) => Child} [spec.picture]
 * @param {(move: Move) => string} [spec.label]
 */
export function chooserBoard(scene, { pieces, indexField, name, boxes, picture, label }) {
  const [held] = scene.selection ?? [];
  const optionsOf = (/** @type {number} */ index) =>
    scene.options.filter(({ move }) => move[indexField] === index);
  const tiles = drawnIndexes(pieces).map((index) => {
    const text = pieceText(pieces[index]);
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

  function movesOfHeld() {
    const options = optionsOf(held);
    if (options.length <= MOST_CHOICES && scene.covers(held))
      return tray(scene, say.board.becomes, choices(scene, options, label));
    const wins = options.filter(({ for_mover }) => for_mover === "win");
    const some = [...new Set([...wins, ...options])].slice(0, SOME_CHOICES);
    const typed = moveForm(scene, String(held), boxes, (fields) => ({ [indexField]: held, ...fields }));
    return tray(scene, say.board.manyMoves, choices(scene, some, label), typed);
  }

  return [
    h("div", { class: "tiles" }, tiles),
    undrawnNote(pieces),
    scene.selection ? movesOfHeld() : prompt(say.board.tapPiece),
  ];
}
