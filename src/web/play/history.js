// The moves so far, marking those that threw a result away.

import { say } from "../lang/index.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { moveText } from "./move-text.js";
import { sideWords } from "./status.js";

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

/** @param {Match} match */
export function historyList(match) {
  const { turns } = match;
  if (turns.length < 2) return h("p", { class: "help" }, say.play.noHistory);
  const first = Math.max(1, turns.length - MOST_SHOWN);
  const items = turns.slice(first).map((turn, offset) => {
    const index = first + offset - 1;
    const thrown = slip(turns[index], turn);
    return h(
      "li",
      {},
      h("b", {}, sideWords(match, index % 2).name),
      " ",
      turn.move && moveText(turn.move, turns[index].position),
      thrown && [" ", h("em", { class: "slip" }, icon("warning"), thrown)],
    );
  });
  return h("ol", { start: first }, items);
}
