// One labelled box, with its help and its error beside it.

import { say } from "../lang/index.js";
import { button, fill, h, uniqueId } from "../lib/dom.js";
import { Failure } from "../lib/failure.js";
import { failureNote } from "../lib/widgets.js";
import { codecFor, looksLikeJson } from "./codecs.js";
import { createUnderlay } from "./underlay.js";

/** @import { FieldWords, Preset } from "../games/module.js" */
/** @import { Fields } from "../lib/types.js" */
/** @import { Codec } from "./codecs.js" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(forgiving?: boolean, earlier?: Fields) => any} read Clears old errors. Throws a Failure whose
 *   pointer starts at this control. If `forgiving`, a position's box that cannot be read gives what it first held.
 *   `earlier` is what the boxes before it hold.
 * @property {(failure: Failure, path: string[]) => boolean} blame Shows the failure if `path` leads to a box.
 */

/**
 * A hand-written link may hold anything, and the box must show it for the error to make sense.
 * @param {Codec} codec
 * @param {unknown} value
 * @param {Fields} [beside]
 */
export function textOf(codec, value, beside) {
  if (value === undefined || value === null) return "";
  const json = JSON.stringify(value);
  try {
    const text = codec.write(value, beside);
    const isRecord = typeof value === "object" && !Array.isArray(value);
    // A codec writes only the members that it knows: a misspelt one must not vanish, nor a missing one appear.
    const loses = isRecord && Object.keys(codec.read(text)).length < Object.keys(value).length;
    const invents = ["undefined", "[object "].some((each) => text.includes(each) && !json.includes(each));
    return loses || invents ? json : text;
  } catch {
    return json;
  }
}

/**
 * @param {NonNullable<FieldWords["notation"]>} notation
 * @param {boolean} open
 */
const reference = (notation, open) =>
  h(
    "details",
    { class: "notation", open },
    h("summary", {}, say.setup.notation),
    h(
      "dl",
      {},
      notation.map(({ code, meaning }) => [h("dt", {}, code), h("dd", {}, meaning)]),
    ),
  );

/**
 * @param {object} spec
 * @param {string} spec.name The API's name for the field.
 * @param {string} [spec.key] Its `data-key`, under which a draft is kept.
 * @param {Codec} [spec.codec] Default: the one that its name implies.
 * @param {string} spec.label
 * @param {string} [spec.help]
 * @param {unknown} [spec.value]
 * @param {boolean} [spec.optional]
 * @param {Preset[]} [spec.presets]
 * @param {FieldWords["notation"]} [spec.notation]
 * @param {Fields} [spec.beside] The fields that `value` stands among.
 * @returns {Control}
 */
export function createField({
  name,
  key,
  codec = codecFor(name),
  label,
  help,
  value,
  optional,
  presets = [],
  notation,
  beside,
}) {
  const id = uniqueId();
  // Always a textarea: pasting into an input would drop the line breaks between numbers in some browsers.
  const box = h("textarea", {
    id,
    name,
    "data-key": key,
    rows: codec.rows ?? 1,
    class: codec.rows ? "tall" : null,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    enterkeyhint: codec.rows ? null : "go",
    "aria-describedby": `${id}-note ${id}-help`,
  });
  box.value = textOf(codec, value, beside);
  const underlay = createUnderlay(box);
  box.addEventListener("keydown", (event) => {
    const submits = codec.rows ? event.ctrlKey || event.metaKey : !event.shiftKey;
    if (event.key !== "Enter" || event.isComposing || !submits) return;
    event.preventDefault();
    if (!event.repeat) box.form?.requestSubmit();
  });
  const note = h("div", { id: `${id}-note`, role: "alert" });

  function clearNote() {
    box.removeAttribute("aria-invalid");
    underlay.clear();
    fill(note, null);
  }
  box.addEventListener("input", clearNote);

  /** @param {Preset["texts"]} texts */
  function usePreset(texts) {
    for (const each of box.form?.querySelectorAll("textarea") ?? []) {
      const text = texts[each.name] ?? each.value;
      each.value = typeof text === "string" ? text : text(each.value);
      each.dispatchEvent(new Event("input", { bubbles: true }));
    }
    box.form?.requestSubmit();
  }
  const chips = presets.map(({ title, texts }) =>
    button({ class: "chip", onclick: () => usePreset(texts) }, title),
  );

  return {
    element: h(
      "div",
      { class: ["field", `field-${name}`, notation && "editor"] },
      h(
        "div",
        { class: "entry" },
        h("label", { for: id }, label),
        underlay.element,
        note,
        h("p", { id: `${id}-help`, class: "help" }, help),
      ),
      h(
        "div",
        { class: "aids" },
        chips.length > 0 &&
          h("div", { class: "chips", role: "group", "aria-label": say.setup.examples }, chips),
        // On a phone, or in a sum, it would push the other boxes far down.
        notation && reference(notation, chips.length > 0 && matchMedia("(min-width: 60.01rem)").matches),
      ),
    ),
    read(_forgiving, earlier) {
      clearNote();
      const others = { ...beside, ...earlier };
      const doubt = codec.doubt?.(box.value, others);
      if (doubt) fill(note, h("p", { class: "doubt" }, doubt));
      if (box.value.trim() !== "") return codec.read(box.value, others);
      if (optional) return undefined;
      throw new Failure({ code: "input", reason: "left_empty" });
    },
    blame(failure, [index]) {
      const written = box.value.split("\n").flatMap((line, place) => (line.trim() ? [place + 1] : []));
      if (failure.line && !looksLikeJson(box.value)) failure.line = written[Number(index)];
      box.setAttribute("aria-invalid", "true");
      underlay.mark(failure);
      fill(note, failureNote(failure));
      return true;
    },
  };
}
