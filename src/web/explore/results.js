// What a survey has found so far.

import { say } from "../lang/index.js";
import { pause } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { grouped } from "../lib/notation.js";
import { card, failureNote, finding } from "../lib/widgets.js";
import { caption, ruleTexts } from "./caption.js";
import { csvFile } from "./csv.js";
import { createGrid } from "./grid.js";
import { createHeatMap, legendItems } from "./heat-map.js";
import { createPlot } from "./plot.js";
import { countCard, guessCard } from "./questions.js";
import { createTheorem } from "./theorem.js";

/** @import { Period } from "../lib/types.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Survey } from "./survey.js" */

const MOST_NAMED = 60;
// The table has the server to itself for this long, and most are done by then.
const HEAD_START_MS = 2000;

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
  const more = [status === "apparent" && words.unproved(grouped(checkedTo)), !complete && words.cutShort];
  return finding(status, title, [detail, ...more].filter(Boolean).join(" "), "period");
}

/**
 * Names the rule, and the range that the file really holds.
 * @param {Survey} survey
 */
function fileName(survey) {
  const { rules, misere, from, reached, to, axes } = survey;
  const typed = ruleTexts(rules).map(({ text }) => text);
  const rule = typed
    .join(" ")
    .replace(/[^\p{L}\p{N}.^+]+/gu, "-")
    .slice(0, MOST_NAMED)
    .replace(/^-|-$/g, "");
  const range = `${from}-${reached}${axes === 2 ? `x${from}-${to}` : ""}`;
  return `${[misere ? "misere" : "grundy", rules.game, rule, range].filter(Boolean).join("_")}.csv`;
}

/** @param {Survey} survey */
function csvButton(survey) {
  const label = h("span");
  function download() {
    const href = URL.createObjectURL(csvFile(survey));
    h("a", { href, download: fileName(survey) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return {
    element: h(
      "div",
      { class: "download" },
      button({ class: "quiet", onclick: download }, icon("download"), label),
    ),
    draw() {
      const { from, reached, to } = survey;
      label.textContent =
        reached < to ? say.explore.partialCsv(grouped(from), grouped(reached)) : say.explore.csv;
    },
  };
}

/**
 * @param {Survey} survey
 * @param {Marks} marks
 */
export function createResults(survey, marks) {
  const open = new AbortController();
  const grid = survey.axes === 1 ? createGrid(survey, marks) : null;
  // A plot of wins and losses would be two lines of dots.
  const chart = !grid ? createHeatMap(survey, marks) : survey.misere ? null : createPlot(survey);
  const csv = csvButton(survey);
  const period = h("div", { role: "status" });
  const tally = h("p", { class: "tally" });
  const questions = h("div", { class: "questions" });
  const title = survey.misere ? say.explore.outcomes : say.explore.values;
  const range = say.explore.range(survey.axes, grouped(survey.from), grouped(survey.to));
  const picture = chart?.element ?? h("p", { class: "legend" }, legendItems(survey));
  const element = h(
    "div",
    { class: "column" },
    card(title, "figure", csv.element, caption(survey.rules, range), period, picture, tally),
    grid && card(say.explore.grid, "grid", grid.element),
    questions,
  );

  const theorem = createTheorem(
    survey.rules,
    {
      holds: (piece) => piece.every((each) => Number(each) >= survey.from && Number(each) <= survey.to),
      point: (piece) => (grid ?? chart)?.pick(piece?.map(Number)),
      reveal: () => element.querySelector(grid ? ".chosen" : ".marker")?.scrollIntoView({ block: "center" }),
    },
    marks,
    open.signal,
  );
  pause(HEAD_START_MS, open.signal).then(() => open.signal.aborted || theorem?.begin());

  async function askFurther() {
    if (survey.offers("count")) questions.append(countCard(survey, marks, open.signal));
    if (!survey.offers("guess") || survey.period?.status === "proved") return;
    // With no proof the guess stands in for one. Otherwise it is about the values, where the proof is about who wins.
    const place = theorem && !(await theorem.begin()) ? theorem.fallback : questions;
    try {
      place.prepend(await guessCard(survey, marks, open.signal));
    } catch (error) {
      const failure = failureOf(error);
      if (failure) place.prepend(card(say.explore.guess.title, "guess", failureNote(failure)));
    }
  }

  function draw() {
    fill(period, survey.period && periodNote(survey.period));
    tally.textContent = say.explore.losing(grouped(survey.losing), grouped(survey.rows * survey.rowSize));
    for (const part of [csv, chart, grid]) part?.draw();
    if (!survey.running) theorem?.begin();
    if (!survey.running && survey.rows === survey.length) askFurther();
  }

  function close() {
    open.abort();
    chart?.close();
  }
  return { element, aside: theorem?.element, draw, close };
}
