// The values of a two-number game, one cell a pair.

import { say } from "../lang/index.js";
import { gameWords } from "../lib/catalogue.js";
import { fill, h, times } from "../lib/dom.js";
import { grouped } from "../lib/notation.js";
import { scroller } from "../lib/widgets.js";
import { cell, entryText, shortText } from "./cells.js";
import { createChart } from "./chart.js";
import { css, gradient, inkOn, shade } from "./shades.js";
import { UNKNOWN } from "./survey.js";

/** @import { Frame } from "./chart.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Survey } from "./survey.js" */

// The palette's size, however large the values grow.
const SHADES = 256;
const MOST_SWATCHES = 8;
const CLOSE_UP = 7;
/** A close-up of this place shows the corner, and marks no pair. */
export const NOWHERE = [-1, -1];
// A losing pair whose cell is smaller than this is drawn again, at least as large as a spot and with a dark rim.
const LEAST_CELL = 8;
const SPOT = 3;
// Spots would hide the map if they covered more of it than this.
const MOST_SPOTTED = 0.04;

/**
 * One pixel a pair, stretched over the frame.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintCells({ context, width, height }, { values, rows, rowSize: side, largest }) {
  const steps = Math.max(1, Math.min(largest, SHADES));
  const palette = new Uint32Array(
    new Uint8Array(times(steps + 1, (step) => [...shade(step, steps), 255]).flat()).buffer,
  );
  const image = new ImageData(side, side);
  const pixels = new Uint32Array(image.data.buffer);
  for (let x = 0; x < rows; x++) {
    for (let y = 0; y < side; y++) {
      const value = values[x * side + y];
      if (value !== UNKNOWN)
        pixels[(side - 1 - y) * side + x] = palette[value && Math.ceil((value * steps) / largest)];
    }
  }
  const bitmap = h("canvas", { width: side, height: side });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = side > Math.round(width * devicePixelRatio);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
}

/**
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintSpots({ context, width }, { values, rows, rowSize: side }) {
  const step = width / side;
  const size = Math.max(SPOT, step);
  /** @type {Map<number, number[]>} One for each square of their size. */
  const spots = new Map();
  for (let at = 0; at < rows * side; at++) {
    if (values[at] !== 0) continue;
    const [x, y] = [(Math.floor(at / side) + 0.5) * step, width - ((at % side) + 0.5) * step];
    spots.set(Math.floor(x / size) * side + Math.floor(y / size), [x, y]);
    if (spots.size * size ** 2 > MOST_SPOTTED * width ** 2) return;
  }
  /** @type {(colour: string, wide: number) => void} */
  function paint(colour, wide) {
    context.fillStyle = colour;
    for (const [x, y] of spots.values()) context.fillRect(x - wide / 2, y - wide / 2, wide, wide);
  }
  paint("#000", size + 1.5);
  paint(css(shade(0, 1)), size);
}

/**
 * Numbers where they fit, else a dot in each losing pair.
 * @param {Frame} frame
 * @param {Survey} survey
 * @returns {boolean} Whether the numbers fit.
 */
function paintLabels({ context, width, height }, survey) {
  const { values, rows, rowSize: side, largest } = survey;
  const [wide, high] = [width / side, height / side];
  const numbered = wide >= 10 + 6.5 * String(largest).length;
  const dot = wide * 0.3;
  context.textAlign = "center";
  for (let at = 0; at < rows * side; at++) {
    const value = values[at];
    if (value !== 0 && !(numbered && value > 0)) continue;
    const [x, y] = [(Math.floor(at / side) + 0.5) * wide, height - ((at % side) + 0.5) * high];
    context.fillStyle = inkOn(shade(value, largest));
    if (numbered) context.fillText(shortText(survey, value), x, y + 1);
    else context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
  return numbered;
}

/** @param {Survey} survey */
export function legendItems({ largest: found, misere }) {
  const largest = misere ? 1 : found;
  /** @type {(value: number, text: string | number) => HTMLElement} */
  const swatch = (value, text) => h("span", {}, h("i", { vars: { fill: css(shade(value, largest)) } }), text);
  if (misere) return say.explore.outcomeKeys.map((text, value) => swatch(value, text));
  const scale = h("span", {}, 1, h("i", { class: "scale", vars: { fill: gradient } }), grouped(largest));
  return [
    swatch(0, say.explore.zero),
    ...(largest > MOST_SWATCHES ? [scale] : times(largest, (below) => swatch(below + 1, below + 1))),
  ];
}

/**
 * The pairs around a place, large enough to read.
 * @param {Survey} survey
 * @param {number[]} place
 * @param {string} [caption]
 * @param {number} [side]
 */
export function closeUp(
  survey,
  place,
  caption = say.explore.closeUp,
  side = Math.min(CLOSE_UP, survey.length),
) {
  const [xs, ys] = place.map((centre) => {
    const first = Math.max(survey.from, Math.min(centre - Math.floor(side / 2), survey.to + 1 - side));
    return times(side, (offset) => first + offset);
  });
  const rows = ys.reverse().map((y) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, y),
      xs.map((x) => cell(survey, [x, y], survey.largest, { chosen: x === place[0] && y === place[1] })),
    ),
  );
  const foot = h(
    "tr",
    {},
    h("td"),
    xs.map((x) => h("th", { scope: "col" }, x)),
  );
  return h(
    "table",
    { class: "values", vars: { columns: side } },
    h("caption", {}, caption),
    h("tbody", {}, rows),
    h("tfoot", {}, foot),
  );
}

/**
 * @param {Survey} survey
 * @param {Marks} marks
 */
export function createHeatMap(survey, marks) {
  const { from, to } = survey;
  const legend = h("p", { class: "legend" });
  const lens = scroller(say.explore.closeUp, "close-up");
  lens.hidden = true; // It takes room from the map, whose numbers may fit without it.
  let pointed = NOWHERE;
  const chart = createChart({
    className: "heat-map",
    label: say.explore.heatMapLabel(grouped(from), grouped(to)),
    first: [from, from],
    last: () => [to, to],
    crisp: true,
    chosen: Array.isArray(marks.now.at) ? marks.now.at : undefined,
    chose: (at) => marks.change({ at }),
    paint(frame) {
      paintCells(frame, survey);
      const isFine = frame.width / survey.rowSize < LEAST_CELL;
      if (isFine) paintSpots(frame, survey);
      lens.hidden = !isFine && paintLabels(frame, survey);
      fill(legend, legendItems(survey));
      fill(lens, closeUp(survey, pointed));
    },
    pointedAt(place) {
      pointed = place ?? NOWHERE;
      fill(lens, closeUp(survey, pointed));
      return entryText(survey, pointed);
    },
  });
  const axes = gameWords(survey.rules.game).axes ?? say.explore.axes;
  chart.element.append(legend, h("p", { class: "help" }, axes));
  return { ...chart, element: h("div", { class: "map" }, chart.element, lens) };
}
