// Take-and-break games as rows of pins. A move knocks out a run of pins, or cuts a row at a gap.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, svg, times } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { labelOf } from "../play/labels.js";
import { moveText } from "../play/move-text.js";
import { choices, drawnIndexes, numberCard, prompt, spot, tag, tray, undrawnNote } from "./parts.js";
import { placeRuns } from "./runs.js";

/** @import { Run } from "./runs.js" */
/** @import { Scene } from "./index.js" */

const MOST_PINS = 40;

const words = translated({
  en: {
    row: phrase((name) => `Row ${name}`),
    pin: phrase((number, row) => `Pin ${number} of row ${row}`),
    tapPin: "Pick the first pin to knock out, then the last.",
    tapGap: "Pick a gap to cut the row there.",
    tapPinOrGap: "Pick the first pin to knock out, then the last; or a gap, to cut the row.",
    tapLastPin: "Now pick the last pin (the same one, to take it alone), or choose:",
  },
  zh: {
    row: (name) => `${name} 排`,
    pin: (number, row) => `${row} 排第 ${number} 个木瓶`,
    tapPin: "先点要击倒的第一个木瓶，再点最后一个。",
    tapGap: "点一处间隙，把这一排从那里分开。",
    tapPinOrGap: "先点要击倒的第一个木瓶，再点最后一个；也可以点间隙把一排分开。",
    tapLastPin: "再点最后一个木瓶（只击倒一个就再点它一次），或直接选择：",
  },
});

const pin = () =>
  svg(
    "svg",
    { viewBox: "0 0 24 64", "aria-hidden": true },
    svg("path", {
      d: "M12 1a6.5 6.5 0 0 1 6.5 7c0 5-2.5 7-2.5 11 0 7 7 12 7 23 0 8-3 15-5 21H6C4 57 1 50 1 42c0-11 7-16 7-23 0-4-2.5-6-2.5-11A6.5 6.5 0 0 1 12 1z",
    }),
    svg("path", { class: "stripe", d: "M7.8 17h8.4v2.5H7.8zM7.6 22h8.8l1 2.5H6.6z" }),
  );

/**
 * The runs that begin or end at a pin.
 * @param {Run[]} runs
 * @param {number} index
 */
const runsAt = (runs, index) =>
  runs.filter(({ first, last }) => first <= last && (first === index || last === index));

/**
 * @param {Scene} scene
 * @param {number} heap
 */
const runsOf = (scene, heap) => placeRuns(scene.options.filter(({ move }) => move.heap === heap));

/**
 * @param {Scene} scene
 * @param {number} heap
 * @param {number} pins
 */
function row(scene, heap, pins) {
  const { runs, unplaced } = runsOf(scene, heap);
  const held = scene.selection?.[0] === heap ? scene.selection[1] : -1;

  /** @param {number} index */
  function pinAt(index) {
    const attributes = { "data-key": `${scene.key}${heap}.${index}`, "aria-pressed": index === held };
    const finished = runsAt(runs, held).find(({ first, last }) => first + last === held + index);
    if (finished) {
      const onclick = () => scene.play(finished.move);
      return spot(
        { ...attributes, class: "pin end", onclick },
        moveText(finished.move, scene.position),
        [finished],
        pin(),
      );
    }
    const begun = [...runsAt(runs, index), ...unplaced];
    if (begun.length === 0) return h("span", { class: "pin fixed" }, pin());
    const onclick = () => scene.select(index === held ? undefined : [heap, index]);
    return spot(
      { ...attributes, class: "pin", onclick },
      words().pin(index + 1, labelOf(scene.position, heap)),
      begun,
      pin(),
    );
  }

  /** @param {number} index */
  function gapBefore(index) {
    const cut = runs.find(({ first, last }) => first === index && last < first);
    if (!cut) return null;
    const attributes = {
      class: "gap",
      "data-key": `${scene.key}${heap}|${index}`,
      onclick: () => scene.play(cut.move),
    };
    return spot(attributes, moveText(cut.move, scene.position), [cut]);
  }

  return h(
    "div",
    { class: "pin-row", role: "group", "aria-label": words().row(labelOf(scene.position, heap)) },
    h(
      "div",
      { class: "pins", "data-tab-group": true },
      times(pins, (index) => [gapBefore(index), pinAt(index)]),
    ),
    tag(labelOf(scene.position, heap), pins),
  );
}

/** @param {Scene} scene */
function instructions(scene) {
  if (!scene.selection) {
    const takes = scene.options.map(({ move }) => move.take);
    if (!takes.includes(0)) return prompt(words().tapPin);
    return prompt(takes.some(Boolean) ? words().tapPinOrGap : words().tapGap);
  }
  const [heap, index] = scene.selection;
  const { runs, unplaced } = runsOf(scene, heap);
  return tray(scene, words().tapLastPin, choices(scene, [...runsAt(runs, index), ...unplaced]));
}

/** @param {Scene} scene */
export function pinsBoard(scene) {
  const { heaps } = scene.position;
  const rows = drawnIndexes(heaps, true).map((heap) => {
    const size = heaps[heap];
    const pins = countable(size, MOST_PINS);
    if (pins !== null && scene.covers(heap)) return row(scene, heap, pins);
    const boxes = { take: say.board.take, leaves: say.board.leaves };
    return numberCard(scene, {
      name: words().row(labelOf(scene.position, heap)),
      size,
      boxes,
      move: (typed) => ({ heap, ...typed }),
    });
  });
  return [h("div", { class: "alley" }, rows), undrawnNote(heaps, true), instructions(scene)];
}
