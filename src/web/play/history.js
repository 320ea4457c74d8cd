// The moves so far, marking those that threw a result away.

import { say } from "../lang/index.js";
import { h, times } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { playedWords } from "./status.js";

/** @import { Match } from "./match.js" */
/** @import { Turn } from "./turn.js" */

const MOST_SHOWN = 200;

/**
 * Each verdict is for the player about to move, so a win is kept only by leaving a loss.
 * @param {Turn} before
 * @param {Turn} after
 */
function slip({ answer: before }, { answer: after }) {
  if (!before || !after) return null;
  if (before.verdict === "win" && after.verdict !== "lose") return say.play.threwWin;
  return before.verdict === "draw" && after.verdict === "win" ? say.play.threwDraw : null;
}

/**
 * @param {Match} match
 * @param {Turn[]} turns
 */
export function historyList(match, turns) {
  const { length } = match.moves;
  if (length === 0) return h("p", { class: "help" }, say.play.noHistory);
  const first = Math.max(0, length - MOST_SHOWN);
  const items = times(length - first, (offset) => {
    const index = first + offset;
    const { who, what } = playedWords(match, turns, index);
    const thrown = slip(turns[index], turns[index + 1]);
    return h(
      "li",
      {},
      h("b", {}, who),
      " ",
      what,
      match.moves[index].unsure && [" ", h("em", { class: "unsure" }, icon("unsure"), say.play.unsureMark)],
      thrown && [" ", h("em", { class: "slip" }, icon("warning"), thrown)],
    );
  });
  return h("ol", { start: first + 1 }, items);
}
