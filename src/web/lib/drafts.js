// What the reader has typed or ticked but not yet used. It is kept apart from the boxes, by their `data-key`, so
// it outlives them: through the server's reply, a change of language, a visit to another view and a reload.

import { keptInTab } from "./tab.js";

/** @typedef {Record<string, any>} Drafts */

const byTopic = keptInTab("drafts", /** @type {Record<string, Drafts>} */ ({}));

/** Those of the present topic. A view may keep its other unfinished work here too, if JSON can hold it. */
export let drafts = /** @type {Drafts} */ ({});

/** @param {string} topic What the drafts are typed over: a starting position, a rule or a lesson. */
export function openDrafts(topic) {
  drafts = byTopic[topic] ??= {};
}

/**
 * @param {ParentNode} container
 * @returns {NodeListOf<HTMLInputElement>}
 */
const boxesIn = (container) => container.querySelectorAll(":is(textarea, input)[data-key]");

/** @param {HTMLInputElement} box */
const contentOf = (box) => (box.type === "checkbox" ? "checked" : "value");

/** @param {EventTarget | null} target A box that has changed. */
export function keepDraft(target) {
  const box = /** @type {HTMLInputElement} */ (target);
  if (box.dataset.key) drafts[box.dataset.key] = box[contentOf(box)];
}

/** @param {ParentNode} container */
export function restoreDrafts(container) {
  for (const box of boxesIn(container)) {
    const draft = drafts[box.dataset.key ?? ""];
    if (draft !== undefined) Object.assign(box, { [contentOf(box)]: draft });
  }
}

/**
 * Forgets the drafts of a form that is being used: those of its boxes, and any that a `data-draft` names.
 * @param {ParentNode} form
 * @returns {() => void} Takes that back.
 */
export function spendDrafts(form) {
  const topic = drafts;
  const holders = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-key], [data-draft]"));
  const keys = [...holders].map(({ dataset }) => dataset.draft ?? dataset.key ?? "");
  const spent = Object.entries(topic).filter(([key]) => keys.includes(key));
  for (const [key] of spent) delete topic[key];
  return () => spent.forEach(([key, draft]) => (topic[key] ??= draft));
}

/** @param {ParentNode} form */
export const hasDrafts = (form) => [...boxesIn(form)].some(({ dataset }) => (dataset.key ?? "") in drafts);
