// Grundy values against heap size.

import { say } from "../lang/index.js";
import { grouped } from "../lib/notation.js";
import { createChart } from "./chart.js";
import { UNKNOWN } from "./survey.js";

/** @import { Frame } from "./chart.js" */
/** @import { Survey } from "./survey.js" */

/**
 * Shades the first whole period.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintPeriod({ context, width, height, colour }, { period, to }) {
  if (!period || period.status === "not_found") return;
  const left = (Number(period.preperiod) / (to + 1)) * width;
  context.fillStyle = colour("highlight");
  context.globalCompositeOperation = "destination-over";
  context.fillRect(left, 0, Math.min((Number(period.period) / (to + 1)) * width, width - left), height);
  context.globalCompositeOperation = "source-over";
}

/**
 * Draws each small cell of the picture once at most, so a million values cost one pass and few dots.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintValues({ context, width, height, colour }, { values, rows, to, largest }) {
  const radius = Math.max(
    to < 1000 ? 1.75 : 1,
    Math.min(5, (1.1 * width) / (to + 1), height / (largest + 1) / 2),
  );
  const grain = 1.5;
  const columnOf = new Int32Array(Math.ceil(height / grain) + 1).fill(-1);
  context.fillStyle = colour("accent");
  for (let heap = 0; heap < rows; heap++) {
    if (values[heap] === UNKNOWN) continue;
    const x = ((heap + 0.5) / (to + 1)) * width;
    const y = height - ((values[heap] + 0.5) / (largest + 1)) * height;
    const [column, row] = [Math.floor(x / grain), Math.floor(y / grain)];
    if (columnOf[row] === column) continue;
    columnOf[row] = column;
    if (radius < 1.5) context.fillRect(x - 1, y - 1, 2, 2);
    else {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** @param {Survey} survey */
export const createPlot = (survey) =>
  createChart({
    className: "plot",
    label: say.explore.plotLabel(grouped(survey.to)),
    last: () => [survey.to, survey.largest],
    paint(frame) {
      paintPeriod(frame, survey);
      paintValues(frame, survey);
    },
    describe: (heap) => (heap < survey.rows ? `G(${heap}) = ${valueText(survey.values[heap])}` : ""),
  });

/** @param {number} value */
export const valueText = (value) => (value === UNKNOWN ? "?" : String(value));
