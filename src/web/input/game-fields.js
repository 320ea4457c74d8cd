// A game's boxes, from its description in /games. A sum has those of each of its parts.

import { say } from "../lang/index.js";
import { fieldsOf, gameNamed, games, gameWords, moduleOf, openingGame } from "../lib/catalogue.js";
import { button, fill, h, uniqueId } from "../lib/dom.js";
import { drafts } from "../lib/drafts.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { startingPosition } from "../play/positions.js";
import { codecFor } from "./codecs.js";
import { createField, textOf } from "./field.js";
import { createGroup, readUnder } from "./group.js";

/** @import { Fields, GameField, Position } from "../lib/types.js" */
/** @import { Codec } from "./codecs.js" */
/** @import { Control } from "./field.js" */

// With more parts than this, a sum is edited as JSON.
const MOST_PARTS = 12;

/**
 * @param {string} game
 * @param {string} name
 * @param {string} [summary]
 */
const fieldWords = (game, name, summary = "") => ({
  ...(say.fields[name] ?? { label: name, help: summary }),
  ...gameWords(game).fields?.[name],
});

/** @type {(game: string, name: string) => Codec} */
const codecOf = (game, name) => moduleOf(game)?.codecs?.[name] ?? codecFor(name);

/**
 * A field's label, and its value as it would be typed.
 * @param {string} game
 * @param {string} name
 * @param {unknown} value
 */
export const fieldText = (game, name, value) => ({
  label: fieldWords(game, name).label,
  text: textOf(codecOf(game, name), value),
});

/**
 * @param {string} game
 * @param {GameField} field
 * @param {Fields} fields They hold its value.
 * @param {string} [part] Tells apart the boxes of the parts of a sum, which have no presets.
 * @returns {Control}
 */
export function gameField(game, { name, role, required, summary }, fields, part = "") {
  const value = fields[name];
  const { label, help, presets, notation } = fieldWords(game, name, summary);
  const field = createField({
    name,
    key: `setup.${part}${name}`,
    codec: codecOf(game, name),
    label,
    help,
    value,
    optional: !required,
    presets: part ? [] : presets,
    notation,
    beside: fields,
  });
  return {
    ...field,
    read(forgiving, earlier) {
      try {
        return field.read(forgiving, earlier);
      } catch (error) {
        if (forgiving && role === "position" && failureOf(error)) return value;
        throw error;
      }
    },
  };
}

/**
 * @param {Position} position
 * @param {string} [part]
 * @returns {Control}
 */
export function positionFields(position, part) {
  const fields = fieldsOf(position.game).sort((a, b) => Number(b.required) - Number(a.required));
  const controls = fields.map((field) => {
    const value = position[field.name];
    const asParts = field.name === "parts" && !part && areEditable(value);
    return [field.name, asParts ? partsControl(value) : gameField(position.game, field, position, part)];
  });
  const group = createGroup(Object.fromEntries(controls));
  return { ...group, read: (forgiving) => ({ game: position.game, ...group.read(forgiving) }) };
}

/** @param {unknown} parts */
const areEditable = (parts) =>
  Array.isArray(parts) && parts.length <= MOST_PARTS && parts.every((part) => gameNamed(part?.game));

/**
 * @param {Position[]} positions
 * @returns {Control}
 */
function partsControl(positions) {
  /** @param {Position} position Its id must differ from those in drafts from before a reload too. */
  const newPart = (position) => ({ position, id: `${Date.now()}${uniqueId()}` });
  /** @param {{ position: Position, id: string }} part */
  const withControl = (part) => ({ ...part, control: positionFields(part.position, `${part.id}.`) });
  // Which parts there are is a draft too.
  /** @type {Parameters<typeof withControl>[0][]} */
  const listed = drafts.parts ?? positions.map((position, index) => ({ position, id: String(index) }));
  const parts = listed.map(withControl);
  const element = h("div", { class: "parts", "data-draft": "parts" });

  /**
   * @param {number} index
   * @param {string | null} game Null removes the part.
   */
  function setPart(index, game) {
    if (game) parts[index] = withControl(newPart(startingPosition(game)));
    else parts.splice(index, 1);
    drafts.parts = parts.map(({ position, id }) => ({ position, id }));
    draw();
  }

  /**
   * @param {(typeof parts)[number]} part
   * @param {number} index
   */
  function partBox({ position: { game }, control }, index) {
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
    read: (forgiving) => parts.map(({ control }, index) => readUnder(index, control, forgiving)),
    blame: (failure, [index, ...rest]) => parts[Number(index)]?.control.blame(failure, rest) ?? false,
  };
}
