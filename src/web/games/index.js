// One line for each game. Only main.js imports this, so a module may import any other part of the page.

export { chomp } from "./chomp.js";
export { coins } from "./coins.js";
export { cram } from "./cram.js";
export { custom } from "./custom.js";
export { euclid } from "./euclid.js";
export { fibonacciNim } from "./fibonacci-nim.js";
export { geography } from "./geography.js";
export { graph } from "./graph.js";
export { hackenbush } from "./hackenbush.js";
export { moore } from "./moore.js";
export { nim } from "./nim.js";
export { nodeKayles } from "./node-kayles.js";
export { octal } from "./octal.js";
export { split } from "./split.js";
export { staircase } from "./staircase.js";
export { strip } from "./strip.js";
export { subtraction } from "./subtraction.js";
export { sum } from "./sum.js";
export { wythoff } from "./wythoff.js";
