// A move that takes several taps: the two cells of a domino, some coins, or stones from several heaps.
// Each part of a move is a number, and the selection holds those tapped so far.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { moveText } from "../play/move-text.js";
import { choice, choices, tray } from "./parts.js";

/** @import { Move, Option } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_ENDINGS = 6;

/**
 * @param {Scene} scene
 * @param {object} spec
 * @param {(move: Move) => number[]} spec.partsOf
 * @param {(parts: number[]) => Move} spec.moveOf For when there are too many moves to list.
 * @param {(a: number, b: number) => boolean} [spec.rivals] Two parts of which one replaces the other.
 */
export function severalTaps(scene, { partsOf, moveOf, rivals = (a, b) => a === b }) {
  const picked = scene.selection ?? [];
  const listed = scene.covers(0);
  /** @type {Map<number, { option: Option, parts: number[] }[]>} */
  const byPart = new Map();
  for (const option of scene.options) {
    const parts = partsOf(option.move);
    for (const part of parts) byPart.set(part, [...(byPart.get(part) ?? []), { option, parts }]);
  }

  /** @param {number[]} wanted */
  const having = (wanted) =>
    (byPart.get(wanted[0]) ?? []).filter(({ parts }) => wanted.every((part) => parts.includes(part)));

  return {
    picked,

    /**
     * What tapping a part does, or null if no move has it together with those picked.
     * @param {number} part
     */
    at(part) {
      const pressed = picked.includes(part);
      const others = picked.filter((each) => !rivals(each, part));
      const options = having([part, ...others]).map(({ option }) => option);
      if (listed && options.length === 0) return null;
      const next = pressed ? others : [...others, part];
      return { options, pressed, act: () => scene.select(next.length > 0 ? next : undefined) };
    },

    /**
     * The move that the picked parts make, and the few that they could still become.
     * @param {string} text
     */
    endings(text) {
      const open = having(picked);
      const exact = open.find(({ parts }) => parts.length === picked.length)?.option;
      const made = exact ?? (listed ? undefined : { move: moveOf(picked), for_mover: null });
      const longer = open.map(({ option }) => option).filter((option) => option !== exact);
      const finish =
        made &&
        choice(made, say.board.finish(moveText(made.move, scene.position)), `${scene.key}finish`, scene.play);
      finish?.classList.add("finish");
      const note = h("p", { role: "status" });
      if (finish && !exact) {
        finish.hidden = true;
        scene.allows(made.move).then((allowed) => {
          finish.hidden = !allowed;
          note.textContent = allowed === false ? say.board.notAMove : "";
        });
      }
      const buttons = [finish, ...choices(scene, longer.length <= MOST_ENDINGS ? longer : [])];
      return tray(scene, text, buttons, !listed && note);
    },
  };
}
