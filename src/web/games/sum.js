// A sum of games, each part drawn and worded by its own module.

import { drawBoard, pastOfPart } from "../boards/index.js";
import { drawnIndexes, prompt } from "../boards/parts.js";
import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { gameWords, moduleOf, ruleSentence } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { ring } from "../lib/icons.js";
import { moveText } from "../play/move-text.js";
import { randomPosition } from "../play/positions.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { GameModule } from "./module.js" */

const words = translated({
  en: {
    title: "Sum",
    rule: "Several games side by side. Each turn, move in just one.",
    inPart: phrase((part, move) => `${move} in ${part}`),
    tapPart: "Make one move, in any one game.",
  },
  zh: {
    title: "游戏的和",
    rule: "几个游戏同时进行，每回合只在其中一个里走一步。",
    inPart: (part, move) => `在${part} 中${move}`,
    tapPart: "任选一个游戏，走一步。",
  },
});

/**
 * @param {Scene} scene
 * @param {number} part
 * @returns {Scene}
 */
const partScene = (scene, part) => ({
  ...scene,
  ...scene.scope(`part${part}.`),
  position: scene.position.parts[part],
  ...pastOfPart(scene, part),
  last: scene.last?.part === part ? scene.last.move : null,
  options: scene.options
    .filter(({ move }) => move.part === part)
    .map((option) => ({ ...option, move: option.move.move })),
  covers: () => scene.covers(part),
  play: (move) => scene.play({ part, move }),
  submit: (move) => scene.submit({ part, move }),
  allows: (move) => scene.allows({ part, move }),
});

/** @param {Scene} scene */
function board(scene) {
  const { parts } = scene.position;
  const panels = drawnIndexes(parts).map((part) => {
    const title = `${say.board.part(part + 1)} · ${gameWords(parts[part].game).title}`;
    const caption = h("p", { class: "part-title", "aria-hidden": true }, title);
    return h(
      "div",
      { class: "part", role: "group", "aria-label": title },
      caption,
      h("p", { class: "part-rule" }, ruleSentence(parts[part])),
      drawBoard(partScene(scene, part)),
    );
  });
  const hidden = parts.length - panels.length;
  return [
    h("div", { class: "sum" }, panels),
    prompt(hidden > 0 ? say.board.notDrawn(hidden) : words().tapPart),
  ];
}

/** @type {GameModule} */
export const sum = {
  name: "sum",
  words,
  icon: `${ring(12, 12, 8.5)}M12 3.5v17M3.5 12h17`,
  start: {
    parts: [
      { game: "nim", heaps: [2, 5] },
      { game: "wythoff", heaps: [4, 3] },
      { game: "octal", code: "kayles", heaps: [4] },
    ],
  },
  random: ({ parts }) => ({ parts: [parts].flat().map((part) => part && randomPosition(part)) }),
  moveText: ({ part, move }, { parts }) =>
    words().inPart(say.board.part(part + 1), moveText(move, parts[part])),
  board,
  onCycle: ({ part, move }, { parts }) => Boolean(moduleOf(parts[part].game)?.onCycle?.(move, parts[part])),
  components: "parts",
};
