// The values in rows as long as the period, so that a column holds one value all the way down.

import { say } from "../lang/index.js";
import { fill, h, times, uniqueId } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { grouped } from "../lib/notation.js";
import { pager, scroller } from "../lib/widgets.js";
import { cell } from "./cells.js";
import { MOST_COLUMNS } from "./marks.js";

/** @import { Marks } from "./marks.js" */
/** @import { Survey } from "./survey.js" */

const USUAL_COLUMNS = 20;
const MOST_CELLS = 3000;
const MOST_ROWS = 12;

/**
 * @param {string} label
 * @param {number} least
 * @param {number} most
 * @param {(value: number | undefined) => void} change Undefined for an empty box, or one that is refused.
 */
function numberBox(label, least, most, change) {
  const note = h("p", { id: uniqueId(), class: "doubt", role: "alert" });
  const input = h("input", {
    type: "number",
    min: least,
    max: most,
    inputmode: "numeric",
    "aria-describedby": note.id,
  });
  input.addEventListener("input", () => {
    const valid = input.checkValidity();
    input.setAttribute("aria-invalid", String(!valid));
    note.textContent = valid ? "" : say.explore.between(grouped(least), grouped(most));
    change(valid && input.value ? input.valueAsNumber : undefined);
  });
  return { input, note, element: h("label", {}, label, input) };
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

/**
 * @param {Survey} survey
 * @param {Marks} marks
 */
export function createGrid(survey, marks) {
  const columnsBox = numberBox(say.explore.columns, 1, MOST_COLUMNS, (columns) =>
    show({ row_length: columns }),
  );
  const heapBox = numberBox(say.explore.goTo, survey.from, survey.to, (heap) =>
    show({ at: heap, page: heap ?? marks.now.page }),
  );
  heapBox.input.value = typeof marks.now.at === "number" ? String(marks.now.at) : "";
  const ahead = h("p", { class: "doubt", role: "status" });
  const table = scroller(say.explore.grid);
  const pages = h("div");
  const key = h("p", { class: "help" });

  /** @param {Marks["now"]} changed */
  function show(changed) {
    marks.change(changed);
    draw();
  }

  /** @param {number[]} [place] */
  function pick(place) {
    heapBox.input.value = String(place?.[0] ?? "");
    heapBox.input.dispatchEvent(new Event("input"));
  }

  /** A long row scrolls sideways. */
  function centreChosen() {
    const chosen = table.querySelector(".chosen")?.getBoundingClientRect();
    const { left, right } = table.getBoundingClientRect();
    if (chosen) table.scrollLeft += (chosen.left + chosen.right - left - right) / 2;
  }

  function draw() {
    const { row_length: chosenColumns, at, page = typeof at === "number" ? at : 0 } = marks.now;
    const wanted = Math.max(page, survey.from);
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
        times(columns, (column) => {
          const heap = start + column;
          return cell(survey, [heap], largest, { exception: isException(survey, heap), chosen: heap === at });
        }),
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

    const back = first > survey.from ? () => show({ page: Math.max(first - pageSize, survey.from) }) : null;
    const forward = end <= survey.reached ? () => show({ page: end }) : null;
    fill(
      pages,
      pager(say.explore.heapsShown(grouped(Math.max(first, survey.from)), grouped(end - 1)), back, forward),
    );
    key.textContent = table.querySelector(".exception") ? say.explore.exceptions : "";
    ahead.textContent = at > survey.reached ? say.explore.notReached(grouped(survey.reached)) : "";
    if (document.activeElement !== columnsBox.input && !columnsBox.note.textContent)
      columnsBox.input.value = String(columns);
    centreChosen();
  }

  const controls = h("div", { class: "grid-controls" }, columnsBox.element, heapBox.element, pages);
  return { element: h("div", {}, controls, columnsBox.note, heapBox.note, ahead, table, key), draw, pick };
}
