// A view's heading, and the gallery of games that opens under it.

import { say } from "../lang/index.js";
import { gameWords, moduleOf } from "./catalogue.js";
import { button, h, uniqueId } from "./dom.js";
import { icon, pathIcon } from "./icons.js";

/** @import { Game } from "./types.js" */

const FAMILIES = /** @type {const} */ (["heaps", "boards", "coins", "graphs", "own"]);

/**
 * @param {string} name
 * @param {boolean} current
 * @param {() => void} onclick
 */
function gameCard(name, current, onclick) {
  const { title, rule } = gameWords(name);
  return button(
    { onclick, "data-key": "gallery", "aria-current": current || null },
    pathIcon(moduleOf(name)?.icon),
    h("b", {}, title),
    " ",
    h("span", {}, rule),
  );
}

/**
 * @param {Game[]} games
 * @param {string} current
 * @param {(name: string) => void} choose Not called for the current game, which would lose what it holds.
 */
export function gameHeading(games, current, choose) {
  const shelves = FAMILIES.map((family) => {
    const cards = games
      .filter(({ name }) => (moduleOf(name)?.family ?? "own") === family)
      .map(({ name }) =>
        gameCard(name, name === current, () => (name === current ? show(false) : choose(name))),
      );
    return cards.length > 0 && h("section", {}, h("h2", {}, say.families[family]), h("div", {}, cards));
  });
  const gallery = h("div", { id: uniqueId(), class: "card gallery", hidden: true }, shelves);
  const opener = button(
    { class: "opener", "data-key": "gallery", "aria-expanded": false, "aria-controls": gallery.id },
    icon("gallery"),
    say.setup.allGames(games.length),
  );

  /** @param {boolean} open */
  function show(open) {
    gallery.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
    opener.focus();
  }

  const rule = h("p", {}, gameWords(current).rule);
  const heading = h("div", { class: "heading" }, h("h1", {}, gameWords(current).title), rule, opener);
  const element = h("div", {}, heading, gallery);
  opener.addEventListener("click", () => show(Boolean(gallery.hidden)));
  element.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  return { element, rule };
}
