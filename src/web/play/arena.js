// A match on its board, with its status and explanation: what the Play view and the lessons have in common.

import { createBoard } from "../boards/board.js";
import { say } from "../lang/index.js";
import { button, fill, h, onChange, reveal } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { failureNote, toggle } from "../lib/widgets.js";
import { createWhy } from "../why/panel.js";
import { undoLength } from "./match.js";
import { habits } from "./referee.js";
import { headline, lastMoveLine } from "./status.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Failure } from "../lib/failure.js" */
/** @import { Referee } from "./referee.js" */
/** @import { Turn } from "./turn.js" */

const MOVING_BUTTONS = ".board button:not(.stepper *), .choice, .any-move button";

/**
 * The second click of a double click would land on the next position's buttons, and move for the other side. So
 * would Enter, which repeats while it is held.
 * @param {Referee} referee
 * @param {AbortSignal} signal
 */
function ignoreDoubleMoves(referee, signal) {
  let turn = referee.turn;
  /** @param {MouseEvent} event */
  function guard(event) {
    if (event.detail < 2) turn = referee.turn;
    else if (turn && referee.turn && referee.turn.depth > turn.depth) event.stopPropagation();
  }
  addEventListener("click", guard, { capture: true, signal });
  addEventListener(
    "keydown",
    (event) => {
      const onButton = event.target instanceof Element && event.target.matches(MOVING_BUTTONS);
      if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
    },
    { capture: true, signal },
  );
}

/**
 * Why some moves have no hint, if any lack one.
 * @param {Turn} turn
 */
function hintsLacking({ hints, failure }) {
  if (!hints) return failure ? say.play.noHints : "";
  const { options, answer, fields } = hints;
  const allListed = options.list.length >= options.count;
  if (answer.verdict === "lose") return allListed ? "" : say.play.allLose;
  if (!fields) return say.play.fewHints;
  return allListed ? "" : say.play.someHints;
}

/**
 * @param {Referee} referee
 * @param {object} [more]
 * @param {Child} [more.moreButtons]
 * @param {Child} [more.moreToggles]
 * @param {boolean} [more.plain] The explanation does without values.
 */
export function createArena(referee, { moreButtons, moreToggles, plain } = {}) {
  const status = h("p", { class: "status", role: "status" });
  const alert = h("div", { role: "alert" });
  const hintNote = h("p", { class: "help", role: "status" });
  const board = createBoard((move) => referee.play(move));
  const why = createWhy(
    board.play,
    () => {
      referee.turn?.cancel();
      referee.study();
    },
    plain,
  );
  const undo = button({ onclick: () => referee.undo() }, icon("undo"), say.play.undo);
  const restart = button({ onclick: () => referee.restart() }, icon("restart"), say.play.restart);
  const otherSide = () => (referee.match.players === "sp" ? "ps" : "sp");
  const swapLabel = h("span");
  const swap = button({ onclick: () => referee.restart(otherSide()) }, icon("swap"), swapLabel);
  const hints = toggle(say.play.hints, (on) => {
    habits.hints = on;
    referee.study();
  });
  const open = new AbortController();
  ignoreDoubleMoves(referee, open.signal);

  const showStatus = onChange((/** @type {string} */ title, /** @type {string} */ line) =>
    fill(status, [h("strong", {}, title), " ", h("span", {}, line)]),
  );
  const showStall = onChange((/** @type {Failure | null} */ stalled) =>
    fill(
      alert,
      stalled && [
        h("p", { class: "help" }, say.play.moveForServer),
        failureNote(stalled, () => referee.resume()),
      ],
    ),
  );
  /** @type {number | undefined} */
  let shownDepth;

  function draw() {
    const { match, turn, turns, pending } = referee;
    if (!turn) return;
    const hinted = habits.hints ? turn.hints : null;
    const ended = turn.isOver && turn.depth > 0;
    showStatus(headline(match, turn), lastMoveLine(match, turns));
    status.classList.toggle("over", turn.isOver);
    // A last move made far down the page must not leave the result unseen.
    if (ended && shownDepth === turn.depth - 1) reveal(status);
    shownDepth = turn.depth;
    showStall(referee.stalled);
    const past = { start: match.start, moves: match.moves.map(({ move }) => move) };
    board.show(turn.position, hinted?.options ?? turn.options, past.start, past.moves);
    board.lock(pending !== null);
    why.show(turn.position, hinted?.answer ?? turn.answer, turn.failure, habits.hints, past);
    for (const each of [element, why.element]) each.classList.toggle("leaving", Boolean(pending?.start));
    hintNote.textContent = habits.hints ? hintsLacking(turn) : "";
    undo.setAttribute("aria-disabled", String(undoLength(match) < 0));
    restart.setAttribute("aria-disabled", String(match.moves.length === 0));
    swapLabel.textContent = otherSide() === "sp" ? say.play.goSecond : say.play.goFirst;
    swap.hidden = match.players[0] === match.players[1];
    hints.input.checked = habits.hints;
  }

  const toolbar = h(
    "div",
    { class: "toolbar" },
    h("div", { class: "tools" }, undo, restart, swap, moreButtons),
    h("div", { class: "toggles" }, hints.element, moreToggles),
  );
  const element = h(
    "div",
    { class: "arena" },
    h("div", { class: "slate" }, status, board.element),
    alert,
    toolbar,
    hintNote,
  );
  return {
    element,
    why: why.element,
    play: board.play,
    draw,
    close() {
      open.abort();
      referee.close();
    },
  };
}
