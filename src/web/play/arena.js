// A match on its board, with its status and explanation: what the Play view and the lessons have in common.

import { createBoard } from "../boards/board.js";
import { say } from "../lang/index.js";
import { button, fill, h, onChange } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { failureNote, toggle } from "../lib/widgets.js";
import { createWhy } from "../why/panel.js";
import { headline, lastMoveLine, statusLines } from "./status.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Failure } from "../lib/failure.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {Match} match
 * @param {Child} [moreButtons]
 * @param {Child} [moreToggles]
 */
export function createArena(match, moreButtons, moreToggles) {
  const status = h("p", { class: "status", role: "status" });
  const alert = h("div", { role: "alert" });
  const board = createBoard((move) => match.play(move));
  const why = createWhy(board.play, () => match.retry());
  const undo = button({ onclick: () => match.undo() }, icon("undo"), say.play.undo);
  const restart = button({ onclick: () => match.rewind(0) }, icon("restart"), say.play.restart);
  const hints = toggle(say.play.hints, (on) => match.showHints(on));

  const showStatus = onChange((/** @type {string} */ title, /** @type {string} */ line) =>
    fill(status, statusLines(title, line)),
  );
  const showTrouble = onChange(
    (/** @type {Failure | null} */ stalled, /** @type {Failure | null} */ unhinted) =>
      fill(alert, [
        stalled && [
          failureNote(stalled, () => match.resume()),
          h("p", { class: "help" }, say.play.moveForServer),
        ],
        !stalled && unhinted && failureNote(unhinted, () => match.retry()),
      ]),
  );

  function draw() {
    const { turn, turns } = match;
    if (!turn) return;
    showStatus(headline(match), lastMoveLine(match));
    status.classList.toggle("over", turn.options.none);
    showTrouble(match.stalled, match.hints ? turn.hintFailure : null);
    board.show(turn.position, (match.hints && turn.hinted) || turn.options, turns[0].position, turn.move);
    board.lock(match.waiting);
    why.show(turn.position, turn.answer, turn.failure, match.hints);
    undo.setAttribute("aria-disabled", String(!match.canUndo));
    restart.setAttribute("aria-disabled", String(turns.length === 1));
    hints.input.checked = match.hints;
  }

  const toolbar = h(
    "div",
    { class: "toolbar" },
    h("div", { class: "tools" }, undo, restart, moreButtons),
    h("div", { class: "toggles" }, hints.element, moreToggles),
  );
  return {
    element: h(
      "div",
      { class: "arena" },
      h("div", { class: "slate" }, status, board.element),
      toolbar,
      alert,
    ),
    why: why.element,
    play: board.play,
    draw,
  };
}
