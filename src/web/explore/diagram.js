// A small automaton, drawn as circles and arrows.

import { springLayout } from "../boards/spring-layout.js";
import { svg, times } from "../lib/dom.js";

/** @import { Automaton } from "../lib/types.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ from: number, to: number, labels: string[] }} Arrow */

const MOST_STATES = 8;
const MOST_ARROWS = 16;
const MOST_LABELS = 4;
const RADIUS = 16;
const APART = 112;
// A picture that is wider than this many edges stands upright, to suit a column or a phone.
const WIDEST = 2.6;
const HEAD = 8;
const [LETTER, LINE] = [7.5, 13];

/** @type {(point: Point, angle: number, distance: number) => Point} */
const away = ({ x, y }, angle, distance) => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});

/** @type {(from: Point, to: Point) => number} */
const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @param {Point[]} points */
const list = (...points) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/**
 * The direction that is furthest from all those that are taken, which it then joins.
 * @param {number[]} taken
 * @param {number} wanted Decides between equals.
 */
function freeAngle(taken, wanted) {
  const crowding = (/** @type {number} */ angle) =>
    Math.max(-1, ...taken.map((other) => Math.cos(angle - other))) - 0.2 * Math.cos(angle - wanted);
  const [best] = times(24, (step) => (step * Math.PI) / 12).sort((a, b) => crowding(a) - crowding(b));
  taken.push(best);
  return best;
}

/** @param {Automaton} automaton Transitions between the same two states share an arrow. */
function arrowsOf({ transitions }) {
  /** @type {Map<string, Arrow>} */
  const arrows = new Map();
  for (const [from, digits, to] of transitions) {
    const { labels = [] } = arrows.get(`${from} ${to}`) ?? {};
    arrows.set(`${from} ${to}`, { from, to, labels: [...labels, digits.join(",")] });
  }
  return [...arrows.values()];
}

/**
 * Null if it would be too crowded to read.
 * @param {Automaton} automaton
 * @param {string} label
 */
