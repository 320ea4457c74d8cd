// Wythoff's losing pairs on their two lines, and where the position stands among them.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { post } from "../lib/api.js";
import { h, svg } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { pieceText } from "../lib/notation.js";

/** @import { Int } from "../lib/types.js" */
/** @import { Setting } from "./steps.js" */

const SIDE = 200;
// Further out, the dots would merge into the lines.
const MOST_DOTTED = 100;

const words = translated({
  en: {
    lines: phrase((pair) => `The pair ${pair}, and the two lines that the marked pairs follow`),
    key: phrase(
      (alone, slope) =>
        `${alone ? "Losing pairs" : "Pairs of value 0"} (●) follow two lines, of slope ${slope} and its inverse. Moves from here (◆) follow the dashes.`,
    ),
  },
  zh: {
    lines: (pair) => `数对 ${pair}，以及圆点所在的两条直线`,
    key: (alone, slope) =>
      `${alone ? "必败态" : "值为 0 的数对"}（●）紧贴着两条直线，斜率为 ${slope} 及其倒数。从当前局面（◆）出发可以沿虚线走。`,
  },
});

/** @type {Map<number, number[][]>} By slack. */
const losingPairs = new Map();

/**
 * @param {number} slack
 * @param {boolean} misere
 */
async function loadLosingPairs(slack, misere) {
  const request = { game: "wythoff", slack, only: "losing", from: [0, 0], to: [MOST_DOTTED, MOST_DOTTED] };
  try {
    if (!losingPairs.has(slack))
      losingPairs.set(slack, (await post("table", request, new AbortController().signal)).losing);
  } catch (error) {
    failureOf(error); // The lines alone still make the point.
  }
  const pairs = losingPairs.get(slack) ?? [];
  // Misère play changes only the three nearest the corner.
  return misere ? [[0, 1], [1, 0], [2, 2], ...pairs.filter(([x, y]) => x + y > 3)] : pairs;
}

/**
 * @param {Int[]} pair
 * @param {number} slack
 * @param {Setting} setting
 */
export function wythoffPicture(pair, slack, { alone, misere }) {
  const slope = (slack + 1 + Math.hypot(slack + 1, 2)) / 2;
  const factor = slack === 0 ? "φ" : slope.toFixed(2);
  const [a, b] = pair.map(BigInt);
  const reach = ((a > b ? a : b) * 9n) / 8n + 4n;
  const scaled = (/** @type {Int} */ value) => Number((BigInt(value) * 100n * BigInt(SIDE)) / reach) / 100;
  const place = (/** @type {Int[]} */ [x, y]) => ({ cx: scaled(x), cy: SIDE - scaled(y) });

  const dots = svg("g", { class: "losing" });
  if (reach <= MOST_DOTTED) {
    const r = Math.min(4.5, 1.5 + 45 / Number(reach));
    loadLosingPairs(slack, misere).then((pairs) => {
      const inView = pairs.filter((each) => each.every((heap) => BigInt(heap) <= reach));
      dots.append(...inView.map((each) => svg("circle", { ...place(each), r })));
    });
  }

  const { cx, cy } = place(pair);
  // With a slack, the moves in both heaps fill a band.
  const off = Math.min(scaled(slack), SIDE);
  const diagonals = [
    [Math.max(cx - off, 0), cy],
    [cx, Math.min(cy + off, SIDE)],
  ]
    .slice(0, slack > 0 ? 2 : 1)
    .map(([x, y]) => {
      const slide = Math.min(x, SIDE - y);
      return `M${x} ${y}l${-slide} ${slide}`;
    });
  return h(
    "figure",
    { class: "golden" },
    svg(
      "svg",
      {
        viewBox: `-16 -20 ${SIDE + 84} ${SIDE + 40}`,
        role: "img",
        "aria-label": words().lines(pieceText(pair)),
      },
      svg("path", { class: "axis", d: `M0 0V${SIDE}H${SIDE}` }),
      svg("path", { class: "line", d: `M${SIDE / slope} 0L0 ${SIDE}L${SIDE} ${SIDE - SIDE / slope}` }),
      svg("path", { class: "reach", d: `M0 ${cy}H${cx}V${SIDE}${diagonals.join("")}` }),
      dots,
      svg("rect", {
        class: "here",
        x: cx - 5,
        y: cy - 5,
        width: 10,
        height: 10,
        transform: `rotate(45 ${cx} ${cy})`,
      }),
      svg("text", { x: SIDE / slope - 20, y: -7 }, `B = ${factor}A`),
      svg("text", { x: SIDE + 5, y: SIDE - SIDE / slope }, `A = ${factor}B`),
      svg("text", { x: SIDE - 8, y: SIDE + 15 }, "A"),
      svg("text", { x: -14, y: 9 }, "B"),
    ),
    h("figcaption", { class: "help" }, words().key(alone, slack === 0 ? "φ ≈ 1.618" : factor)),
  );
}
