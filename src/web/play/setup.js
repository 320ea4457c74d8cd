// The next position, as it is typed or set up by hand. Both fill the same boxes, and Start reads those.

import { createEditor } from "../boards/board.js";
import { positionFields } from "../input/game-fields.js";
import { createForm } from "../input/group.js";
import { say } from "../lang/index.js";
import { moduleOf } from "../lib/catalogue.js";
import { button, fill, h, reveal } from "../lib/dom.js";
import { drafts, keepDraft, spendDrafts } from "../lib/drafts.js";
import { icon } from "../lib/icons.js";
import { card } from "../lib/widgets.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Position } from "../lib/types.js" */

// The draft that holds a position being set up by hand.
const BY_HAND = "by hand";

/**
 * @param {Position} first
 * @param {(position: Position) => Promise<void>} start Rejects if the position is refused.
 * @param {() => Position | undefined} onBoard
 */
export function createSetup(first, start, onBoard) {
  const boxes = h("div");
  const workbench = h("div", { class: "workbench", hidden: true });
  /** @type {ReturnType<typeof createForm>} */
  let form;
  let shown = first;

  /** @param {Position} position */
  function showBoxes(position) {
    const submit = h("button", { class: "primary" }, say.setup.start);
    form = createForm("setup", positionFields(position), startTyped, submit);
    fill(boxes, form.element);
  }

  /** @param {Position} typed */
  async function startTyped(typed) {
    const topic = drafts;
    await start(typed);
    topic.delete(BY_HAND);
    shown = typed;
    workbench.hidden = true;
    // On a phone the board is far above; but a note by a box must not be scrolled away unread.
    const status = document.querySelector(".status");
    if (status && !boxes.querySelector(".doubt")) reveal(status.parentElement ?? status);
  }

  /** @param {Position} position */
  function show(position) {
    shown = position;
    workbench.hidden = true;
    showBoxes(position);
  }

  /** @param {Position} position */
  function mirror(position) {
    drafts.set(BY_HAND, position);
    spendDrafts(boxes);
    showBoxes(position);
    boxes.querySelectorAll("textarea").forEach(keepDraft);
  }

  function abandon() {
    drafts.delete(BY_HAND);
    spendDrafts(boxes);
    show(shown);
    byHand?.focus();
  }

  /** @param {Position} position */
  function edit(position) {
    const editor = createEditor(mirror);
    const title = h("p", { class: "status" }, h("strong", {}, say.setup.settingUp));
    const done = button({ class: "primary", onclick: () => form.submit() }, say.setup.playThis);
    const tools = h("div", { class: "tools" }, done, button({ onclick: abandon }, say.page.cancel));
    fill(workbench, [
      h("div", { class: "slate" }, title, editor.element),
      h("div", { class: "toolbar" }, tools),
    ]);
    workbench.hidden = false;
    editor.show(position);
  }

  function editBoard() {
    const position = onBoard();
    if (!position) return;
    mirror(position);
    edit(position);
    workbench.querySelector("button")?.focus();
  }

  const byHand =
    moduleOf(first.game)?.editor && button({ onclick: editBoard }, icon("pencil"), say.setup.byHand);
  show(first);
  if (drafts.has(BY_HAND)) edit(drafts.get(BY_HAND));
  return {
    element: card(say.setup.position, "position", boxes),
    workbench,
    byHand,
    show,
    submit: () => form.submit(),
    report: (/** @type {Failure} */ failure) => form.report(failure),
  };
}
