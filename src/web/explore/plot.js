// Grundy values against heap size.

import { say } from "../lang/index.js";
import { grouped } from "../lib/notation.js";
import { entryText } from "./cells.js";
import { createChart } from "./chart.js";
import { UNKNOWN } from "./survey.js";

/** @import { Frame } from "./chart.js" */
/** @import { Survey } from "./survey.js" */

/**
 * Shades the first whole period.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintPeriod({ context, width, height, colour }, { period, from, length }) {
  if (!period || period.status === "not_found") return;
  const left = (Math.max(Number(period.preperiod) - from, 0) / length) * width;
  context.fillStyle = colour("highlight");
  context.globalCompositeOperation = "destination-over";
  context.fillRect(left, 0, Math.min((Number(period.period) / length) * width, width - left), height);
  context.globalCompositeOperation = "source-over";
}

/**
 * Draws each small cell of the picture once at most, so a million values cost one pass and few dots.
 * @param {Frame} frame
 * @param {Survey} survey
 */
function paintValues({ context, width, height, colour }, { values, rows, length, largest }) {
  const radius = Math.max(
    length <= 1000 ? 1.75 : 1,
    Math.min(5, (1.1 * width) / length, height / (largest + 1) / 2),
  );
  const grain = 1.5;
  const columnOf = new Int32Array(Math.ceil(height / grain) + 1).fill(-1);
  context.fillStyle = colour("accent");
  for (let index = 0; index < rows; index++) {
    if (values[index] === UNKNOWN) continue;
    const x = ((index + 0.5) / length) * width;
    const y = height - ((values[index] + 0.5) / (largest + 1)) * height;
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
    label: say.explore.plotLabel(grouped(survey.from), grouped(survey.to)),
    first: [survey.from, 0],
    last: () => [survey.to, survey.largest],
    paint(frame) {
      paintPeriod(frame, survey);
      paintValues(frame, survey);
    },
    pointedAt: (place) => (place ? entryText(survey, [place[0]]) : ""),
  });
