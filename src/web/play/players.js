// Who plays each side, and how well the server does.

import { say } from "../lang/index.js";
import { h, uniqueId } from "../lib/dom.js";
import { card } from "../lib/widgets.js";

/** @import { Match } from "./match.js" */

/**
 * @param {Match} match
 * @param {number} side
 * @param {string} label
 */
function sideChoice(match, side, label) {
  const name = uniqueId();
  const radios = /** @type {const} */ (["person", "server"]).map((player) => {
    const onchange = () => match.setPlayer(side, player);
    const checked = match.players[side] === player;
    return h("label", {}, h("input", { type: "radio", name, checked, onchange }), say.setup[player]);
  });
  return h(
    "div",
    { class: "side", role: "radiogroup", "aria-labelledby": name },
    h("span", { id: name }, label),
    h("div", { class: "segments" }, radios),
  );
}

/** @param {Match} match */
function mistakesSlider(match) {
  const id = uniqueId();
  const slider = h("input", { id, type: "range", min: 0, max: 100, step: 10, value: match.mistakes * 100 });
  const share = h("span", { "aria-hidden": true });
  function update() {
    match.mistakes = slider.valueAsNumber / 100;
    share.textContent = say.setup.share(slider.valueAsNumber);
    slider.setAttribute("aria-valuetext", share.textContent);
  }
  slider.addEventListener("input", update);
  update();
  return h("div", { class: "slider" }, h("label", { for: id }, say.setup.mistakes), share, slider);
}

/** @param {Match} match */
export const playersCard = (match) =>
  card(
    say.setup.players,
    "players",
    sideChoice(match, 0, say.sides.first.name),
    sideChoice(match, 1, say.sides.second.name),
    mistakesSlider(match),
  );
