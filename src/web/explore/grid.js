// The values in rows as long as the period, so that a column holds one value all the way down.

import { say } from "../lang/index.js";
import { fill, h, times } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { grouped } from "../lib/notation.js";
import { pager } from "../lib/widgets.js";
import { cell } from "./cells.js";

/** @import { Survey } from "./survey.js" */

const MOST_COLUMNS = 1000;
const USUAL_COLUMNS = 20;
const MOST_CELLS = 3000;
const MOST_ROWS = 12;

/**
 * @param {string} label
 * @param {number} least
 * @param {number} most
 * @param {(value: number) => void} change
 */
function numberBox(label, least, most, change) {
  const input = h("input", { type: "number", min: least, max: most, inputmode: "numeric" });
  input.addEventListener("input", () => input.value && input.checkValidity() && change(input.valueAsNumber));
  return { input, element: h("label", {}, label, input) };
}

/**
 * Whether a heap before the period starts differs from the periodic value of its column.
 * @param {Survey} survey
 * @param {number} heap
 */
function isException(survey, heap) {
  const { period: found } = survey;
  if (!found || found.status === "not_found" || heap >= Number(found.preperiod)) return false;
  const laps = Math.ceil((Number(found.preperiod) - heap) / Number(found.period));
  const twin = survey.valueAt(heap + laps * Number(found.period));
  return twin !== undefined && twin !== Number(survey.valueAt(heap)) + laps * Number(found.saltus);
}

/** @param {Survey} survey */
export function createGrid(survey) {
  /** @type {number | undefined} */
  let chosenColumns;
  let wanted = survey.from;
  const columnsBox = numberBox(say.explore.columns, 1, MOST_COLUMNS, (columns) => {
    chosenColumns = columns;
    draw();
  });
  const heapBox = numberBox(say.explore.goTo, survey.from, survey.to, showHeap);
  const table = h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say.explore.grid });
  const pages = h("div");
  const key = h("p", { class: "help" });

  /** @param {number} heap */
  function showHeap(heap) {
    wanted = heap;
    draw();
  }

  function draw() {
    const periodic =
      survey.period && survey.period.status !== "not_found" && countable(survey.period.period, MOST_COLUMNS);
    const columns = chosenColumns ?? (periodic || USUAL_COLUMNS);
    const pageSize = columns * Math.min(MOST_ROWS, Math.floor(MOST_CELLS / columns));
    const first = Math.floor(Math.min(wanted, survey.reached) / columns) * columns;
    const end = Math.min(first + pageSize, survey.reached + 1);
    const largest = Math.max(...survey.values.subarray(Math.max(first - survey.from, 0), end - survey.from));
    const rows = times(Math.ceil((end - first) / columns), (row) => {
      const start = first + row * columns;
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, start),
        times(columns, (column) =>
          cell(survey, [start + column], largest, isException(survey, start + column)),
        ),
      );
    });
    const head = h(
      "tr",
      {},
      h("td"),
      times(columns, (column) => h("th", { scope: "col" }, `+${column}`)),
    );
    fill(
      table,
      h("table", { class: "values", vars: { columns } }, h("thead", {}, head), h("tbody", {}, rows)),
    );

    const back = first > survey.from ? () => showHeap(Math.max(first - pageSize, survey.from)) : null;
    const forward = end <= survey.reached ? () => showHeap(end) : null;
    fill(
      pages,
      pager(say.explore.heapsShown(grouped(Math.max(first, survey.from)), grouped(end - 1)), back, forward),
    );
    key.textContent = table.querySelector(".exception") ? say.explore.exceptions : "";
    if (chosenColumns === undefined) columnsBox.input.value = String(columns);
  }

  const controls = h("div", { class: "grid-controls" }, columnsBox.element, heapBox.element, pages);
  return { element: h("div", {}, controls, table, key), draw };
}
