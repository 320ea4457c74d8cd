import { range } from "./oracle/lists.js";

/** The edges of a grid whose nodes are numbered from 0 in reading order. */
export const grid = (rows, columns) =>
  range(0, rows * columns - 1).flatMap((node) => [
    ...(node % columns > 0 ? [[node - 1, node]] : []),
    ...(node >= columns ? [[node - columns, node]] : []),
  ]);
