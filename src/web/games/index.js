// One line for each game. Only main.js imports this, so a module may import any other part of the page.

export { custom } from "./custom.js";
export { fibonacciNim } from "./fibonacci-nim.js";
export { graph } from "./graph.js";
export { nim } from "./nim.js";
export { octal } from "./octal.js";
export { split } from "./split.js";
export { staircase } from "./staircase.js";
export { subtraction } from "./subtraction.js";
export { sum } from "./sum.js";
export { wythoff } from "./wythoff.js";
