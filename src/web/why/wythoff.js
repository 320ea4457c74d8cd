// Wythoff's losing pairs on their two golden-ratio lines, and where the position stands among them.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { post } from "../lib/api.js";
import { h, svg } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { pieceText } from "../lib/notation.js";

/** @import { Int } from "../lib/types.js" */

const PHI = (1 + Math.sqrt(5)) / 2;
const SIDE = 200;
// Further out, the dots would merge into the lines.
const MOST_DOTTED = 100;

const words = translated({
  en: {
    goldenLines: phrase((pair) => `The pair ${pair}, and the two lines on which the losing pairs lie`),
    goldenKey:
      "Losing pairs (●) follow two lines of slope φ ≈ 1.618 and 1/φ. Moves from here (◆) follow the dashes.",
  },
  zh: {
    goldenLines: (pair) => `数对 ${pair}，以及必败态所在的两条直线`,
    goldenKey: "必败态（●）紧贴着斜率为 φ ≈ 1.618 和 1/φ 的两条直线。从当前局面（◆）出发可以沿虚线走。",
  },
});

/** @type {Int[][] | undefined} */
let losingPairs;

async function loadLosingPairs() {
  const request = { game: "wythoff", only: "losing", from: [0, 0], to: [MOST_DOTTED, MOST_DOTTED] };
  try {
    losingPairs ??= (await post("table", request, new AbortController().signal)).losing;
  } catch (error) {
    failureOf(error); // The lines alone still make the point.
  }
  return losingPairs ?? [];
}

/** @param {Int[]} pair */
export function wythoffPicture(pair) {
  const [a, b] = pair.map(BigInt);
  const reach = ((a > b ? a : b) * 9n) / 8n + 4n;
  const scaled = (/** @type {Int} */ value) => Number((BigInt(value) * 100n * BigInt(SIDE)) / reach) / 100;
  const place = (/** @type {Int[]} */ [x, y]) => ({ cx: scaled(x), cy: SIDE - scaled(y) });

  const dots = svg("g", { class: "losing" });
  if (reach <= MOST_DOTTED) {
    const r = Math.min(4.5, 1.5 + 45 / Number(reach));
    loadLosingPairs().then((pairs) => {
      const inView = pairs.filter((each) => each.every((heap) => BigInt(heap) <= reach));
      dots.append(...inView.map((each) => svg("circle", { ...place(each), r })));
    });
  }

  const { cx, cy } = place(pair);
  const slide = Math.min(cx, SIDE - cy);
  return h(
    "figure",
    { class: "golden" },
    svg(
      "svg",
      {
        viewBox: `-16 -20 ${SIDE + 72} ${SIDE + 40}`,
        role: "img",
        "aria-label": words().goldenLines(pieceText(pair)),
      },
      svg("path", { class: "axis", d: `M0 0V${SIDE}H${SIDE}` }),
      svg("path", { class: "line", d: `M${SIDE / PHI} 0L0 ${SIDE}L${SIDE} ${SIDE - SIDE / PHI}` }),
      svg("path", { class: "reach", d: `M0 ${cy}H${cx}V${SIDE}M${cx} ${cy}l${-slide} ${slide}` }),
      dots,
      svg("rect", {
        class: "here",
        x: cx - 5,
        y: cy - 5,
        width: 10,
        height: 10,
        transform: `rotate(45 ${cx} ${cy})`,
      }),
      svg("text", { x: SIDE / PHI - 20, y: -7 }, "B = φA"),
      svg("text", { x: SIDE + 5, y: SIDE - SIDE / PHI }, "A = φB"),
      svg("text", { x: SIDE - 8, y: SIDE + 15 }, "A"),
      svg("text", { x: -14, y: 9 }, "B"),
    ),
    h("figcaption", { class: "help" }, words().goldenKey),
  );
}
