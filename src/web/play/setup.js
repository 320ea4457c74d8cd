// The next position, as it is typed or set up by hand. The boxes hold it: the editor draws what they
// say and writes into them, and Start and Random read them.

import { createEditor } from "../boards/board.js";
import { asRules, asRulesButton } from "../input/as-rules.js";
import { fieldText, positionFields } from "../input/game-fields.js";
import { createForm } from "../input/group.js";
import { say } from "../lang/index.js";
import { visit } from "../lib/address.js";
import { Latest, post } from "../lib/api.js";
import { moduleOf } from "../lib/catalogue.js";
import { button, fill, h, reveal } from "../lib/dom.js";
import { drafts, hasDrafts, spendDrafts } from "../lib/drafts.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { card, failureNote } from "../lib/widgets.js";
import { randomPosition } from "./positions.js";

/** @import { Control } from "../input/field.js" */
/** @import { Failure } from "../lib/failure.js" */
/** @import { Fields, Position } from "../lib/types.js" */

// The draft that holds the drawing, while a position is being set up by hand.
const BY_HAND = "by hand";

/**
 * @param {Position} first
 * @param {(position: Position) => Promise<void>} start Rejects if the position is refused.
 * @param {() => Position | undefined} onBoard
 */
export function createSetup(first, start, onBoard) {
  const boxes = h("div", { oninput: () => workbench.hidden || drawBoxes() });
  const workbench = h("div", { class: "workbench", hidden: true });
  const editor = createEditor(redrawn);
  const fault = h("div", { role: "status" });
  const checking = new Latest();
  /** @type {Control} */
  let control;
  /** @type {ReturnType<typeof createForm>} */
  let form;
  let shown = first;

  /** @param {Position} position */
  function show(position) {
    const submit = h("button", { class: "primary" }, say.setup.start);
    shown = position;
    control = positionFields(position);
    form = createForm("setup", control, startTyped, [
      submit,
      asRulesButton(first.game, () => form.attempt(editAsRules)),
    ]);
    fill(boxes, form.element);
  }

  /** @param {Position} typed */
  async function startTyped(typed) {
    const topic = drafts;
    await start(typed);
    delete topic[BY_HAND];
    shown = typed;
    closeEditor();
    // On a phone the board is far above; but a note by a box must not be scrolled away unread.
    const status = document.querySelector(".arena .status");
    if (status && !boxes.querySelector(".doubt")) reveal(status.parentElement ?? status);
  }

  /** What is typed, or else the board as it stands. Only what the server takes can be translated. */
  async function editAsRules() {
    const now = onBoard();
    // Boxes put a link's numbers, such as "1e18", in the form that translations expect.
    const source = now && !hasDrafts(boxes) ? positionFields(now) : control;
    const position = { ...source.read(), ...(now?.misere && { misere: true }) };
    await post("moves", { ...position, solve: false, limit: 0 }, checking.begin());
    if (boxes.isConnected) visit({ view: "play", subject: "custom", fields: asRules(position, true) });
  }

  const deal = () =>
    form.spend(async () => {
      const position = randomPosition(control.read(true));
      await start(position);
      show(position);
    });

  /**
   * @param {Fields} fields
   * @param {boolean} overTyped Whether they also replace what the reader has typed.
   */
  function writeBoxes(fields, overTyped) {
    for (const box of boxes.querySelectorAll("textarea")) {
      if (!(box.name in fields) || (!overTyped && (box.dataset.key ?? "") in drafts)) continue;
      box.value = fieldText(first.game, box.name, fields[box.name]).text;
      // Makes it a draft and clears its note. It does not bubble, so the editor is not asked to follow.
      box.dispatchEvent(new Event("input"));
    }
  }

  /** @type {(position: Position, changed: Fields) => void} */
  function redrawn(position, changed) {
    drafts[BY_HAND] = position;
    writeBoxes(changed, true);
  }

  /** An editor can draw only what the server accepts, and waits meanwhile. */
  async function drawBoxes() {
    const signal = checking.begin();
    const topic = drafts;
    editor.lock(true);
    try {
      const position = control.read();
      await post("moves", { ...position, solve: false, limit: 0 }, signal);
      topic[BY_HAND] = position;
      editor.show(position);
      fill(fault, null);
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(fault, [h("p", { class: "doubt" }, say.setup.undrawable), failureNote(failure)]);
    }
  }

  /**
   * @param {Position} position
   * @param {boolean} typedOver Whether the boxes may hold another.
   */
  function openEditor(position, typedOver) {
    const title = h("p", { class: "status" }, h("strong", {}, say.setup.settingUp));
    const done = button({ class: "primary", onclick: () => form.submit() }, say.setup.playThis);
    const tools = h("div", { class: "tools" }, done, button({ onclick: abandon }, say.page.cancel));
    fill(workbench, [
      h("div", { class: "slate" }, title, editor.element),
      fault,
      h("div", { class: "toolbar" }, tools),
    ]);
    drafts[BY_HAND] = position;
    workbench.hidden = false;
    editor.show(position);
    if (typedOver) drawBoxes();
  }

  function closeEditor() {
    checking.cancel();
    workbench.hidden = true;
    for (const each of [fault, workbench]) fill(each, null);
  }

  function abandon() {
    delete drafts[BY_HAND];
    spendDrafts(boxes);
    closeEditor();
    show(shown);
    byHand?.focus();
  }

  function editBoard() {
    const position = onBoard();
    if (!position) return;
    const typedOver = hasDrafts(boxes);
    writeBoxes(position, false);
    openEditor(position, typedOver);
    workbench.querySelector("button")?.focus();
  }

  const byHand =
    moduleOf(first.game)?.editor && button({ onclick: editBoard }, icon("pencil"), say.setup.byHand);
  show(first);
  if (BY_HAND in drafts) openEditor(drafts[BY_HAND], true);
  return {
    element: card(say.setup.position, "position", boxes),
    workbench,
    byHand,
    deal,
    submit: () => form.submit(),
    report: (/** @type {Failure} */ failure) => form.report(failure),
  };
}
