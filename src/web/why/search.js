// What a search found: a move to each smaller value, or regions with their values.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { terms } from "./terms.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields, Int } from "../lib/types.js" */
/** @import { Drawer } from "./steps.js" */

/** @type {(value: Int, contents: Child, className?: string) => HTMLElement} */
const slot = (value, contents, className) =>
  h("li", { class: className }, h("b", {}, brief(value)), " ", contents);

/** @type {Drawer} */
export function searched({ part, piece, value, moves, ruled_out: ruledOut }, position, { start }) {
  // A piece that the step names may be one of several.
  const whole = piece === undefined || !moduleOf(position.game)?.components;
  if (value === null) return { text: say.why.ruledOut(brief(ruledOut)), whole };
  if (value === 0) return { text: say.why.searchedZero, whole };
  const slots = moves.map((/** @type {Fields} */ witness) => {
    // The move to 0 may be the winning one, which stays folded away.
    if (witness.value === 0) return slot(0, h("span", {}, say.why.findIt));
    const move = part === undefined ? witness.move : witness.move.move;
    const drawn = moduleOf(position.game)?.sketches?.move?.(move, position, start);
    return slot(witness.value, [drawn, h("span", {}, moveText(move, position))]);
  });
  const picture =
    slots.length > 0 &&
    h(
      "ul",
      { class: "mex witnesses" },
      slots,
      slots.length < Number(value) && slot("…", null),
      slot(value, h("span", {}, say.why.mexName), "missing"),
    );
  return { text: say.why.searched(brief(value)), picture, whole };
}

/** @type {Drawer} */
export function regions(step, position, { start }) {
  /** @type {Fields[]} */
  const all = step.regions;
  const drawn = moduleOf(position.game)?.sketches?.regions?.(
    all.map(({ region, value }, index) => ({ ...region, value, tint: `tint${index % 6}` })),
    position,
    start,
  );
  const texts = all.map(({ value, twin }) => (twin === null ? brief(value ?? "?") : say.why.twin));
  return {
    text: say.why.regions,
    picture: [drawn, terms(texts, step.regions_omitted, "tinted")],
    whole: true,
  };
}
