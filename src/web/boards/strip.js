// Coins on a strip of squares: to slide, to set up by hand, and with the gaps between them marked.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { letter } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { track } from "./grid.js";
import { drawnIndexes, numberCard, prompt, sketch, spot, undrawnNote } from "./parts.js";

/** @import { Draft } from "../games/module.js" */
/** @import { Position } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_SQUARES = 60;

const words = translated({
  en: {
    coinOn: phrase((square) => `Coin on ${square}`),
    coin: phrase((name) => `Coin ${name}`),
    square: phrase((square) => `Square ${square}`),
    to: "Move to square",
    tapCoin: "Pick a coin, then the square it goes to.",
    tapSquare: "Now pick a marked square, or the coin to let go.",
    tapToPlace: "Pick a square to put a coin on it, or to take its coin off.",
  },
  zh: {
    coinOn: (square) => `第 ${square} 格的硬币`,
    coin: (name) => `硬币 ${name}`,
    square: (square) => `第 ${square} 格`,
    to: "移到第几格",
    tapCoin: "先点一枚硬币，再点它要去的格子。",
    tapSquare: "再点一个带标记的格子；点这枚硬币则取消。",
    tapToPlace: "点一个格子，放上或拿走一枚硬币。",
  },
});

/**
 * The squares with coins, or null if the strip is too long to draw.
 * @param {Position} position
 * @returns {number[] | null}
 */
function squaresOf({ coins }) {
  const squares = coins.map(Number);
  return squares.some((/** @type {number} */ square) => square >= MOST_SQUARES) ? null : squares;
}

/** @param {number[]} squares */
const lengthFor = (squares) => Math.max(...squares, 0) + 1;

const coin = () => h("span", { class: "coin head" });

/** @param {Scene} scene */
function typedCoins(scene) {
  const { coins } = scene.position;
  const cards = drawnIndexes(coins).map((index) =>
    numberCard(scene, {
      name: words().coin(letter(index)),
      size: coins[index],
      boxes: { to: words().to },
      move: (typed) => ({ coin: index, ...typed }),
    }),
  );
  return [h("div", { class: "shelf" }, cards), undrawnNote(coins)];
}

/** @param {Scene} scene */
export function stripBoard(scene) {
  const squares = squaresOf(scene.position);
  if (!squares || !scene.covers(0)) return typedCoins(scene);
  const [held] = scene.selection ?? [];
  const board = track("strip", lengthFor(squaresOf(scene.start) ?? squares), (square) => {
    const attributes = { class: "cell", "data-key": scene.key + square };
    const index = squares.indexOf(square);
    if (index < 0) {
      const option = scene.options.find(({ move }) => move.coin === held && move.to === square);
      if (!option) return h("span", { class: "cell" });
      const ending = { ...attributes, class: "cell end", onclick: () => scene.play(option.move) };
      return spot(ending, moveText(option.move, scene.position), [option]);
    }
    const options = scene.options.filter(({ move }) => move.coin === index);
    const label = words().coinOn(square);
    if (options.length === 0)
      return h("span", { class: "cell stuck", role: "img", "aria-label": label }, coin());
    const onclick = () => scene.select(index === held ? undefined : [index]);
    const hinted = held === undefined ? options : [];
    return spot({ ...attributes, "aria-pressed": index === held, onclick }, label, hinted, coin());
  });
  return [board, prompt(held === undefined ? words().tapCoin : words().tapSquare)];
}

/**
 * @param {Position} position
 * @param {(square: number) => string | false} tint Of a free square.
 */
export function stripSketch(position, tint) {
  const squares = squaresOf(position);
  if (!squares) return null;
  const cell = (/** @type {number} */ square) =>
    squares.includes(square)
      ? h("span", { class: "cell" }, coin())
      : h("span", { class: ["cell", tint(square)] });
  return sketch(track("strip", lengthFor(squares), cell));
}

/** @param {Draft} draft */
export function stripEditor({ position, change }) {
  const squares = squaresOf(position);
  if (!squares) return prompt(say.board.tooLargeToEdit);
  const board = track("strip", Math.min(Math.max(lengthFor(squares) + 2, 14), MOST_SQUARES), (square) => {
    const taken = squares.includes(square);
    const after = taken
      ? squares.filter((each) => each !== square)
      : [...squares, square].sort((a, b) => a - b);
    const attributes = { class: "cell", "data-key": square, "aria-pressed": taken };
    return spot(
      { ...attributes, onclick: () => change({ coins: after }) },
      words().square(square),
      [],
      taken && coin(),
    );
  });
  return [board, prompt(words().tapToPlace)];
}
