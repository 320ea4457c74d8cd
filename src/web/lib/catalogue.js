// The games that the server offers, and what the page knows of each.

import { get } from "./api.js";

/** @import { GameModule, GameWords } from "../games/module.js" */
/** @import { Game, Position } from "./types.js" */

/** @type {Game[]} */
export let games = [];

/** @type {GameModule[]} */
let modules = [];

/**
 * The modules are handed in because they import code that looks them up, which would make a cycle.
 * @param {GameModule[]} all
 */
export function registerModules(all) {
  modules = all;
}

export async function loadGames() {
  if (games.length === 0) games = (await get("games")).games;
}

/** @param {string} name */
export const gameNamed = (name) => games.find((game) => game.name === name);

/** @param {string} name */
export const moduleOf = (name) => modules.find((module) => module.name === name);

/**
 * @param {string} game
 * @param {"rule" | "position"} [role] Default: both.
 */
export const fieldsOf = (game, role) =>
  gameNamed(game)?.fields.filter((field) => !role || field.role === role) ?? [];

/** @param {"play" | "explore"} view */
export const openingGame = (view) => (modules.find(({ opens }) => opens === view) ?? games[0]).name;

/**
 * A game's words in the page's language; for a game without a module, the server's.
 * @param {string} name
 * @returns {GameWords}
 */
export function gameWords(name) {
  const game = gameNamed(name);
  return moduleOf(name)?.words() ?? { title: game?.title ?? name, rule: game?.summary ?? "" };
}

/**
 * The rule in a sentence, as exactly as the game's module can put it.
 * @param {Position} position Its rule fields are enough.
 */
export const ruleSentence = (position) =>
  moduleOf(position.game)?.ruleOf?.(position) ?? gameWords(position.game).rule;
