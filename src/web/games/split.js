// The split game.

import { rowOfHeaps } from "../boards/heaps.js";
import { choices, prompt, tray } from "../boards/parts.js";
import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { leavesText } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";
import { moveText } from "../play/move-text.js";
import { several } from "../play/positions.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Option } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Split",
    rule: "Replace one heap with two smaller ones. They need not add up to it.",
    replace: phrase((heap, leaves) => `Replace heap ${heap} with ${leaves}`),
    firstHeap: phrase((name, size) => `Replace heap ${name} with ${size} and another heap`),
    tapFirstSize: "Pick a stone: its number is the size of the first new heap.",
    tapSecondSize: phrase((size) => `One new heap has ${size}. Pick a stone again for the other, or choose:`),
    values: "Heap n has as its value the nth number with an odd count of binary 1s: 1, 2, 4, 7, 8, …",
  },
  zh: {
    title: "拆分游戏",
    rule: "把一堆换成两个更小的堆，两堆之和不必等于原来那堆。",
    replace: (heap, leaves) => `把 ${heap} 堆换成 ${leaves}`,
    firstHeap: (name, size) => `把 ${name} 堆换成 ${size} 颗的一堆和另一堆`,
    tapFirstSize: "点一颗石子：上面的数就是第一个新堆的大小。",
    tapSecondSize: (size) => `一个新堆有 ${size} 颗。再点一颗石子确定另一堆，或直接选择：`,
    values: "n 颗的一堆，其值是第 n 个二进制含奇数个 1 的数：1、2、4、7、8……",
  },
});

/**
 * Two taps in one heap, each giving the size of one new heap.
 * @param {Scene} scene
 */
function board(scene) {
  const [chosenHeap, first] = scene.selection ?? [];
  /** @type {(options: Option[], size: number) => Option[]} */
  const leaving = (options, size) => options.filter(({ move }) => move.leaves.includes(size));

  const row = rowOfHeaps(scene, { leaves: say.board.leaves }, (options, _stones, heap) => (level) => {
    if (heap !== chosenHeap) {
      const begun = leaving(options, level);
      const label = words().firstHeap(labelOf(scene.position, heap), level);
      return begun.length > 0
        ? { label, options: begun, count: level, act: () => scene.select([heap, level]) }
        : undefined;
    }
    const option = leaving(options, first).find(
      ({ move }) => move.leaves[0] + move.leaves[1] === first + level,
    );
    if (!option) return undefined;
    const label = moveText(option.move, scene.position);
    return {
      label,
      options: [option],
      count: level,
      pressed: level === first,
      act: () => scene.play(option.move),
    };
  });
  if (!scene.selection) return [...row, prompt(words().tapFirstSize)];
  const rest = leaving(
    scene.options.filter(({ move }) => move.heap === chosenHeap),
    first,
  );
  return [
    ...row,
    tray(
      scene,
      words().tapSecondSize(first),
      choices(scene, rest, (move) => leavesText(move.leaves)),
    ),
  ];
}

/** @type {GameModule} */
export const split = {
  name: "split",
  words,
  family: "heaps",
  icon: "M12 3v7l-6 6v5M12 10l6 6v5",
  start: { heaps: [3, 5, 4] },
  random: () => ({ heaps: several(3, 1, 5) }),
  moveText: ({ heap, leaves }, position) => words().replace(labelOf(position, heap), leavesText(leaves)),
  board,
  components: "heaps",
  formulas: { split: () => ({ text: words().values }) },
  written: { rules: () => ({ rules: ["(n) -> (a) + (b) for a in 0..n-1 for b in 0..a"] }) },
};
