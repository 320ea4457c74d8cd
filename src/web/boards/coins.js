// Coins to turn over, in a row or a grid: to play, to set up by hand, and with their values on.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { few, pieceText } from "../lib/notation.js";
import { grid, track } from "./grid.js";
import { numberCard, prompt, sketch, spot } from "./parts.js";
import { severalTaps } from "./taps.js";
import { keyword } from "./written.js";

/** @import { Draft } from "../games/module.js" */
/** @import { Fields, Int, Move, Position } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

/** @typedef {Int | Int[]} Coin */

const MOST_IN_ROW = 64;
const MOST_IN_GRID = 16;

const words = translated({
  en: {
    heads: "Heads",
    faces: { head: "H", tail: "T" },
    coin: phrase((coin, isHead) => `Coin ${coin}, ${isHead ? "heads" : "tails"}`),
    turns: "Coins to turn over",
    tapCoin: "Pick the coins to turn over. The highest must show heads.",
    tapMore: "Pick more coins, or make the move:",
    tapToTurn: "Pick a coin to turn it over.",
  },
  zh: {
    heads: "正面朝上的硬币",
    faces: { head: "正", tail: "反" },
    coin: (coin, isHead) => `硬币 ${coin}，${isHead ? "正面" : "反面"}`,
    turns: "要翻转的硬币",
    tapCoin: "点选要翻转的硬币，其中编号最大的必须是正面。",
    tapMore: "继续点选硬币，或者走这一步：",
    tapToTurn: "点一枚硬币，把它翻过来。",
  },
});

/** @param {Fields} rules */
export const isGrid = ({ turn }) => Array.isArray(turn) || keyword(turn) === "corners";

/**
 * @param {Position} position
 * @returns {Coin[]}
 */
const headsOf = ({ heads }) =>
  typeof heads === "string"
    ? [...keyword(heads)].flatMap((face, coin) => (face === "h" ? [coin] : []))
    : heads;

/**
 * Coins in the order of the API: by x, then by y.
 * @param {Coin} coin
 */
const numbered = (coin) =>
  [coin].flat().reduce((/** @type {number} */ sum, at) => sum * MOST_IN_ROW + Number(at), 0);

/** @type {(position: Position, numbers: number[]) => Coin[]} In ascending order. */
const coinsOf = (position, numbers) =>
  [...numbers]
    .sort((a, b) => a - b)
    .map((number) => (isGrid(position) ? [Math.floor(number / MOST_IN_ROW), number % MOST_IN_ROW] : number));

/**
 * How many coins to draw along each axis so that every head is among them. Null if that is too many.
 * @param {Position} position
 * @param {number} [least]
 * @param {number} [spare]
 */
function extentOf(position, least = 1, spare = 0) {
  const [axes, most] = isGrid(position) ? [[0, 1], MOST_IN_GRID] : [[0], MOST_IN_ROW];
  const extent = axes.map((axis) =>
    headsOf(position).reduce(
      (/** @type {number} */ size, coin) => Math.max(size, Number([coin].flat()[axis]) + 1),
      0,
    ),
  );
  return Math.max(...extent) > most
    ? null
    : extent.map((size) => Math.min(Math.max(size + spare, least), most));
}

/**
 * @param {Position} position
 * @param {number[]} extent
 * @param {(coin: { number: number, isHead: boolean, label: string, face: string, look: string }) => HTMLElement} draw
 */
function laidOut(position, [columns, rows], draw) {
  const heads = new Set(headsOf(position).map(numbered));
  /** @param {Coin} coin */
  function cell(coin) {
    const isHead = heads.has(numbered(coin));
    const side = isHead ? "head" : "tail";
    const label = words().coin(pieceText(coin), isHead);
    return draw({ number: numbered(coin), isHead, label, face: words().faces[side], look: `coin ${side}` });
  }
  if (rows === undefined) return track("coin-row", columns, cell);
  return grid({ className: "coin-grid", columns, rows, axes: ["x", "y"], cell: (y, x) => cell([x, y]) });
}

/** @param {Scene} scene */
export function coinsBoard(scene) {
  const { position, last } = scene;
  const extent = extentOf(scene.start) ?? extentOf(position);
  if (!extent) {
    return numberCard(scene, {
      name: words().heads,
      size: few(headsOf(position), pieceText).join(", "),
      boxes: { turns: words().turns },
      move: (typed) => typed,
    });
  }
  const taps = severalTaps(scene, {
    partsOf: (/** @type {Move} */ { turns }) => turns.map(numbered),
    moveOf: (parts) => ({ turns: coinsOf(position, parts) }),
  });
  const turned = new Set(last?.turns.map(numbered));
  const board = laidOut(position, extent, ({ number, label, face, look }) => {
    const tap = taps.at(number);
    const classes = [look, turned.has(number) && "turned", !tap && scene.selection && "idle"];
    if (!tap) return h("span", { class: classes, role: "img", "aria-label": label }, face);
    const attributes = { "data-key": scene.key + number, "aria-pressed": tap.pressed, onclick: tap.act };
    return spot({ ...attributes, class: classes, "data-face": face }, label, tap.pressed ? [] : tap.options);
  });
  return [board, scene.selection ? taps.endings(words().tapMore) : prompt(words().tapCoin)];
}

/**
 * @param {Position} position
 * @param {Fields[]} valued Heads with their values.
 */
export function coinsSketch(position, valued) {
  const extent = extentOf(position);
  const values = new Map(valued.map(({ head, value }) => [numbered(head), value]));
  return (
    extent &&
    sketch(laidOut(position, extent, ({ number, look }) => h("span", { class: look }, values.get(number))))
  );
}

/** @param {Draft} draft */
export function coinsEditor({ position, change }) {
  const extent = isGrid(position) ? extentOf(position, 6, 1) : extentOf(position, 12, 2);
  if (!extent) return prompt(say.board.tooLargeToEdit);
  const heads = headsOf(position).map(numbered);
  const board = laidOut(position, extent, ({ number, isHead, label, face, look }) => {
    const after = isHead ? heads.filter((each) => each !== number) : [...heads, number];
    const onclick = () => change({ heads: coinsOf(position, after) });
    return spot({ class: look, "data-key": number, "data-face": face, onclick }, label, []);
  });
  return [board, prompt(words().tapToTurn)];
}
