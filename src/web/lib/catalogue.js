// The games that the server offers.

import { say } from "../lang/index.js";
import { get } from "./api.js";

/** @import { Game } from "./types.js" */

/** @type {Game[]} */
export let games = [];

export async function loadGames() {
  if (games.length === 0) games = (await get("games")).games;
}

/** @param {string} name */
export const gameNamed = (name) => games.find((game) => game.name === name);

/**
 * A game's title and rule in the page's language; for a game newer than the page, in the server's words.
 * @param {string} name
 */
export function gameWords(name) {
  const game = gameNamed(name);
  return say.games[name] ?? { title: game?.title ?? name, rule: game?.summary ?? "" };
}
