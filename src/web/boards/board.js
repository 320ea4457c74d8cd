// A board to play on, and one to set a position up on.

import { say } from "../lang/index.js";
import { Latest, post } from "../lib/api.js";
import { moduleOf } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { failureNote } from "../lib/widgets.js";
import { createFrame } from "./frame.js";
import { drawBoard } from "./index.js";
import { hintKey } from "./parts.js";

/** @import { Fields, Move, Position } from "../lib/types.js" */
/** @import { Options } from "../play/options.js" */

/** @param {(move: Move) => Promise<void>} submit Rejects with a Failure if the move was not made. */
export function createBoard(submit) {
  const alert = h("div", { role: "alert" });
  const checking = new Latest();
  /** @type {{ position: Position, options: Options, start: Position, moves: Move[] }} */
  let shown;
  const frame = createFrame(say.board.name, (scope) => {
    const { list, covers } = shown.options;
    const last = shown.moves.at(-1) ?? null;
    const drawn = drawBoard({
      ...shown,
      last,
      options: list,
      covers,
      scope,
      play,
      submit,
      allows,
      ...scope(""),
    });
    return [...[drawn].flat(), hintKey(list)];
  });

  /** @param {Move} move */
  const allows = (move) =>
    post("play", { ...shown.position, move, solve: false }, checking.begin()).then(
      () => true,
      (error) => (failureOf(error) ? false : undefined),
    );

  /** @param {Move} move */
  async function play(move) {
    if (frame.isLocked()) return;
    const { position } = shown;
    fill(alert, null);
    try {
      await submit(move);
      // An exercise keeps its position after a wrong move, and the next attempt starts afresh.
      if (shown.position === position && frame.forgetSelection()) frame.redraw();
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(alert, failureNote(failure));
    }
  }

  /** @type {(position: Position, options: Options, start: Position, moves: Move[]) => void} */
  function show(position, options, start, moves) {
    const moved = position !== shown?.position;
    // Redrawing for nothing would replace a button under a finger.
    if (!moved && options === shown.options) return;
    shown = { position, options, start, moves };
    if (moved) {
      frame.forgetSelection();
      fill(alert, null);
    }
    frame.redraw();
  }

  frame.element.append(alert);
  return { element: frame.element, show, lock: frame.lock, play };
}

/** @param {(position: Position, fields: Fields) => void} changed */
export function createEditor(changed) {
  /** @type {Position} */
  let draft;
  const frame = createFrame(say.board.editor, (scope) =>
    moduleOf(draft.game)?.editor?.({
      position: draft,
      change(fields) {
        if (frame.isLocked()) return;
        show({ ...draft, ...fields });
        changed(draft, fields);
      },
      ...scope(""),
    }),
  );

  /** @param {Position} position */
  function show(position) {
    draft = position;
    frame.lock(false);
    frame.forgetSelection();
    frame.redraw();
  }

  frame.element.classList.add("editing");
  return { element: frame.element, show, lock: frame.lock };
}
