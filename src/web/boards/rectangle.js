// Euclid's game as a rectangle whose sides are the heaps. Taking a multiple cuts off that many squares.

import { translated } from "../lang/index.js";
import { h, svg, times } from "../lib/dom.js";
import { brief, letter } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { typedPair } from "./heaps.js";
import { fitted, prompt, sketch, spot, tag } from "./parts.js";

/** @import { Int } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const MOST_SQUARES = 24;
const LEAST_SQUARE = 28;
const SKETCH_LENGTH = 300;

const words = translated({
  en: { tapSquare: "The heaps are the sides. Pick a square to cut it off, with all to its right." },
  zh: { tapSquare: "两堆就是长方形的两条边。点一个正方形，把它连同右边的全部切掉。" },
});

/** @param {Scene} scene */
export function rectangleBoard(scene) {
  const { key, position } = scene;
  const sizes = position.heaps.map(Number);
  const long = sizes[1] > sizes[0] ? 1 : 0;
  const sides = [long, 1 - long].map((heap) => tag(letter(heap), brief(position.heaps[heap])));
  if (sizes.includes(0)) return h("div", { class: "shelf" }, long ? sides.reverse() : sides);
  const ratio = sizes[long] / sizes[1 - long];
  if (!(ratio <= MOST_SQUARES) || !scene.covers(0)) return typedPair(scene);

  // The server lists the takes in ascending order, so option n cuts off n + 1 squares.
  const options = scene.options.filter(({ move }) => move.takes[1 - long] === 0);
  const cuts = options.length > 0 ? options : scene.options;
  const squares = cuts.map((option, index) => {
    const attributes = {
      class: "slab",
      "data-key": key + index,
      "data-id": key + index,
      "data-takes": times(index + 1, (each) => key + each).join(" "),
      onclick: () => scene.play(option.move),
    };
    const take = String(option.move.takes.find(Boolean));
    const face = take.length * ratio <= 24 && h("span", {}, `−${take}`);
    return spot(attributes, moveText(option.move, position), [option], face);
  });
  const rest = ratio - cuts.length;
  const slabs = h(
    "div",
    { class: "slabs", "data-tab-group": true },
    rest > 0 && h("span", { class: "slab fixed", vars: { share: rest } }),
    squares.reverse(),
  );
  const board = h("div", { class: "rectangle", vars: { ratio } }, sides[0], slabs, sides[1]);
  return [fitted(board, ratio * LEAST_SQUARE), prompt(words().tapSquare)];
}

/**
 * Euclid's algorithm: each quotient is a run of equal squares, in its own colour.
 * @param {Int[]} heaps
 */
export function rectangleSketch(heaps) {
  const [a, b] = heaps.map(Number);
  const ratio = Math.max(a, b) / Math.min(a, b);
  if (!(ratio <= MOST_SQUARES)) return null;
  const high = SKETCH_LENGTH / ratio;
  const squares = [];
  let [x, y] = [0, 0];
  for (let run = 0; Math.min(SKETCH_LENGTH - x, high - y) > 2; run++) {
    const across = run % 2 === 0;
    const side = across ? high - y : SKETCH_LENGTH - x;
    // The margin allows for rounding.
    while ((across ? SKETCH_LENGTH - x : high - y) > side - 1e-6) {
      squares.push(svg("rect", { class: `tint${run % 6}`, x, y, width: side, height: side }));
      if (across) x += side;
      else y += side;
    }
  }
  return sketch(svg("svg", { class: "squared", viewBox: `0 0 ${SKETCH_LENGTH} ${high}` }, squares));
}
