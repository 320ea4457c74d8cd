// The frame around any board or editor: the half-made move, the focus, previews, and a board too fine to tap.

import { say } from "../lang/index.js";
import { button, fill, h } from "../lib/dom.js";
import { nearestButton, steerByArrows, trimTabStops } from "./keyboard.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "./index.js" */

/** @typedef {{ key: string, selection: number[] }} Selection A half-made move, and the board that it is on. */

/**
 * An enlarged board stays where it was scrolled to, unless that hides its `data-centre`.
 * @param {HTMLElement} surface
 * @param {() => void} redraw
 */
function keepingScroll(surface, redraw) {
  const scrollers = () => [...surface.querySelectorAll(".fitted")];
  const offsets = scrollers().map(({ scrollLeft }) => scrollLeft);
  redraw();
  for (const [index, scroller] of scrollers().entries()) {
    scroller.scrollLeft = offsets[index] ?? 0;
    const centre = scroller.querySelector("[data-centre]")?.getBoundingClientRect();
    const { left, right } = scroller.getBoundingClientRect();
    if (centre && (centre.left < left || centre.right > right)) scroller.scrollLeft += centre.right - right;
  }
}

/**
 * Lights up what a button's move would take away: each `data-id` that its `data-takes` lists.
 * @param {HTMLElement} surface
 * @param {EventTarget | null} target
 */
function preview(surface, target) {
  const ids = target instanceof Element && target.closest("[data-takes]")?.getAttribute("data-takes");
  const taken = new Set(ids ? ids.split(" ") : []);
  for (const each of surface.querySelectorAll("[data-id]"))
    each.classList.toggle("taken", taken.has(each.getAttribute("data-id") ?? ""));
}

/**
 * @param {string} name
 * @param {(scope: Scene["scope"]) => Child} draw
 */
export function createFrame(name, draw) {
  const surface = h("div", { class: "board", role: "group", "aria-label": name });
  const enlarge = button({ class: "enlarge", "aria-pressed": false, hidden: true }, say.board.enlarge);
  /** @type {Selection | undefined} */
  let selected;
  let locked = false;

  /** @param {Selection | undefined} next */
  function choose(next) {
    if (locked) return;
    selected = next;
    redraw();
  }

  /** @type {Scene["scope"]} */
  const scope = (key) => ({
    key,
    selection: selected?.key === key ? selected.selection : undefined,
    select: (selection) => choose(selection && { key, selection }),
  });

  /**
   * Buttons stay focusable while the other side moves, so that the keyboard keeps its place.
   * @param {boolean} on
   */
  function lock(on) {
    locked = on;
    surface.classList.toggle("locked", on);
    for (const each of surface.querySelectorAll("button")) each.setAttribute("aria-disabled", String(on));
  }

  function offerEnlarging() {
    // A drawing shrinks for its height as well as for its width.
    const isFine = (/** @type {Element} */ box) =>
      box.children[0].clientWidth < Math.floor(Number(box.getAttribute("data-least")));
    const boxes = [...surface.querySelectorAll(".fitted")];
    enlarge.hidden = !boxes.some((box) => surface.classList.contains("enlarged") || isFine(box));
  }

  function redraw() {
    keepingScroll(surface, () => fill(surface, draw(scope), (was) => nearestButton(surface, was)));
    trimTabStops(surface);
    lock(locked);
    offerEnlarging();
  }

  enlarge.addEventListener("click", () => {
    enlarge.setAttribute("aria-pressed", String(surface.classList.toggle("enlarged")));
    redraw();
  });
  new ResizeObserver(() => requestAnimationFrame(offerEnlarging)).observe(surface);
  surface.addEventListener("pointerover", ({ target }) => preview(surface, target));
  surface.addEventListener("pointerleave", () => preview(surface, null));
  surface.addEventListener("focusout", () => preview(surface, null));
  surface.addEventListener("focusin", () => {
    trimTabStops(surface);
    preview(surface, surface.querySelector(":focus-visible"));
  });
  surface.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && selected) choose(undefined);
    else steerByArrows(surface, event);
  });

  return {
    element: h("div", { class: "board-frame" }, surface, enlarge),
    redraw,
    lock,
    isLocked: () => locked,
    /** Whether there was one. */
    forgetSelection() {
      const had = selected !== undefined;
      selected = undefined;
      return had;
    },
  };
}
