// An explanation speaks of components as their board does.

import { drawnComponents } from "../boards/index.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { pieceText } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";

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
  const name =
    moduleOf(position.game)?.pieceName?.(position, about.component) ?? labelOf(position, about.component);
  if (about.part === undefined) return name;
  const part = say.board.part(about.part + 1);
  return drawnComponents(position).length > 1 ? `${part} · ${name}` : part;
}

/** @type {(position: Position) => (piece: any) => string} */
export const pieceWriter = (position) => (piece) =>
  moduleOf(position.game)?.pieceText?.(piece, position) ?? pieceText(piece);

/**
 * The piece that a step is about, unless its name has said it. A period's step may stand a smaller one in.
 * @param {Fields} step
 * @param {Position} whole
 */
export function pieceShown(step, whole) {
  const module = moduleOf(holderOf(step, whole).game);
  const named =
    module?.pieceName && (step.part === undefined || drawnComponents(whole.parts[step.part]).length > 1);
  return step.piece === undefined || named || (module && !module.components)
    ? null
    : pieceWriter(holderOf(step, whole))(step.piece);
}

/** @type {(about: Fields, whole: Position) => boolean} Boards drop empty heaps, so there is nothing to name. */
export const isEmptyHeap = (about, whole) =>
  moduleOf(holderOf(about, whole).game)?.components === "heaps" &&
  holderOf(about, whole).heaps[about.component] === 0;

/**
 * How many of the pieces that the server left out are on the board.
 * @param {number} omitted
 * @param {Fields[]} shown The steps or rows of the others.
 * @param {Position} whole
 * @param {(part: number | undefined) => boolean} [counts] Whether to count the pieces of a part at all.
 */
export function realOmitted(omitted, shown, whole, counts = () => true) {
  const seen = new Set(shown.map(({ part, component }) => `${part}.${component}`));
  /** @type {(number | undefined)[]} */
  const parts = whole.parts ? [...whole.parts.keys()] : [undefined];
  let count = omitted;
  for (const part of parts) {
    const position = holderOf({ part }, whole);
    const pieces = position[moduleOf(position.game)?.components ?? ""] ?? [];
    for (const component of pieces.keys()) {
      if (!seen.has(`${part}.${component}`) && (!counts(part) || isEmptyHeap({ part, component }, whole)))
        count--;
    }
  }
  return count;
}
