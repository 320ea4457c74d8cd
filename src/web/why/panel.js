// The server's explanation, said in the page's language and drawn.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { button, fill, h, onChange } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { failureNote, mark } from "../lib/widgets.js";
import { moveText } from "../play/move-text.js";
import { componentName } from "./names.js";
import { outcomesStep } from "./outcomes.js";
import { drawSteps } from "./steps.js";

/** @import { Past } from "../boards/index.js" */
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
 * The same answer without values, and with the reason that holds in every game.
 * @param {Answer} answer
 * @returns {Answer}
 */
const withoutValues = (answer) => ({
  ...answer,
  grundy: null,
  explanation: [{ kind: "verdict", because: answer.game_over ? "no_moves" : "outcome" }],
});

/**
 * The winning move stays folded away unless hints are on.
 * @param {Position} position
 * @param {Answer} answer
 * @param {boolean} open
 * @param {(move: Move) => void} play
 */
function winningMove(position, { winning_move: move, explanation }, open, play) {
  if (!move) return null;
  const step = explanation.find(({ kind }) => kind === "move") ?? {};
  const { value_before: before = null, value_after: after = null } = step;
  // A position without components is one piece, whose value is the total.
  const name =
    moduleOf(position.game)?.components && "component" in step ? componentName(step, position) : null;
  return h(
    "details",
    { class: "reveal", open },
    h("summary", { "data-key": "reveal" }, say.why.reveal),
    before !== null && after !== null && h("p", {}, say.why.changes(name, brief(before), brief(after))),
    button({ class: "choice", "data-key": "winning", onclick: () => play(move) }, moveText(move, position)),
  );
}

/**
 * @param {(move: Move) => void} play
 * @param {() => void} retry
 * @param {boolean} [plain] Explains one heap by winning and losing alone.
 */
export function createWhy(play, retry, plain = false) {
  const body = h("div", { class: "why-body" });
  const element = h(
    "details",
    { class: "card why", open: true },
    h("summary", {}, h("h2", {}, say.why.title)),
    body,
  );

  /** @type {Past} */
  let past;

  /** @type {(position: Position, answer: Answer | null, failure: Failure | null, hints: boolean) => void} */
  const draw = onChange((position, full, failure, hints) => {
    const answer = plain && full ? withoutValues(full) : full;
    // Holding the height while the next answer comes keeps what is below from jumping.
    body.style.minHeight = answer || failure ? "" : `${body.offsetHeight}px`;
    body.setAttribute("aria-busy", String(!answer && !failure));
    if (failure) fill(body, [failureNote(failure, retry), h("p", { class: "help" }, say.why.stillPlayable)]);
    else if (!answer) fill(body, h("p", { class: "working" }, say.why.working));
    // The status line says who has won; a verdict for "the player to move" would seem to contradict it.
    else if (answer.game_over && past.moves.length > 0)
      fill(body, h("p", {}, say.why.ended(position.misere)));
    else
      fill(body, [
        verdictBox(answer),
        plain ? outcomesStep(position) : !answer.game_over && drawSteps(answer.explanation, position, past),
        winningMove(position, answer, hints, play),
      ]);
  });

  /** @type {(...shown: [...Parameters<typeof draw>, Past]) => void} */
  function show(position, answer, failure, hints, before) {
    past = before;
    draw(position, answer, failure, hints);
  }
  return { element, show };
}
