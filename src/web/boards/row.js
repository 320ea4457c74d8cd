// Lists and strings as rows of cells: pick a cell, then one of the moves that use it.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { drawnIndexes, prompt, spot, undrawnNote } from "./parts.js";
import { movesTray } from "./pieces.js";

/** @import { Move } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */
/** @import { Chooser } from "./pieces.js" */

const MOST_CELLS = 400;
const TONES = 3;

/**
 * Null if the rows are too long to draw.
 * @param {Scene} scene
 * @param {Chooser} chooser
 * @param {object} spec
 * @param {(piece: any) => string[]} spec.cellsOf
 * @param {string[]} spec.kinds Cells of the first few kinds each get a colour.
 * @param {(move: Move) => number[]} spec.placesOf The cells that a move uses; none if it is about the whole row.
 */
export function rowBoard(scene, chooser, { cellsOf, kinds, placesOf }) {
  const { pieces, indexField, name } = chooser;
  const drawn = drawnIndexes(pieces).filter((index) => pieces[index].length > 0);
  if (drawn.reduce((count, index) => count + pieces[index].length, 0) > MOST_CELLS) return null;
  const [heldRow, heldPlace] = scene.selection ?? [];
  const placed = scene.options.map((option) => ({ option, places: placesOf(option.move) }));
  /** @type {(row: number, place: number) => Scene["options"]} */
  const optionsAt = (row, place) =>
    placed
      .filter(
        ({ option, places }) => option.move[indexField] === row && (!places.length || places.includes(place)),
      )
      .map(({ option }) => option);
  /** @type {(row: number, place: number) => string} */
  const idOf = (row, place) => `${scene.key}${row}.${place}`;

  /** @type {(row: number, text: string, place: number) => HTMLElement} */
  function cell(row, text, place) {
    const options = optionsAt(row, place);
    const tone = kinds.slice(0, TONES).indexOf(text);
    const classes = ["item", tone >= 0 && `tone${tone}`];
    const id = idOf(row, place);
    if (options.length === 0 && scene.covers(row)) return h("span", { class: [...classes, "fixed"] }, text);
    const isHeld = row === heldRow && place === heldPlace;
    const onclick = () => scene.select(isHeld ? undefined : [row, place]);
    const attributes = { class: classes, "data-key": id, "data-id": id, "aria-pressed": isHeld, onclick };
    return spot(attributes, say.board.cell(name(row), place + 1, text), options, text);
  }

  const rows = drawn.map((row) =>
    h(
      "div",
      { class: "item-row", role: "group", "aria-label": name(row) },
      h(
        "div",
        { class: "items", "data-tab-group": "" },
        cellsOf(pieces[row]).map((text, place) => cell(row, text, place)),
      ),
      h("p", { class: "tag" }, h("span", {}, name(row))),
    ),
  );
  /** @param {Move} move */
  const takes = (move) => placesOf(move).map((place) => idOf(heldRow, place));
  return [
    h("div", { class: "tiles" }, rows),
    undrawnNote(pieces),
    scene.selection
      ? movesTray(scene, chooser, heldRow, optionsAt(heldRow, heldPlace), takes)
      : prompt(say.board.tapCell),
  ];
}
