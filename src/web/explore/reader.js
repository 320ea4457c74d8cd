// An automaton at work: the reader types a piece, and watches its digits go through.

import { numbers } from "../input/codecs.js";
import { createField } from "../input/field.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { Latest, pause } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { Failure } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { brief, pieceText } from "../lib/notation.js";
import { mark, scroller } from "../lib/widgets.js";
import { runOf } from "./automaton.js";
import { createDiagram } from "./diagram.js";
import { proofWords } from "./proof-words.js";

/** @import { Automaton, Int } from "../lib/types.js" */
/** @import { Run } from "./automaton.js" */
/** @import { Marks } from "./marks.js" */

const MOST_DIGITS = 100;
const STEP_MS = 600;
const WHOLE_RUN_MS = 5000;

/**
 * A column for the start, and one for each place.
 * @param {string[]} tracks
 * @param {Run} run
 */
function tapeOf(tracks, { places, columns, states }) {
  const words = proofWords().reader;
  /** @type {(name: string, cells: (string | number)[], className?: string) => HTMLElement} */
  const row = (name, cells, className) =>
    h(
      "tr",
      { class: className },
      h("th", { scope: "row" }, name),
      cells.map((text) => h("td", {}, text)),
    );
  const reached = columns.map((_, step) => states[step + 1] ?? (step + 1 === states.length ? "×" : ""));
  return h(
    "table",
    { class: "tape" },
    h(
      "tbody",
      {},
      places[0] < 10_000n && row(words.place, ["", ...places.map(String)], "places"),
      tracks.map((name, track) => row(name, ["", ...columns.map((digits) => digits[track])])),
      row(words.state, [0, ...reached], "states"),
    ),
  );
}

/**
 * @param {Automaton} automaton It accepts the losing pieces.
 * @param {Marks} marks
 * @param {AbortSignal} closed
 */
export function createReader(automaton, marks, closed) {
  const words = proofWords().reader;
  const { tracks, numeration, states } = automaton;
  const diagram = createDiagram(automaton, words.diagram(states));
  const tape = scroller(words.digits);
  const steps = h("div", { class: "pager" });
  const outcome = h("div", { role: "status" });
  const shown = h("div", { class: "run", hidden: true }, tape, steps, outcome);
  const playing = new Latest();

  /** @type {(run: Run, step: number) => void} */
  function show(run, step) {
    const [before, state] = [run.states[step - 1], run.states[step]];
    diagram?.light(state ?? before, state === undefined ? undefined : before);
    for (const row of tape.querySelectorAll("tr"))
      row
        .querySelectorAll("td")
        .forEach((cell, at) => (cell.className = at === step ? "now" : at > step ? "ahead" : ""));
    const now = tape.querySelector(".now")?.getBoundingClientRect();
    const { left, right } = tape.getBoundingClientRect();
    if (now) tape.scrollLeft += (now.left + now.right - left - right) / 2;
    /** @type {(way: "back" | "forward", to: number) => HTMLElement} */
    function stepper(way, to) {
      const isOpen = to >= 0 && to <= run.lastStep;
      function onclick() {
        playing.cancel();
        if (isOpen) show(run, to);
      }
      return button(
        { onclick, "data-key": `digit.${way}`, "aria-label": words[way], "aria-disabled": !isOpen },
        icon(way),
      );
    }
    const digits = run.columns[step - 1]?.join(",");
    const text =
      step === 0
        ? words.start
        : state === undefined
          ? words.noArrow(before, digits)
          : words.step(before, digits, state);
    fill(steps, [stepper("back", step - 1), stepper("forward", step + 1), h("span", {}, text)]);
  }

  /** @type {(piece: Int[], isWatched: boolean) => Promise<void>} */
  async function read(piece, isWatched) {
    const refusal = { code: "input", pointer: "/digits_of" };
    if (piece.length !== tracks.length)
      throw new Failure({ ...refusal, reason: "piece_width", suggestion: tracks.join(", ") });
    if (piece.some((each) => String(each).length > MOST_DIGITS))
      throw new Failure({ ...refusal, reason: "digits", limit: MOST_DIGITS });
    const signal = playing.begin();
    const run = runOf(automaton, piece);
    const verdict = run.accepts ? "lose" : "win";
    const ending = run.isStuck ? words.stuck : words.ends(run.states.at(-1), run.accepts);
    marks.change({ digits_of: piece });
    shown.hidden = false;
    fill(tape, tapeOf(tracks, run));
    fill(
      outcome,
      h(
        "div",
        { class: ["verdict", verdict] },
        mark(verdict),
        h("p", {}, h("strong", {}, words.verdict(pieceText(piece), run.accepts)), " ", ending),
      ),
    );
    const isStill = !isWatched || matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (let step = isStill ? run.lastStep : 0; step <= run.lastStep && !signal.aborted; step++) {
      show(run, step);
      await pause(Math.min(STEP_MS, WHOLE_RUN_MS / run.lastStep), signal);
    }
  }

  const piece = createField({
    name: "digits_of",
    key: "theorem.digits",
    codec: numbers,
    label: words.label(tracks.join(", ")),
    value: marks.now.digits_of ?? tracks.map((_, track) => 11 + track),
  });
  const form = createForm(
    "question inline",
    createGroup({ digits_of: piece }),
    (typed) => void form.attempt(() => read(typed.digits_of, true)),
    h("button", {}, words.action),
  );
  form.element.addEventListener("input", () => {
    playing.cancel();
    diagram?.light();
    shown.hidden = true;
  });
  closed.addEventListener("abort", () => playing.cancel());
  if (marks.now.digits_of) form.attempt(() => read(marks.now.digits_of, false));
  return h(
    "div",
    { class: "reader" },
    diagram?.element,
    h(
      "p",
      { class: "help" },
      words.reads(brief(states), say.why.numeration(numeration.base, numeration.ostrowski), tracks),
      " ",
      diagram ? words.key : words.undrawn,
    ),
    form.element,
    shown,
  );
}
