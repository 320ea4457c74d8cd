// The values of a two-number game, one cell a pair.

import { say } from "../lang/index.js";
import { gameWords } from "../lib/catalogue.js";
import { fill, h, times } from "../lib/dom.js";
import { grouped } from "../lib/notation.js";
import { createChart } from "./chart.js";
import { valueText } from "./plot.js";
import { css, gradient, inkOn, shade, ZERO } from "./shades.js";
import { UNKNOWN } from "./survey.js";

/** @import { Frame } from "./chart.js" */
/** @import { Survey } from "./survey.js" */

// The palette's size, however large the values grow.
const SHADES = 256;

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
        pixels[(side - 1 - y) * side + x] = palette[value && Math.ceil((value / largest) * steps)];
    }
  }
  const bitmap = h("canvas", { width: side, height: side });
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = side > width * devicePixelRatio;
  context.drawImage(bitmap, 0, 0, width, height);
}

/**
 * Numbers where they fit, else a dot on each losing pair.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintLabels({ context, width, height }, { values, rows, rowSize: side, largest }) {
  const [wide, high] = [width / side, height / side];
  const numbered = wide >= 6 + 6.5 * String(largest).length;
  context.textAlign = "center";
  for (let at = 0; at < rows * side; at++) {
    const value = values[at];
    if (value !== 0 && !(numbered && value > 0)) continue;
    const [x, y] = [(Math.floor(at / side) + 0.5) * wide, height - ((at % side) + 0.5) * high];
    context.fillStyle = inkOn(shade(value, largest));
    if (numbered) context.fillText(String(value), x, y + 1);
    else if (wide >= 1 || values[at + 1] !== 0) {
      const size = Math.max(2, wide * 0.4);
      context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
}

/** @param {Survey} survey */
export function createHeatMap(survey) {
  const legend = h("p", { class: "legend", vars: { zero: css(ZERO), gradient } });
  const chart = createChart({
    className: "heat-map",
    label: say.explore.heatMapLabel(grouped(survey.to)),
    last: () => [survey.to, survey.to],
    paint(frame) {
      paintCells(frame, survey);
      paintLabels(frame, survey);
      const scale = [h("span", {}, 1), h("i", { class: "scale" }), h("span", {}, grouped(survey.largest))];
      fill(legend, [h("i", { class: "zero" }), h("span", {}, say.explore.zero), survey.largest > 1 && scale]);
    },
    describe: (x, y) =>
      x < survey.rows ? `G(${x}, ${y}) = ${valueText(survey.values[x * survey.rowSize + y])}` : "",
  });
  const axes = gameWords(survey.rules.game).axes ?? say.explore.axes;
  chart.element.append(legend, h("p", { class: "help" }, axes));
  return chart;
}
