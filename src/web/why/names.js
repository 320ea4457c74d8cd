// An explanation speaks of components as their board does.

import { drawnComponents } from "../boards/index.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { letter, pieceText } from "../lib/notation.js";

/** @import { Fields, Position } from "../lib/types.js" */

/** @type {(about: Fields, whole: Position) => Position} The position that holds a step's or a row's component. */
export const holderOf = ({ part }, whole) => (part === undefined ? whole : whole.parts[part]);

/**
 * What the board calls the component that a step or a row is about.
 * @param {Fields} about
 * @param {Position} whole
 */
export function componentName(about, whole) {
  const position = holderOf(about, whole);
  const name = moduleOf(position.game)?.pieceName?.(position, about.component) ?? letter(about.component);
  if (about.part === undefined) return name;
  const part = say.board.part(about.part + 1);
  return drawnComponents(position).length > 1 ? `${part} · ${name}` : part;
}

/**
 * The piece that a step is about, unless its name has said it. A period's step may stand a smaller one in.
 * @param {Fields} step
 * @param {Position} whole
 */
export function pieceShown(step, whole) {
  const module = moduleOf(holderOf(step, whole).game);
  const named =
    module?.pieceName && (step.part === undefined || drawnComponents(whole.parts[step.part]).length > 1);
  return step.piece === undefined || named || (module && !module.components) ? null : pieceText(step.piece);
}

/** @type {(about: Fields, whole: Position) => boolean} Boards drop empty heaps, so there is nothing to name. */
export const isEmptyHeap = (about, whole) =>
  moduleOf(holderOf(about, whole).game)?.components === "heaps" &&
  holderOf(about, whole).heaps[about.component] === 0;
