// Line icons on a 24 by 24 grid.

import { svg } from "./dom.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const paths = {
  win: "M5 13l4.5 4.5L19 7",
  lose: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  draw: "M6 9h12M6 15h12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  restart: "M5 5v5h5M5.5 10a7.5 7.5 0 1 1-.3 5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  terminal: "M5 7l5 5-5 5M13 18h6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.1",
  unsure: "M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.2.8-2 1.3-2 3M12 19h.1",
  add: "M12 5v14M5 12h14",
  back: "M14 6l-6 6 6 6",
  forward: "M10 6l6 6-6 6",

  nim: "M3 20h3M3 15.5h3M10.5 20h3M10.5 15.5h3M10.5 11h3M10.5 6.5h3M18 20h3M18 15.5h3M18 11h3",
  staircase: "M3 20h5v-5h5v-5h5V5h3",
  wythoff: "M6 20h12M6.5 16.5L4 7l5 4 3-7 3 7 5-4-2.5 9.5z",
  "fibonacci-nim": "M3 19A13 13 0 0 1 15 6a6.5 7 0 0 1 6 7 5 5 0 0 1-5 5 3 3 0 0 1-3-3 2 2 0 0 1 2.5-2",
  subtraction: `${ring(12, 12, 8.5)}M8 12h8`,
  split: "M12 3v7l-6 6v5M12 10l6 6v5",
  octal: `${ring(12, 5.5, 2.5)}M10.5 8c0 3-3 4-3 8l1.5 5h6l1.5-5c0-4-3-5-3-8`,
  graph: `${ring(5.5, 12, 2.5)}${ring(18, 5.5, 2.5)}${ring(18, 18.5, 2.5)}M8 11l7.5-4M8 13l7.5 4M18 8v8`,
  custom: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  sum: `${ring(12, 12, 8.5)}M12 3.5v17M3.5 12h17`,
};

/** @param {string} name An icon's or a game's name. */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: paths[name] ?? paths.dice }),
  );
