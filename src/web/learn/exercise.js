// The three kinds of exercise. The page holds no answers: each attempt goes to the server.

import { createBoard } from "../boards/board.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { failureNote, mark } from "../lib/widgets.js";
import { moveText } from "../play/move-text.js";
import { loadOptions } from "../play/options.js";

/** @import { Answer, Fields, Position } from "../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

/** @typedef {(position: Position, judge: (right: boolean, text: string) => void, signal: AbortSignal) => HTMLElement} Exercise */

const checkButton = () => h("button", { class: "primary" }, say.learn.check);

/** @type {Exercise} */
function findMove(position, judge, signal) {
  const element = h("div", { class: "slate" });
  const board = createBoard(async (attempt) => {
    const { move, after, answer } = await post("play", { ...position, move: attempt }, signal);
    const next = { ...position, ...after };
    const played = moveText(move, position);
    if (answer.verdict !== "lose") {
      judge(false, say.learn.wrongMove(played, moveText(answer.winning_move, next)));
      return;
    }
    board.show(next, await loadOptions(next, false, signal), position, move);
    board.lock(true);
    judge(true, say.learn.rightMove(played));
  });
  async function load() {
    try {
      board.show(position, await loadOptions(position, false, signal), position, null);
      fill(element, board.element);
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(element, failureNote(failure, load));
    }
  }
  load();
  return element;
}

/** @type {Exercise} */
function findValue(position, judge, signal) {
  /** @param {Fields} typed */
  async function check({ value }) {
    const { grundy } = await post("solve", position, signal);
    judge(value === grundy, value === grundy ? say.learn.rightValue(value) : say.learn.wrongValue(value));
  }
  const fields = createGroup({ value: createField({ name: "value", label: say.why.value }) });
  return createForm("answer", fields, check, checkButton()).element;
}

/** @type {Exercise} */
function findLosing({ heaps, ...rules }, judge, signal) {
  /** @type {number[]} */
  const sizes = heaps;
  const boxes = sizes.map(() => h("input", { type: "checkbox" }));
  async function check() {
    /** @type {{ answers: Answer[] }} */
    const { answers } = await post(
      "batch",
      { ...rules, positions: sizes.map((heap) => ({ heaps: [heap] })) },
      signal,
    );
    const wrong = answers.findIndex(({ verdict }, index) => (verdict === "lose") !== boxes[index].checked);
    judge(wrong < 0, wrong < 0 ? say.learn.rightHeaps : say.learn.wrongHeap(sizes[wrong]));
  }
  const labels = boxes.map((box, index) => h("label", {}, box, sizes[index]));
  const element = h("div", { class: "ticks", role: "group", "aria-label": say.learn.losingHeaps }, labels);
  return createForm("answer", { element, read: () => ({}), blame: () => false }, check, checkButton())
    .element;
}

const exercises = { move: findMove, value: findValue, losing: findLosing };

/**
 * @param {Lesson} lesson
 * @param {() => void} solved
 * @param {AbortSignal} signal
 */
export function createExercise({ name, asks, exercise }, solved, signal) {
  const feedback = h("div", { role: "status" });
  /** @type {(right: boolean, text: string) => void} */
  function judge(right, text) {
    const verdict = right ? "win" : "lose";
    const title = h("strong", {}, right ? say.learn.right : say.learn.wrong);
    const nudge = !right && [" ", say.lessons[name].nudge];
    fill(
      feedback,
      h("div", { class: ["verdict", verdict] }, mark(verdict), h("p", {}, title, " ", text, nudge)),
    );
    if (right) solved();
  }
  return [exercises[asks](exercise, judge, signal), feedback];
}
