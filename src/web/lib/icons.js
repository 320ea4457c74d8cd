// Line icons on a 24 by 24 grid.

import { svg } from "./dom.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const paths = {
  win: "M5 13l4.5 4.5L19 7",
  lose: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  draw: "M6 9h12M6 15h12",
  none: "M6 12h12",
  hold: "M18.5 9A7 7 0 1 0 19 13M19 4.5V9h-4.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  restart: "M5 5v5h5M5.5 10a7.5 7.5 0 1 1-.3 5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  terminal: "M5 7l5 5-5 5M13 18h6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.1",
  unsure: "M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.2.8-2 1.3-2 3M12 19h.1",
  gallery: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  add: "M12 5v14M5 12h14",
  back: "M14 6l-6 6 6 6",
  forward: "M10 6l6 6-6 6",
};

/** @param {string} [path] */
export const pathIcon = (path = paths.dice) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));

/** @param {string} name */
export const icon = (name) => pathIcon(paths[name]);
