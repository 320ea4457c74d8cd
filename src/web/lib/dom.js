// Builds elements. Strings only ever become text nodes, so nothing a user writes can become markup.

import { restoreDrafts } from "./drafts.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, any>} Attributes `on…` are listeners; `vars` are CSS custom properties. */

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (typeof child === "number" ? String(child) : child));

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (attributes, ...children) =>
  h("button", { type: "button", ...attributes }, ...children);

/**
 * A form that is handled in the page.
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * Replaces an element's children, and puts drafts back in their boxes. If the focus was among them, it goes to
 * the element with the same `data-key`, else to `fallback`'s choice, else to the container.
 * @param {HTMLElement} container
 * @param {Child} children
 * @param {(was: DOMRect) => HTMLElement | undefined} [fallback]
 */
export function fill(container, children, fallback) {
  const focused = document.activeElement;
  const held = focused instanceof HTMLElement && container.contains(focused);
  const box = held && focused.getBoundingClientRect();
  container.replaceChildren(...nodes([children]));
  restoreDrafts(container);
  if (!held || !box) return;
  const twin =
    focused.dataset.key && container.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`);
  const heir = twin instanceof HTMLElement ? twin : fallback?.(box);
  if (!heir) container.tabIndex = -1;
  (heir ?? container).focus({ preventScroll: true });
}

/**
 * Wraps `draw` so that it runs only when an argument differs from the last call's. Redrawing for nothing
 * would repeat a live region, or replace a button under a finger.
 * @template {unknown[]} A
 * @param {(...args: A) => void} draw
 * @returns {(...args: A) => void}
 */
export function onChange(draw) {
  /** @type {A | undefined} */
  let last;
  return (...args) => {
    if (last?.every((value, index) => value === args[index])) return;
    last = args;
    draw(...args);
  };
}

/**
 * Scrolls no further than it must to show a message, once that is in the document.
 * @param {Element} element
 */
export const reveal = (element) => queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));

let lastId = 0;
export const uniqueId = () => `id${++lastId}`;

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
