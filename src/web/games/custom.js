// Games whose rules the user writes.

import { chooserBoard } from "../boards/pieces.js";
import { rowBoard } from "../boards/row.js";
import { json, lines, looksLikeJson } from "../input/codecs.js";
import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h, times } from "../lib/dom.js";
import { writeLink } from "../lib/link.js";
import { brief } from "../lib/notation.js";
import { labelOf } from "../play/labels.js";
import { between, several } from "../play/positions.js";
import { examples, notation } from "./custom-examples.js";
import { cellsOf, customPieceText, leavesCodec, piecesCodec } from "./custom-pieces.js";
import { alphabetOf, hasLists, narrowCode, slotsOf } from "./rule-text.js";

/** @import { Scene } from "../boards/index.js" */
/** @import { Codec } from "../input/codecs.js" */
/** @import { Int, Move, Position } from "../lib/types.js" */
/** @import { Drawer } from "../why/steps.js" */
/** @import { Row } from "./custom-pieces.js" */
/** @import { GameModule } from "./module.js" */

/** @param {"en" | "zh"} language */
const aids = (language) => ({
  presets: examples.map(({ rules, texts, [language]: [title] }) => ({
    title,
    texts: { rules: rules.join("\n"), ...texts },
  })),
  notation: notation.map(({ code, [language]: meaning }) => ({ code, meaning })),
});

const words = translated({
  en: {
    title: "Your rules",
    rule: "Write what a piece may become, and the server works out the rest.",
    fields: {
      rules: {
        label: "Rules",
        help: "One on each line: piece -> what it may become. Ctrl+Enter uses them.",
        ...aids("en"),
      },
      pieces: {
        label: "Pieces",
        help: 'To suit the rules: numbers such as 10, 7, tuples or lists such as (4, 2), or strings such as "++-+".',
      },
      constants: {
        label: "Constants",
        help: 'Optional: numbers and lists that the rules name, such as {"takes": [1, 3, 4]}.',
      },
    },
    sentences: examples.map(({ en }) => en[1]),
    written: "Replace one piece as one of the written rules allows.",
    byAutomaton: phrase(
      (states, numeration, ofValues) =>
        `An automaton decided this. It has ${states} ${states === "1" ? "state" : "states"}, reads the piece’s digits in ${numeration}, and is proved to tell ${ofValues ? "the value" : "who wins"} at every size.`,
    ),
    seeTheorem: "See the theorem",
    becomes: "It becomes",
    turn: phrase((name, piece, leaves) => `Turn piece ${name}, ${piece}, into ${leaves}`),
  },
  zh: {
    title: "自定义规则",
    rule: "写下一个棋块可以变成什么，剩下的交给服务器。",
    fields: {
      rules: {
        label: "规则",
        help: "每行一条：棋块 -> 它可以变成什么。按 Ctrl+Enter 提交。",
        ...aids("zh"),
      },
      pieces: {
        label: "棋块",
        help: '与规则对应：数（如 10, 7）、数组或列表（如 (4, 2)），或字符串（如 "++-+"）。',
      },
      constants: { label: "常量", help: '选填：规则中用到的数或列表，如 {"takes": [1, 3, 4]}。' },
    },
    sentences: examples.map(({ zh }) => zh[1]),
    written: "任选一个棋块，按写下的某一条规则替换它。",
    byAutomaton: (states, numeration, ofValues) =>
      `这是由一台自动机判定的。它有 ${states} 个状态，按${numeration}读入棋块的各位数字，并已证明对任意大小都能给出正确的${ofValues ? " SG 值" : "胜负"}。`,
    seeTheorem: "查看定理",
    becomes: "把它变成",
    turn: (name, piece, leaves) => `把棋块 ${name} ${piece} 变成 ${leaves}`,
  },
});

/** @type {Codec} */
const rulesCodec = {
  read: (text) => (looksLikeJson(text) ? json.read(text) : lines(narrowCode(text))),
  write: (list) => list.map((/** @type {string} */ rule) => rule.replace(/\s/g, " ")).join("\n"),
  rows: 3,
};

/**
 * The names of a piece's numbers, by the head of the first rule. Null if pieces are lists.
 * @param {unknown} rules
 */
const namesIn = (rules) => (hasLists(rules) ? null : (slotsOf(rules)[0] ?? []).map(({ text }) => text));

/**
 * The sentence for an example's rules, however they are spaced.
 * @param {string[]} rules
 */
function sentenceFor(rules) {
  const packed = (/** @type {string[]} */ texts) => [texts].flat().join("").replace(/\s/g, "");
  return (
    words().sentences[examples.findIndex((example) => packed(example.rules) === packed(rules))] ??
    words().written
  );
}

/**
 * Another row like this one. A string gets what the first rule looks for, so that it has a move.
 * @param {Row | undefined} row
 * @param {unknown} rules
 */
