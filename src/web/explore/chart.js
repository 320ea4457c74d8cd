// A canvas with two axes, which stays sharp and follows its size and the theme.

import { h, times } from "../lib/dom.js";
import { grouped } from "../lib/notation.js";

/**
 * @typedef {object} Frame The area inside the axes, in CSS pixels, with the context's origin at its top left.
 * @property {CanvasRenderingContext2D} context
 * @property {number} width
 * @property {number} height
 * @property {(name: string) => string} colour A colour of the theme.
 */

const TOP = 12;
const BOTTOM = 28;
const DIGIT_WIDTH = 8;

/**
 * Round numbers from `first` to `last`, at most about `most` of them.
 * @param {number} first
 * @param {number} last
 * @param {number} most
 */
function ticks(first, last, most) {
  const rough = Math.max((last - first) / Math.max(most, 1), 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= rough) ?? 10);
  const least = Math.ceil(first / step);
  return times(Math.floor(last / step) - least + 1, (index) => (least + index) * step);
}

/**
 * Whole number n stands for the cell from n to n + 1, so its tick is in the middle of that cell.
 * @param {Frame} frame
 * @param {number[]} first
 * @param {number[]} last
 */
function drawAxes({ context, width, height, colour }, [firstX, firstY], [lastX, lastY]) {
  context.textBaseline = "middle";
  context.textAlign = "right";
  for (const tick of ticks(firstY, lastY, height / 44)) {
    const y = Math.round(height - ((tick - firstY + 0.5) / (lastY - firstY + 1)) * height);
    context.fillStyle = colour("line");
    context.fillRect(-4, y, width + 4, 1);
    context.fillStyle = colour("muted");
    context.fillText(grouped(tick), -8, y);
  }
  context.textAlign = "center";
  for (const tick of ticks(firstX, lastX, width / (36 + 7 * grouped(lastX).length))) {
    const x = ((tick - firstX + 0.5) / (lastX - firstX + 1)) * width;
    const half = context.measureText(grouped(tick)).width / 2;
    context.fillRect(x - 0.5, height, 1, 5);
    context.fillText(grouped(tick), Math.min(x, width + 10 - half), height + 17);
  }
}

/**
 * @param {object} spec
 * @param {string} spec.className
 * @param {string} spec.label
 * @param {number[]} spec.first The least number on each axis.
 * @param {boolean} [spec.crisp] Make a square whose cells are whole pixels; unequal ones show patterns that are not there.
 * @param {() => number[]} spec.last The largest number on each axis.
 * @param {(frame: Frame) => void} spec.paint
 * @param {(place?: number[]) => string} spec.pointedAt Gives what stands at a place, if any, for the line above.
 * @param {(place?: number[]) => void} [spec.chose] Called for a place that is picked, not merely passed over.
 * @param {number[]} [spec.chosen] The place that is picked at first.
 */
export function createChart({ className, label, first, last, crisp, paint, pointedAt, chose, chosen }) {
  const canvas = h("canvas", { class: className, role: "img", "aria-label": label, tabindex: 0 });
  const readout = h("p", { class: "readout", role: "status" });
  let area = { left: 0, width: 1, height: 1 };
  const marker = h("span", { class: "marker", hidden: true });
  let cursor = first;
  const count = (/** @type {number} */ axis) => last()[axis] - first[axis] + 1;

  function draw() {
    const context = canvas.getContext("2d");
    if (!context || canvas.clientWidth === 0) return;
    const left = 14 + DIGIT_WIDTH * grouped(last()[1]).length;
    area = { left, width: canvas.clientWidth - left - 12, height: canvas.clientHeight - TOP - BOTTOM };
    if (crisp) {
      const room = area.width * devicePixelRatio;
      const side = (Math.floor(room / count(0)) * count(0) || room) / devicePixelRatio;
      area = { left: left + (area.width - side) / 2, width: side, height: side };
      canvas.style.height = `${Math.ceil(side) + TOP + BOTTOM}px`;
    }
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const style = getComputedStyle(canvas);
    context.font = `13px ${style.fontFamily}`;
    context.translate(Math.round(area.left * devicePixelRatio), Math.round(TOP * devicePixelRatio));
    context.scale(devicePixelRatio, devicePixelRatio);
    const frame = {
      context,
      ...area,
      colour: (/** @type {string} */ name) => style.getPropertyValue(`--${name}`),
    };
    drawAxes(frame, first, last());
    paint(frame);
    if (chosen) pointAt(chosen);
  }

  /** @param {number[]} place */
  function pointAt(place) {
    cursor = place.map((value, axis) => Math.max(first[axis], Math.min(Math.floor(value), last()[axis])));
    readout.textContent = pointedAt(cursor);
    const [wide, high] = [area.width / count(0), area.height / count(1)];
    const x = canvas.offsetLeft + area.left + (cursor[0] - first[0] + 0.5) * wide;
    const y = TOP + area.height - (cursor[1] - first[1] + 0.5) * high;
    // A plot has one value in each column.
    const box = crisp ? { x, y, wide, high } : { x, y: TOP + area.height / 2, wide, high: area.height };
    for (const [name, pixels] of Object.entries(box)) marker.style.setProperty(`--${name}`, `${pixels}px`);
    marker.hidden = false;
  }

  /** @param {number[]} place */
  function choose(place) {
    pointAt(place);
    chosen = cursor;
    chose?.(cursor);
  }

  function dropChoice() {
    chosen = undefined;
    marker.hidden = true;
    readout.textContent = pointedAt();
    chose?.();
  }

  /** @param {PointerEvent} event */
  function follow({ offsetX, offsetY }) {
    const shares = [(offsetX - area.left) / area.width, 1 - (offsetY - TOP) / area.height];
    pointAt(shares.map((share, axis) => first[axis] + share * count(axis)));
  }

  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerdown", (event) => {
    follow(event);
    choose(cursor);
  });
  canvas.addEventListener("pointerleave", () => chosen && pointAt(chosen));
  canvas.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    choose(cursor.map((value, axis) => value + step[axis]));
    marker.scrollIntoView({ block: "nearest" });
  });

  // Drawing may change the height, which an observer must not do at once.
  const observer = new ResizeObserver(() => requestAnimationFrame(draw));
  observer.observe(canvas);
  document.addEventListener("themechange", draw);
  return {
    element: h("div", { class: "chart" }, readout, h("div", { class: "sheet" }, canvas, marker)),
    draw,
    /** @type {(place?: number[]) => void} */
    pick: (place) => (place ? choose(place) : dropChoice()),
    close() {
      observer.disconnect();
      document.removeEventListener("themechange", draw);
    },
  };
}
