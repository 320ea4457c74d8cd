// Which board draws which game. A board knows no rules: it makes a button of each move the server lists.

import { say } from "../lang/index.js";
import { gameWords } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { graphBoard } from "./graph.js";
import { fibonacciBoard, heapsBoard, splitBoard, subtractionBoard } from "./heaps.js";
import { drawnIndexes, prompt } from "./parts.js";
import { piecesBoard } from "./pieces.js";
import { pinsBoard } from "./pins.js";
import { queenBoard } from "./queen.js";
import { staircaseBoard } from "./staircase.js";

/** @import { Child } from "../lib/dom.js" */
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

/** @type {Record<string, { draw: (scene: Scene) => Child, components?: string }>} */
const boards = {
  nim: { draw: heapsBoard, components: "heaps" },
  subtraction: { draw: subtractionBoard, components: "heaps" },
  split: { draw: splitBoard, components: "heaps" },
  "fibonacci-nim": { draw: fibonacciBoard },
  staircase: { draw: staircaseBoard },
  wythoff: { draw: queenBoard },
  octal: { draw: pinsBoard, components: "heaps" },
  graph: { draw: graphBoard, components: "tokens" },
  custom: { draw: piecesBoard, components: "pieces" },
  sum: { draw: sumBoard, components: "parts" },
};

/** @param {string} game */
export const hasBoard = (game) => Object.hasOwn(boards, game);

/** @param {Scene} scene */
export const drawBoard = (scene) =>
  (hasBoard(scene.position.game) ? boards[scene.position.game].draw : plainBoard)(scene);

/**
 * The components that the position's board shows one by one.
 * @param {Position} position
 */
export function drawnComponents(position) {
  const field = boards[position.game]?.components;
  return field ? drawnIndexes(position[field]) : [];
}

/** @param {Scene} scene */
function plainBoard({ position }) {
  const rows = Object.entries(position)
    .filter(([name]) => name !== "game" && name !== "misere")
    .map(([name, value]) => [h("dt", {}, name), h("dd", {}, JSON.stringify(value))]);
  return [h("dl", { class: "plain" }, rows), prompt(say.board.useList)];
}

/**
 * @param {Scene} scene
 * @param {number} part
 * @returns {Scene}
 */
const partScene = (scene, part) => ({
  ...scene,
  ...scene.scope(`part${part}.`),
  position: scene.position.parts[part],
  start: scene.start.parts[part],
  last: scene.last?.part === part ? scene.last.move : null,
  options: scene.options
    .filter(({ move }) => move.part === part)
    .map((option) => ({ ...option, move: option.move.move })),
  covers: () => scene.covers(part),
  play: (move) => scene.play({ part, move }),
  submit: (move) => scene.submit({ part, move }),
});

/**
 * @param {Scene} scene
 * @returns {Child}
 */
function sumBoard(scene) {
  const { parts } = scene.position;
  const panels = drawnIndexes(parts).map((part) => {
    const title = `${say.board.part(part + 1)} · ${gameWords(parts[part].game).title}`;
    const caption = h("p", { class: "part-title", "aria-hidden": true }, title);
    return h(
      "div",
      { class: "part", role: "group", "aria-label": title },
      caption,
      drawBoard(partScene(scene, part)),
    );
  });
  const hidden = parts.length - panels.length;
  return [
    h("div", { class: "sum" }, panels),
    prompt(hidden > 0 ? say.board.notDrawn(hidden) : say.board.tapPart),
  ];
}
