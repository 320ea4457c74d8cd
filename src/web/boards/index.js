// Draws a game's board, or a plain one. A board knows no rules: it makes a button of each move the server lists.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { drawnIndexes, prompt } from "./parts.js";

/** @import { Move, Option, Position } from "../lib/types.js" */

/**
 * @typedef {object} Scene All that a board is given.
 * @property {Position} position
 * @property {Position} start Where the match began, so that a board can keep its size.
 * @property {Move | null} last The move that led here.
 * @property {Option[]} options
 * @property {(component: number) => boolean} covers Whether `options` has every move of a component.
 * @property {string} key Begins the `data-key` of every button.
 * @property {number[] | undefined} selection The first half of a move that takes two taps.
 * @property {(selection: number[] | undefined) => void} select
 * @property {(key: string) => Pick<Scene, "key" | "selection" | "select">} scope For a board within a board.
 * @property {(move: Move) => void} play
 * @property {(move: Move) => Promise<void>} submit Like `play`, but the caller shows a refusal.
 */

/** @param {string} game */
export const hasBoard = (game) => Boolean(moduleOf(game)?.board);

/** @param {Scene} scene */
export const drawBoard = (scene) => (moduleOf(scene.position.game)?.board ?? plainBoard)(scene);

/**
 * The components that the position's board shows one by one.
 * @param {Position} position
 */
export function drawnComponents(position) {
  const field = moduleOf(position.game)?.components;
  return field ? drawnIndexes(position[field]) : [];
}

/** @param {Scene} scene */
function plainBoard({ position }) {
  const rows = Object.entries(position)
    .filter(([name]) => name !== "game" && name !== "misere")
    .map(([name, value]) => [h("dt", {}, name), h("dd", {}, JSON.stringify(value))]);
  return [h("dl", { class: "plain" }, rows), prompt(say.board.useList)];
}
