// Nim.

import { heapsBoard } from "../boards/heaps.js";
import { translated } from "../lang/index.js";
import { takeFromHeap } from "../play/move-text.js";
import { between, several } from "../play/positions.js";

/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Nim",
    rule: "Take as many stones as you like from one heap.",
  },
  zh: {
    title: "尼姆游戏",
    rule: "从任意一堆中取走任意多颗石子。",
  },
});

/** @type {GameModule} */
export const nim = {
  name: "nim",
  words,
  family: "heaps",
  icon: "M3 20h3M3 15.5h3M10.5 20h3M10.5 15.5h3M10.5 11h3M10.5 6.5h3M18 20h3M18 15.5h3M18 11h3",
  opens: "play",
  start: { heaps: [3, 6, 9] },
  random: () => ({ heaps: several(between(3, 4), 1, 9) }),
  moveText: takeFromHeap,
  board: heapsBoard,
  components: "heaps",
  written: { rules: () => ({ rules: ["(n) -> (n-k) for k in 1..n"] }) },
  // A heap is its own value, which the XOR already shows.
};
