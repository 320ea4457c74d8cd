// What a survey has found so far.

import { say } from "../lang/index.js";
import { Latest, postForCsv } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { grouped } from "../lib/notation.js";
import { card, failureNote } from "../lib/widgets.js";
import { createGrid } from "./grid.js";
import { createHeatMap } from "./heat-map.js";
import { createPlot } from "./plot.js";

/** @import { Period } from "../lib/types.js" */
/** @import { Survey } from "./survey.js" */

/** @param {Period} found */
function periodNote({ status, period, preperiod, saltus, checked_to: checkedTo, complete }) {
  const words = say.explore.periods;
  const [title, detail] =
    status === "not_found"
      ? [words.none, words.noneDetail(grouped(checkedTo))]
      : [
          words[status](grouped(period)),
          words.law(grouped(period), grouped(preperiod), saltus ? ` + ${saltus}` : ""),
        ];
  return h(
    "div",
    { class: ["period", status] },
    icon({ proved: "win", apparent: "unsure", not_found: "lose" }[status]),
    h(
      "p",
      {},
      h("strong", {}, title),
      " ",
      detail,
      status === "apparent" && [" ", words.unproved(grouped(checkedTo))],
      !complete && [" ", words.cutShort],
    ),
  );
}

/** @param {Survey} survey */
function csvButton(survey) {
  const downloading = new Latest();
  const alert = h("div", { role: "alert" });
  async function download() {
    fill(alert, null);
    try {
      const csv = await postForCsv("table", survey.request(0, survey.rows - 1), downloading.begin());
      const href = URL.createObjectURL(csv);
      h("a", { href, download: `grundy-${survey.rules.game}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(alert, failureNote(failure, download));
    }
  }
  return h(
    "div",
    { class: "download" },
    button({ class: "quiet", onclick: download }, icon("download"), say.explore.csv),
    alert,
  );
}

/** @param {Survey} survey */
export function createResults(survey) {
  const grid = survey.axes === 1 ? createGrid(survey) : null;
  const chart = grid ? createPlot(survey) : createHeatMap(survey);
  const period = h("div", { role: "status" });
  const element = h(
    "div",
    { class: "column" },
    card(say.explore.values, "figure", csvButton(survey), period, chart.element),
    grid && card(say.explore.grid, "grid", grid.element),
  );

  function draw() {
    fill(period, survey.period && periodNote(survey.period));
    chart.draw();
    grid?.draw();
  }
  return { element, draw, close: chart.close };
}