export function createDiagram(automaton, label) {
  if (automaton.states > MOST_STATES || automaton.states === 0) return null;
  const arrows = arrowsOf(automaton);
  if (arrows.length > MOST_ARROWS || arrows.some(({ labels }) => labels.length > MOST_LABELS)) return null;
  const between = arrows.filter(({ from, to }) => from !== to);
  const level = springLayout(
    automaton.states,
    between.map(({ from, to }) => [from, to]),
  );
  const isUpright = level.some(({ x }) => x > WIDEST);
  const points = level.map(({ x, y }) =>
    isUpright ? { x: y * APART * 1.3, y: x * APART * 0.9 } : { x: x * APART, y: y * APART },
  );
  /** @type {(arrow: Arrow, share: number) => Point} */
  const along = ({ from, to }, share) => ({
    x: points[from].x + (points[to].x - points[from].x) * share,
    y: points[from].y + (points[to].y - points[from].y) * share,
  });
  /** @type {Point[]} */
  const lettered = [];

  /**
   * Where a straight arrow's label is furthest from the other arrows and labels.
   * @param {Arrow} arrow
   * @param {number} left
   */
  function clearest(arrow, left) {
    const others = [
      ...lettered,
      ...between.flatMap((other) => (other === arrow ? [] : times(11, (step) => along(other, step / 10)))),
    ];
    const places = [0.5, 0.36, 0.64].flatMap((share) =>
      [left, left + Math.PI].map((angle) => {
        const { x, y } = away(along(arrow, share), angle, 12);
        const room = Math.min(30, ...others.map((other) => Math.hypot(other.x - x, other.y - y)));
        return { beside: along(arrow, share), angle, room };
      }),
    );
    return places.sort((a, b) => b.room - a.room)[0];
  }
  const taken = points.map((point, state) =>
    between
      .filter(({ from, to }) => from === state || to === state)
      .map(({ from, to }) => heading(point, points[from + to - state])),
  );
  /** All that the picture must hold. */
  const extent = points.flatMap((point) => times(4, (side) => away(point, (side * Math.PI) / 2, RADIUS + 4)));

  /** @type {(course: Point[], ...more: (SVGElement | SVGElement[])[]) => SVGElement} A line, or a curve. */
  function pointed(course, ...more) {
    const [before, tip] = course.slice(-2);
    const back = heading(tip, before);
    const line = `M${list(course[0])}${" LQC"[course.length - 1]}${list(...course.slice(1, -1), away(tip, back, HEAD - 2))}`;
    const head = list(tip, away(tip, back - 0.42, HEAD + 1), away(tip, back + 0.42, HEAD + 1));
    return svg("g", { class: "arrow" }, svg("path", { d: line }), svg("polygon", { points: head }), ...more);
  }

  /** @type {(labels: string[], beside: Point, angle?: number) => SVGElement[]} With no angle, on the point itself. */
  function lettering(labels, beside, angle) {
    const lines = automaton.tracks.length > 1 ? labels : [labels.join(" ")];
    const wide = (Math.max(...lines.map(({ length }) => length)) * LETTER) / 2;
    const high = (lines.length * LINE) / 2;
    const { x, y } =
      angle === undefined
        ? beside
        : away(beside, angle, 3 + Math.abs(wide * Math.cos(angle)) + Math.abs(high * Math.sin(angle)));
    lettered.push({ x, y });
    extent.push({ x: x - wide, y: y - high }, { x: x + wide, y: y + high });
    return lines.map((text, line) => svg("text", { x, y: y - high + (line + 0.5) * LINE }, text));
  }

  /** @param {Arrow} arrow */
  function draw(arrow) {
    const { from, to, labels } = arrow;
    const [start, end] = [points[from], points[to]];
    if (from === to) {
      const angle = freeAngle(taken[from], -Math.PI / 2);
      const course = [
        [-0.5, RADIUS],
        [-0.55, 62],
        [0.55, 62],
        [0.5, RADIUS + 1],
      ];
      extent.push(away(start, angle - 0.3, 48), away(start, angle + 0.3, 48));
      return pointed(
        course.map(([turn, distance]) => away(start, angle + turn, distance)),
        lettering(labels, away(start, angle, 44), angle),
      );
    }
    // Two arrows between the same states each bend to their own left, and so apart.
    const left = heading(start, end) - Math.PI / 2;
    const bend = arrows.some((other) => other.from === to && other.to === from) ? 28 : 0;
    const middle = along(arrow, 0.5);
    const { beside, angle } = bend
      ? { beside: away(middle, left, bend * 0.6), angle: undefined }
      : clearest(arrow, left);
    const control = away(middle, left, bend);
    const rim = (/** @type {Point} */ centre) => away(centre, heading(centre, control), RADIUS + 1);
    return pointed([rim(start), control, rim(end)], lettering(labels, beside, angle));
  }

  const entrance = freeAngle(taken[0], Math.PI);
  const way = [away(points[0], entrance, RADIUS + 24), away(points[0], entrance, RADIUS + 1)];
  extent.push(...way);
  const drawnArrows = arrows.map(draw);
  const circles = points.map(({ x, y }, state) =>
    svg(
      "g",
      { class: "state" },
      svg("circle", { cx: x, cy: y, r: RADIUS }),
      automaton.accepting.includes(state) && svg("circle", { cx: x, cy: y, r: RADIUS - 4 }),
      svg("text", { x, y }, state),
    ),
  );
  const [[left, width], [top, height]] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const all = extent.map((point) => point[axis]);
    return [Math.min(...all) - 4, Math.max(...all) - Math.min(...all) + 8];
  });
  const attributes = { viewBox: `${left} ${top} ${width} ${height}`, role: "img", "aria-label": label };
  return {
    element: svg(
      "svg",
      { class: "diagram", ...attributes, vars: { width } },
      pointed(way),
      drawnArrows,
      circles,
    ),
    /**
     * Lights a state, and the arrow that led to it.
     * @param {number} [state]
     * @param {number} [before]
     */
    light(state, before) {
      circles.forEach((circle, index) => circle.classList.toggle("lit", index === state));
      arrows.forEach(({ from, to }, index) =>
        drawnArrows[index].classList.toggle("lit", from === before && to === state),
      );
    },
  };
}
