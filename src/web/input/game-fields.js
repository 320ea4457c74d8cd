// A game's boxes, from its description in /games. A sum has those of each of its parts.

import { say } from "../lang/index.js";
import { gameNamed, games, gameWords, moduleOf, openingGame } from "../lib/catalogue.js";
import { button, fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { startingPosition } from "../play/positions.js";
import { createField } from "./field.js";
import { createGroup, readUnder } from "./group.js";

/** @import { GameField, Position } from "../lib/types.js" */
/** @import { Control } from "./field.js" */

// With more parts than this, a sum is edited as JSON.
const MOST_PARTS = 12;

/**
 * @param {string} game
 * @param {GameField} field
 * @param {unknown} value
 * @param {boolean} offerPresets
 */
export function gameField(game, { name, required, summary }, value, offerPresets) {
  const shared = say.fields[name] ?? { label: name, help: summary };
  const { label, help, presets } = { ...shared, ...gameWords(game).fields?.[name] };
  const codec = moduleOf(game)?.codecs?.[name];
  return createField({
    name,
    codec,
    label,
    help,
    value,
    optional: !required,
    presets: offerPresets ? presets : [],
  });
}

/**
 * @param {Position} position
 * @param {boolean} [isPart]
 * @returns {Control}
 */
export function positionFields(position, isPart = false) {
  const fields = [...(gameNamed(position.game)?.fields ?? [])].sort(
    (a, b) => Number(b.required) - Number(a.required),
  );
  const controls = fields.map((field) => {
    const value = position[field.name];
    const asParts = field.name === "parts" && !isPart && areEditable(value);
    return [field.name, asParts ? partsControl(value) : gameField(position.game, field, value, !isPart)];
  });
  const group = createGroup(Object.fromEntries(controls));
  return { ...group, read: () => ({ game: position.game, ...group.read() }) };
}

/** @param {unknown} parts */
const areEditable = (parts) =>
  Array.isArray(parts) && parts.length <= MOST_PARTS && parts.every((part) => gameNamed(part?.game));

/**
 * @param {Position[]} positions
 * @returns {Control}
 */
function partsControl(positions) {
  const parts = positions.map((position) => ({
    game: position.game,
    control: positionFields(position, true),
  }));
  const element = h("div", { class: "parts" });

  /**
   * @param {number} index
   * @param {string | null} game Null removes the part.
   */
  function setPart(index, game) {
    if (game) parts[index] = { game, control: positionFields(startingPosition(game), true) };
    else parts.splice(index, 1);
    draw();
  }

  /**
   * @param {(typeof parts)[number]} part
   * @param {number} index
   */
  function partBox({ game, control }, index) {
    const title = say.board.part(index + 1);
    const select = h(
      "select",
      { "aria-label": say.setup.gameOf(title), "data-key": `game${index}` },
      games
        .filter(({ name }) => name !== "sum")
        .map(({ name }) => h("option", { value: name, selected: name === game }, gameWords(name).title)),
    );
    select.addEventListener("change", () => setPart(index, select.value));
    const remove = button(
      { class: "quiet", "aria-label": say.setup.remove(title), onclick: () => setPart(index, null) },
      icon("lose"),
    );
    return h(
      "fieldset",
      {},
      h("legend", {}, title),
      h("div", { class: "part-head" }, select, remove),
      control.element,
    );
  }

  function draw() {
    const add = {
      class: "quiet",
      "data-key": "add",
      onclick: () => setPart(parts.length, openingGame("play")),
    };
    fill(element, [
      parts.map(partBox),
      parts.length < MOST_PARTS && button(add, icon("add"), say.setup.addPart),
    ]);
  }

  draw();
  return {
    element,
    read: () => parts.map(({ control }, index) => readUnder(index, control)),
    blame: (failure, [index, ...rest]) => parts[Number(index)]?.control.blame(failure, rest) ?? false,
  };
}
