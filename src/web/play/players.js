// Who plays, and how well the server does. The players are one choice, so no half-made change can play a move.

import { say } from "../lang/index.js";
import { h, uniqueId } from "../lib/dom.js";
import { card } from "../lib/widgets.js";
import { habits } from "./referee.js";

/** @import { Referee } from "./referee.js" */

const CHOICES = /** @type {const} */ (["ps", "sp", "pp", "ss"]);

function mistakesSlider() {
  const id = uniqueId();
  const slider = h("input", { id, type: "range", min: 0, max: 100, step: 10, value: habits.mistakes * 100 });
  const share = h("span", { "aria-hidden": true });
  function update() {
    habits.mistakes = slider.valueAsNumber / 100;
    share.textContent = say.setup.share(slider.valueAsNumber);
    slider.setAttribute("aria-valuetext", share.textContent);
  }
  slider.addEventListener("input", update);
  update();
  return h("div", { class: "slider" }, h("label", { for: id }, say.setup.mistakes), share, slider);
}

/** @param {Referee} referee */
export function createPlayers(referee) {
  // Not radio buttons: the arrow keys would choose each one on the way, and the server would move.
  const buttons = CHOICES.map((players) =>
    h("button", { type: "button", onclick: () => referee.setPlayers(players) }, say.setup.lineUps[players]),
  );
  const group = h("div", { class: "segments", role: "group", "aria-label": say.setup.players }, buttons);
  return {
    element: card(say.setup.players, "players", group, mistakesSlider()),
    draw() {
      buttons.forEach((each, index) =>
        each.setAttribute("aria-pressed", String(CHOICES[index] === referee.match.players)),
      );
    },
  };
}
