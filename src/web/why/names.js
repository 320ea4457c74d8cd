import { drawnComponents } from "../boards/index.js";
import { say } from "../lang/index.js";
import { letter } from "../lib/notation.js";

/** @import { Fields, Position } from "../lib/types.js" */

/**
 * What the board calls the component that a step or a row is about.
 * @param {Fields} about
 * @param {Position} whole
 */
export function componentName({ part, component }, whole) {
  if (part === undefined) return letter(component);
  const name = say.board.part(part + 1);
  return drawnComponents(whole.parts[part]).length > 1 ? `${name} · ${letter(component)}` : name;
}
