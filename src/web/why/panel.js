// The server's explanation, said in the page's language and drawn.

import { say } from "../lang/index.js";
import { button, fill, h, onChange } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { failureNote, mark } from "../lib/widgets.js";
import { moveText } from "../play/move-text.js";
import { drawSteps } from "./steps.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Answer, Move, Position } from "../lib/types.js" */

/** @param {Answer} answer */
function verdictBox({ verdict, grundy, explanation }) {
  const step = explanation.find(({ kind }) => kind === "verdict");
  const because = step && (say.why.because[step.because]?.(verdict) ?? step.text);
  return h(
    "div",
    { class: ["verdict", verdict] },
    mark(verdict),
    h("p", {}, h("strong", {}, say.why.verdicts[verdict]), " ", because),
    grundy !== null &&
      h(
        "p",
        { class: ["grundy", String(grundy).length > 4 && "long"] },
        h("span", {}, say.why.value),
        " ",
        h("b", {}, brief(grundy)),
      ),
  );
}

/**
 * The winning move stays folded away unless hints are on.
 * @param {Position} position
 * @param {Answer} answer
 * @param {boolean} open
 * @param {(move: Move) => void} play
 */
function winningMove(position, { winning_move: move, explanation }, open, play) {
  if (!move) return null;
  const { value_before: before = null, value_after: after = null } =
    explanation.find(({ kind }) => kind === "move") ?? {};
  return h(
    "details",
    { class: "reveal", open },
    h("summary", { "data-key": "reveal" }, say.why.reveal),
    before !== null && after !== null && h("p", {}, say.why.changes(brief(before), brief(after))),
    button({ class: "choice", "data-key": "winning", onclick: () => play(move) }, moveText(move, position)),
  );
}

/**
 * @param {(move: Move) => void} play
 * @param {() => void} retry
 */
export function createWhy(play, retry) {
  const body = h("div", { class: "why-body" });
  const element = h(
    "details",
    { class: "card why", open: true },
    h("summary", {}, h("h2", {}, say.why.title)),
    body,
  );

  /** @type {(position: Position, answer: Answer | null, failure: Failure | null, hints: boolean) => void} */
  const show = onChange((position, answer, failure, hints) => {
    // Holding the height while the next answer comes keeps what is below from jumping.
    body.style.minHeight = answer || failure ? "" : `${body.offsetHeight}px`;
    body.setAttribute("aria-busy", String(!answer && !failure));
    if (failure) fill(body, [failureNote(failure, retry), h("p", { class: "help" }, say.why.stillPlayable)]);
    else if (!answer) fill(body, h("p", { class: "working" }, say.why.working));
    else
      fill(body, [
        verdictBox(answer),
        drawSteps(answer.explanation, position),
        winningMove(position, answer, hints, play),
      ]);
  });
  return { element, show };
}
