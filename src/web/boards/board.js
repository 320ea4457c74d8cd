// The frame around any board: the half-made move, the focus, and a move that the server refuses.

import { say } from "../lang/index.js";
import { fill, h, onChange } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { failureNote } from "../lib/widgets.js";
import { drawBoard } from "./index.js";
import { nearestButton, steerByArrows, trimTabStops } from "./keyboard.js";

/** @import { Move, Position } from "../lib/types.js" */
/** @import { Options } from "../play/options.js" */

/** @typedef {{ key: string, selection: number[] } | undefined} Selection */

/**
 * A board wider than the screen stays where it was scrolled to, unless that hides its `data-centre`.
 * @param {HTMLElement} surface
 * @param {() => void} redraw
 */
function keepingScroll(surface, redraw) {
  const scrollers = () => [...surface.querySelectorAll(".scroller")];
  const offsets = scrollers().map(({ scrollLeft }) => scrollLeft);
  redraw();
  for (const [index, scroller] of scrollers().entries()) {
    scroller.scrollLeft = offsets[index] ?? 0;
    const centre = scroller.querySelector("[data-centre]")?.getBoundingClientRect();
    const { left, right } = scroller.getBoundingClientRect();
    if (centre && (centre.left < left || centre.right > right)) scroller.scrollLeft += centre.right - right;
  }
}

/** @param {(move: Move) => Promise<void>} submit Rejects with a Failure if the move was not made. */
export function createBoard(submit) {
  const surface = h("div", { class: "board", role: "group", "aria-label": say.board.name });
  const alert = h("div", { role: "alert" });
  /** @type {Selection} */
  let selected;
  let locked = false;
  let redraw = () => {};

  /** @param {Move} move */
  async function play(move) {
    if (locked) return;
    fill(alert, null);
    try {
      await submit(move);
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(alert, failureNote(failure));
    }
  }

  /** @param {Selection} next */
  function choose(next) {
    if (locked) return;
    selected = next;
    redraw();
  }

  /** @param {string} key */
  const scope = (key) => ({
    key,
    selection: selected?.key === key ? selected.selection : undefined,
    select: (/** @type {number[] | undefined} */ selection) => choose(selection && { key, selection }),
  });

  /**
   * Buttons stay focusable while the other side moves, so that the keyboard keeps its place.
   * @param {boolean} on
   */
  function lock(on) {
    locked = on;
    surface.classList.toggle("locked", on);
    for (const each of surface.querySelectorAll("button")) each.setAttribute("aria-disabled", String(on));
  }

  const forgetSelection = onChange((/** @type {Position} */ _position) => {
    selected = undefined;
    fill(alert, null);
  });

  /** @type {(position: Position, options: Options, start: Position, last: Move | null) => void} */
  const show = onChange((position, { list, covers }, start, last) => {
    forgetSelection(position);
    redraw = () => {
      const scene = { position, start, last, options: list, covers, scope, play, submit, ...scope("") };
      keepingScroll(surface, () => fill(surface, drawBoard(scene), (was) => nearestButton(surface, was)));
      trimTabStops(surface);
      lock(locked);
    };
    redraw();
  });

  surface.addEventListener("focusin", () => trimTabStops(surface));
  surface.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && selected) choose(undefined);
    else steerByArrows(surface, event);
  });

  return { element: h("div", { class: "board-frame" }, surface, alert), show, lock, play };
}
