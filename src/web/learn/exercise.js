// The kinds of exercise. The page holds no answers: each attempt goes to the server.

import { createBoard } from "../boards/board.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { Latest, post } from "../lib/api.js";
import { button, fill, h, reveal } from "../lib/dom.js";
import { drafts } from "../lib/drafts.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { brief } from "../lib/notation.js";
import { failureNote, mark } from "../lib/widgets.js";
import { moveText } from "../play/move-text.js";
import { Turn } from "../play/turn.js";
import { findTheorem } from "./claim.js";

/** @import { Answer, Position } from "../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

/**
 * @typedef {object} Exercise
 * @property {HTMLElement} element
 * @property {(attempt: any, signal: AbortSignal) => Promise<{ right: boolean, text: string }>} judge
 */

/** @typedef {(position: Position, submit: (attempt: any) => Promise<void>, closed: AbortSignal) => Exercise} Kind */

// `drafts.attempt` is the attempt that the feedback is about, or that waits for it.

/** @type {WeakMap<Position, Turn>} So that a board can be drawn again while the server is away. */
const firstTurns = new WeakMap();

const checkButton = () => h("button", { class: "primary" }, say.learn.check);

/** @type {Kind} */
function findMove(position, submit, closed) {
  const element = h("div", { class: "slate" });
  const board = createBoard(submit);
  const loading = Promise.resolve(firstTurns.get(position) ?? Turn.first(position, closed));
  loading.then(
    (turn) => {
      firstTurns.set(position, turn);
      board.show(position, turn.options, position, []);
      fill(element, board.element);
    },
    (error) => {
      const failure = failureOf(error);
      if (failure) fill(element, failureNote(failure));
    },
  );
  return {
    element,
    async judge(attempt, signal) {
      const next = await (await loading).after(attempt, signal);
      const { verdict, winning_move: reply } = await post("solve", next.position, signal);
      const played = moveText(next.move ?? attempt, position);
      if (verdict !== "lose") {
        const text = reply
          ? say.learn.wrongMove(played, moveText(reply, next.position))
          : say.learn.wrongLastMove(played);
        return { right: false, text };
      }
      board.show(next.position, next.options, position, [next.move ?? attempt]);
      board.lock(true);
      return { right: true, text: say.learn.rightMove(played) };
    },
  };
}

/** @type {Kind} */
function findValue(position, submit) {
  const value = createField({
    name: "value",
    key: "exercise",
    label: say.why.value,
    value: drafts.attempt,
  });
  return {
    element: createForm("answer", createGroup({ value }), (typed) => submit(typed.value), checkButton())
      .element,
    async judge(attempt, signal) {
      const right = attempt === (await post("solve", position, signal)).grundy;
      return { right, text: say.learn[right ? "rightValue" : "wrongValue"](brief(attempt)) };
    },
  };
}

/** @type {Kind} */
function findLosing({ heaps, ...rules }, submit) {
  /** @type {number[]} */
  const sizes = heaps;
  // The ticks are one draft, which outlasts a check: the next attempt builds on it.
  const ticked = () => boxes.map(({ checked }) => checked);
  const onchange = () => (drafts.ticks = ticked());
  /** @type {HTMLInputElement[]} */
  const boxes = sizes.map((_, index) =>
    h("input", { type: "checkbox", checked: drafts.ticks?.[index], onchange }),
  );
  const labels = boxes.map((box, index) => h("label", {}, box, sizes[index]));
  const element = h("div", { class: "ticks", role: "group", "aria-label": say.learn.losingHeaps }, labels);
  return {
    element: createForm("answer", { element, read: ticked, blame: () => false }, submit, checkButton())
      .element,
    async judge(attempt, signal) {
      /** @type {{ answers: Answer[] }} */
      const { answers } = await post(
        "batch",
        { ...rules, positions: sizes.map((heap) => ({ heaps: [heap] })) },
        signal,
      );
      const wrong = answers.findIndex(({ verdict }, index) => (verdict === "lose") !== attempt[index]);
      return { right: wrong < 0, text: wrong < 0 ? say.learn.rightHeaps : say.learn.wrongHeap(sizes[wrong]) };
    },
  };
}

const kinds = { move: findMove, value: findValue, losing: findLosing, theorem: findTheorem };

/**
 * @param {Lesson} lesson
 * @param {() => void} solved
 * @param {AbortSignal} closed
 */
export function createExercise({ name, asks, exercise }, solved, closed) {
  const feedback = h("div", { role: "status" });
  const element = h("div", { class: "posed", oninput: withdraw });
  const checking = new Latest();
  /** @type {Exercise["judge"]} */
  let judge;

  function pose() {
    const posed = kinds[asks](exercise, submit, closed);
    judge = posed.judge;
    fill(element, posed.element);
  }

  function again() {
    withdraw();
    delete drafts.ticks;
    pose();
    // A board comes a moment later.
    setTimeout(() =>
      /** @type {HTMLElement | null} */ (element.querySelector("button, input, textarea"))?.focus(),
    );
  }

  /** @param {unknown} attempt */
  async function check(attempt) {
    const { right, text } = await judge(attempt, checking.begin());
    const verdict = right ? "win" : "lose";
    const title = h("strong", {}, right ? say.learn.right : say.learn.wrong);
    const nudge = !right && [" ", say.lessons[name].nudge];
    fill(feedback, [
      h("div", { class: ["verdict", verdict] }, mark(verdict), h("p", {}, title, " ", text, nudge)),
      right && button({ class: "quiet", onclick: again }, icon("restart"), say.learn.again),
    ]);
    if (right) solved();
  }

  /** @param {unknown} attempt */
  async function submit(attempt) {
    withdraw();
    drafts.attempt = attempt;
    await check(attempt);
    reveal(feedback);
  }

  /** Feedback never stands beside an answer that it is not about. */
  function withdraw() {
    checking.cancel();
    delete drafts.attempt;
    fill(feedback, null);
  }

  pose();
  closed.addEventListener("abort", () => checking.cancel());
  if ("attempt" in drafts) check(drafts.attempt).catch(failureOf);
  return [element, feedback];
}
