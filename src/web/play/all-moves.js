// Every legal move as a button, a page at a time, and a box for any move at all. This is enough to play a
// game that has no board.

import { choice } from "../boards/parts.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { Latest, post } from "../lib/api.js";
import { fill, h, onChange } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { grouped } from "../lib/notation.js";
import { failureNote, pager } from "../lib/widgets.js";
import { moveText } from "./move-text.js";
import { hinted } from "./study.js";

/** @import { Move, Option } from "../lib/types.js" */
/** @import { Hints } from "./study.js" */
/** @import { Turn } from "./turn.js" */

const PAGE = 24;

/**
 * @param {(move: Move) => void} play Reports its own failures.
 * @param {(move: Move) => Promise<void>} submit Rejects with them.
 */
export function createAllMoves(play, submit) {
  const loading = new Latest();
  const list = h("div");
  const field = createField({
    name: "move",
    key: "any-move",
    label: say.play.anyMove,
    help: say.play.anyMoveHelp,
  });
  const send = h("button", {}, say.board.move);
  const typed = createForm("any-move", createGroup({ move: field }), ({ move }) => submit(move), send);
  const element = h(
    "details",
    { class: "card all-moves" },
    h("summary", {}, say.play.allMoves),
    list,
    typed.element,
  );
  let refresh = () => {};
  element.addEventListener("toggle", () => refresh());

  /**
   * @param {Turn} turn
   * @param {Hints | null} hints
   * @param {number} offset
   */
  async function load(turn, hints, offset) {
    const { position } = turn;
    const signal = loading.begin();
    /** @param {number} to */
    const turnTo = (to) => () => load(turn, hints, to);
    // Until they are replaced, the buttons are those of an older position.
    list.setAttribute("aria-busy", "true");
    /** @param {Move} move */
    const playIfCurrent = (move) => signal.aborted || play(move);
    try {
      const request = { ...position, ...(hints?.fields ?? { solve: false }), offset, limit: PAGE };
      const { moves, count, more } = await post("moves", request, signal);
      const buttons = moves.map((/** @type {Option} */ option, /** @type {number} */ index) =>
        choice(
          hints ? hinted(option, turn, hints.answer) : option,
          moveText(option.move, position),
          `listed${index}`,
          playIfCurrent,
        ),
      );
      const caption = say.play.movesShown(
        offset + 1,
        offset + moves.length,
        count === null ? "…" : grouped(count),
      );
      fill(list, [
        // First, so that it stays under the pointer however tall a page is.
        (more || offset > 0) &&
          pager(caption, offset > 0 ? turnTo(offset - PAGE) : null, more ? turnTo(offset + PAGE) : null),
        moves.length > 0
          ? h("div", { class: "choices" }, buttons)
          : h("p", { class: "help" }, say.play.noMoves),
      ]);
    } catch (error) {
      const failure = failureOf(error);
      if (!failure) return;
      fill(list, failureNote(failure, turnTo(offset)));
    }
    list.removeAttribute("aria-busy");
  }

  const show = onChange((/** @type {Turn} */ turn, /** @type {Hints | null} */ hints) => {
    refresh = () => (element.open ? load(turn, hints, 0) : loading.cancel());
    refresh();
  });
  return { element, show, close: () => loading.cancel() };
}
