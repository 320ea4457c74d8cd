// Draws a game's board, or a plain one. A board knows no rules: it makes a button of each move the server lists.

import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { drawnIndexes, prompt } from "./parts.js";

/** @import { Move, Option, Position } from "../lib/types.js" */

/**
 * @typedef {object} Scene All that a board is given.
 * @property {Position} position
 * @property {Position} start Where the match began, so that a board can keep its size.
 * @property {Move[]} moves Those that led here from `start`.
 * @property {Move | null} last The move that led here, unless it was in another part of a sum.
 * @property {Option[]} options
 * @property {(component: number) => boolean} covers Whether `options` has every move of a component.
 * @property {string} key Begins the `data-key` of every button.
 * @property {number[] | undefined} selection What has been tapped of a move that takes several taps.
 * @property {(selection: number[] | undefined) => void} select
 * @property {(key: string) => Pick<Scene, "key" | "selection" | "select">} scope For a board within a board.
 * @property {(move: Move) => void} play
 * @property {(move: Move) => Promise<void>} submit Like `play`, but the caller shows a refusal.
 * @property {(move: Move) => Promise<boolean | undefined>} allows Asks about a move that `options` may lack.
 *   Undefined if another is asked about meanwhile.
 */

/** @typedef {Pick<Scene, "start" | "moves">} Past */

/** @type {(past: Past, part: number) => Past} What one part of a sum has been through. */
export const pastOfPart = ({ start, moves }, part) => ({
  start: start.parts[part],
  moves: moves.filter((move) => move.part === part).map(({ move }) => move),
});

/** @param {string} game */
export const hasBoard = (game) => Boolean(moduleOf(game)?.board);

/** @param {Scene} scene */
export const drawBoard = (scene) => moduleOf(scene.position.game)?.board?.(scene) ?? plainBoard(scene);

/**
 * The components that the position's board shows one by one.
 * @param {Position} position
 */
export function drawnComponents(position) {
  const field = moduleOf(position.game)?.components;
  return field ? drawnIndexes(position[field], field === "heaps") : [];
}

/** @param {Scene} scene */
function plainBoard({ position }) {
  const rows = Object.entries(position)
    .filter(([name]) => name !== "game" && name !== "misere")
    .map(([name, value]) => [h("dt", {}, name), h("dd", {}, brief(JSON.stringify(value)))]);
  return [h("dl", { class: "plain" }, rows), prompt(say.board.useList)];
}
