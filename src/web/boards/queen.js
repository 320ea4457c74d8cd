// Wythoff's game as a queen that moves left, down or diagonally toward the corner.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, svg } from "../lib/dom.js";
import { letter } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { grid } from "./grid.js";
import { typedPair } from "./heaps.js";
import { prompt, spot } from "./parts.js";

/** @import { Int } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_SQUARES = 26;

const words = translated({
  en: {
    queenAt: phrase((x, y) => `Queen at (${x}, ${y})`),
    queenTo: phrase((move, x, y) => `${move}, to (${x}, ${y})`),
    tapSquare: "Pick a marked square to move the queen there.",
  },
  zh: {
    queenAt: (x, y) => `皇后位于 (${x}, ${y})`,
    queenTo: (move, x, y) => `${move}，走到 (${x}, ${y})`,
    tapSquare: "点一个带标记的格子，把皇后移过去。",
  },
});

const queen = () =>
  svg(
    "svg",
    { class: "queen", viewBox: "0 0 40 40", "aria-hidden": true },
    svg("path", { d: "M10 29L6 13l8 7 6-11 6 11 8-7-4 16zM10 31.5h20v4H10z" }),
    [
      [6, 11],
      [20, 6.5],
      [34, 11],
    ].map(([cx, cy]) => svg("circle", { cx, cy, r: 2.6 })),
  );

/** @param {Scene} scene */
export function queenBoard(scene) {
  const span = (/** @type {Int[]} */ heaps) => Math.max(...heaps.map(Number), 4) + 1;
  if (span(scene.position.heaps) > MOST_SQUARES || !scene.covers(0)) return typedPair(scene);
  const side = Math.min(span(scene.start.heaps), MOST_SQUARES);
  const [queenX, queenY] = scene.position.heaps.map(Number);
  const [backX, backY] = scene.last?.takes ?? [];

  /** @type {(x: number, y: number) => HTMLElement} */
  function square(x, y) {
    const left = x - queenX === backX && y - queenY === backY;
    const shade = ["square", (x + y) % 2 === 0 && "dark", left && "left", x + y === 0 && "corner"];
    if (x === queenX && y === queenY)
      return h(
        "span",
        { class: shade, "data-centre": true, role: "img", "aria-label": words().queenAt(x, y) },
        queen(),
      );
    const option = scene.options.find(
      ({ move }) => move.takes[0] === queenX - x && move.takes[1] === queenY - y,
    );
    if (!option) return h("span", { class: shade });
    const attributes = {
      class: shade,
      "data-key": `${scene.key}${x},${y}`,
      onclick: () => scene.play(option.move),
    };
    return spot(attributes, words().queenTo(moveText(option.move, scene.position), x, y), [option]);
  }

  const board = grid({
    className: "chessboard",
    columns: side,
    rows: side,
    axes: [letter(0), letter(1)],
    cell: (y, x) => square(x, y),
  });
  return [board, prompt(words().tapSquare)];
}
