// One scale for every picture of values. Lightness falls steadily, so it also reads without colour.

const stops = [
  [250, 240, 205],
  [150, 205, 170],
  [48, 140, 140],
  [28, 78, 112],
  [32, 30, 72],
];

/** Losing positions stand apart from the scale, and have a shape or a dot as well. */
const ZERO = [255, 176, 32];

/**
 * @param {number} value
 * @param {number} largest
 */
export function shade(value, largest) {
  if (value === 0) return ZERO;
  // A lone value is dark, to stand out from 0.
  const along = (largest > 1 ? (value - 1) / (largest - 1) : 0.75) * (stops.length - 1);
  const index = Math.min(Math.floor(along), stops.length - 2);
  return stops[index].map((low, channel) =>
    Math.round(low + (stops[index + 1][channel] - low) * (along - index)),
  );
}

/** @param {number[]} colour */
export const css = (colour) => `rgb(${colour.join(" ")})`;

/**
 * Black or white, whichever contrasts more.
 * @param {number[]} colour
 */
export function inkOn(colour) {
  const [red, green, blue] = colour.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

export const gradient = `linear-gradient(to right, ${stops.map(css).join(", ")})`;