function randomRow(row, rules) {
  const alphabet = alphabetOf(rules);
  const pool = [...alphabet, ...(typeof row === "string" ? row : "")].slice(0, 40);
  if (pool.length === 0) {
    const items = Array.isArray(row) && row.length > 1 ? row.slice(0, 12) : [3, 3, 3, 3];
    return items.map((item) => Math.max(1, Math.min(Number(item) || 0, 40) + between(-2, 2)));
  }
  const characters = times(between(6, 9), () => pool[between(0, pool.length - 1)]);
  const sought = slotsOf(rules)[0].flatMap(({ item }) =>
    item === undefined ? [] : item < 10 ? `${item}` : alphabet.filter((each) => each.codePointAt(0) === item),
  );
  characters.splice(between(0, characters.length), 0, ...sought);
  return characters.join("");
}

/** @type {(move: Move, position: Position, whole?: boolean) => string} */
const leftText = ({ leaves }, position, whole) =>
  leaves.map((/** @type {Int | Int[]} */ piece) => customPieceText(piece, position, whole)).join(" + ") ||
  say.board.nothing;

/** @param {Scene} scene */
function board(scene) {
  const { position } = scene;
  const chooser = {
    pieces: position.pieces,
    indexField: "piece",
    text: (/** @type {Int | Int[]} */ piece) => customPieceText(piece, position),
    label: (/** @type {Move} */ move) => leftText(move, position),
    name: (/** @type {number} */ index) => labelOf(position, index),
    boxes: { leaves: words().becomes },
  };
  if (!hasLists(position.rules))
    return chooserBoard(scene, { ...chooser, picture: (piece) => cells(piece, position.rules) });
  const slots = slotsOf(position.rules);
  // The moves at one cell may differ only in the part that a short text would leave out.
  const inFull = { ...chooser, label: (/** @type {Move} */ move) => leftText(move, position, true) };
  const rows = rowBoard(scene, inFull, {
    cellsOf: (row) => cellsOf(row, position),
    kinds: alphabetOf(position.rules),
    placesOf: ({ rule, at }) => slots[rule].flatMap(({ isRun }, slot) => (isRun ? [] : at[slot])),
  });
  return rows ?? chooserBoard(scene, chooser);
}

/** @type {Drawer} */
function automaton({ states, numeration, number, about }, { rules, constants }, { misere }) {
  const digits = numeration === "base" ? say.why.numeration(number) : say.why.numeration(undefined, number);
  const fields = { rules, ...(constants && { constants }), to: 24, ...(misere && { misere }) };
  return {
    text: words().byAutomaton(brief(states), digits, about === "values"),
    picture: h(
      "p",
      {},
      h("a", { href: writeLink({ view: "explore", subject: "custom", fields }) }, words().seeTheorem),
    ),
  };
}

/**
 * A piece (w, h) as a rectangle, and any other as a strip of cells for each number; nothing if that would be too
 * large to count.
 * @param {Int | Int[]} piece
 * @param {unknown} rules
 */
function cells(piece, rules) {
  const numbers = [piece].flat().map(Number);
  if (numbers.length > 3 || numbers.some((number) => number > 14)) return null;
  const sizes = namesIn(rules)?.join() === "w,h" ? [numbers] : numbers.map((number) => [number, 1]);
  const widest = Math.max(...sizes.map(([wide]) => wide), 1);
  return h(
    "span",
    { class: "strips", vars: { widest } },
    sizes.map(([wide, high]) => h("span", { class: "cells", vars: { wide, high } })),
  );
}

/** @type {GameModule} */
export const custom = {
  name: "custom",
  words,
  icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  ruleOf: ({ rules }) => sentenceFor(rules),
  start: {
    rules: ["(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"],
    pieces: [
      [5, 4],
      [8, 3],
    ],
  },
  random({ rules, pieces }) {
    if (hasLists(rules)) return { pieces: [randomRow(pieces?.[0], rules)] };
    const width = namesIn(rules)?.length;
    return width
      ? {
          pieces: [pieces]
            .flat()
            .slice(0, 3)
            .map(() => several(width, 3, 9)),
        }
      : {};
  },
  moveText: (move, position) =>
    words().turn(
      labelOf(position, move.piece),
      customPieceText(position.pieces[move.piece], position),
      leftText(move, position),
    ),
  pieceText: customPieceText,
  board,
  components: "pieces",
  formulas: { automaton },
  codecs: { rules: rulesCodec, pieces: piecesCodec, leaves: leavesCodec },
  exploreStart: { rules: ["(n) -> (n-k) for k in 1..n/2"], to: 200 },
  tableAxes({ rules }) {
    const width = namesIn(rules)?.length ?? Infinity;
    return width > 2 ? 0 : width === 2 ? 2 : 1;
  },
  pieceNames: ({ rules }) => namesIn(rules),
  alone: (piece) => ({ pieces: [piece] }),
  smallItems({ rules }) {
    const width = namesIn(rules)?.length;
    if (width) return times(Math.max(2, Math.floor(130 ** (1 / width))), (item) => item);
    return alphabetOf(rules).length > 0 ? alphabetOf(rules) : [1, 2, 3];
  },
};
