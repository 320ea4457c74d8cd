// Controls put together, so that a JSON Pointer finds its box.

import { fill, form, h } from "../lib/dom.js";
import { spendDrafts } from "../lib/drafts.js";
import { Failure, failureOf } from "../lib/failure.js";
import { failureNote } from "../lib/widgets.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Fields } from "../lib/types.js" */
/** @import { Control } from "./field.js" */

/**
 * Reads a control that stands under `name`.
 * @param {string | number} name
 * @param {Control} control
 * @param {boolean} [forgiving]
 * @param {Fields} [earlier]
 */
export function readUnder(name, control, forgiving, earlier) {
  try {
    return control.read(forgiving, earlier);
  } catch (error) {
    if (error instanceof Failure) error.pointer = `/${name}${error.pointer}`;
    throw error;
  }
}

/**
 * @param {Record<string, Control>} controls
 * @returns {Control}
 */
export function createGroup(controls) {
  const entries = Object.entries(controls);
  return {
    element: h(
      "div",
      { class: "fields" },
      entries.map(([, control]) => control.element),
    ),
    read(forgiving) {
      /** @type {Fields} */
      const fields = {};
      for (const [name, control] of entries) {
        const value = readUnder(name, control, forgiving, fields);
        if (value !== undefined) fields[name] = value;
      }
      return fields;
    },
    blame: (failure, [name, ...rest]) => Object.hasOwn(controls, name) && controls[name].blame(failure, rest),
  };
}

/**
 * A form that reads its control, hands the value to `use` and shows what fails: by its box, or else at the end.
 * @param {string} className
 * @param {Control} control
 * @param {(fields: Fields) => Promise<unknown> | void} use
 * @param {Child} actions
 */
export function createForm(className, control, use, actions) {
  const alert = h("div", { role: "alert" });

  /** @param {Failure} failure */
  function report(failure) {
    if (failure.resumable || !control.blame(failure, failure.path)) fill(alert, failureNote(failure, submit));
  }

  /**
   * Shows what fails as if this form had asked for it.
   * @param {() => unknown} work
   */
  async function attempt(work) {
    fill(alert, null);
    try {
      await work();
      return true;
    } catch (error) {
      const failure = failureOf(error);
      if (failure) report(failure);
      return false;
    }
  }

  /** @param {() => unknown} work Uses what is in the boxes, which is a draft again if that fails. */
  async function spend(work) {
    const keepDrafts = spendDrafts(element);
    if (!(await attempt(work))) keepDrafts();
  }

  const submit = () => spend(() => use(control.read()));

  const row = h("div", { class: "actions" }, actions);
  const element = form(
    { class: className, oninput: () => fill(alert, null) },
    submit,
    control.element,
    row,
    alert,
  );
  return { element, report, attempt, spend, submit };
}
