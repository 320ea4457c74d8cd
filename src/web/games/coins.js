// Coin-turning games, on a line or a grid.

import { coinsBoard, coinsEditor, coinsSketch, isGrid } from "../boards/coins.js";
import { json, keptIfLike, keywords, looksLikeJson, names, tuples } from "../input/codecs.js";
import { narrow } from "../input/numbers.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { ring } from "../lib/icons.js";
import { brief, few, pieceText } from "../lib/notation.js";
import { different } from "../play/positions.js";
import { ofWhole } from "../why/steps.js";
import { xorOf } from "../why/xor.js";
import { coinsRule } from "./coins-rule.js";
import { coinsPieces, coinsRules } from "./written-rules.js";

/** @import { Codec } from "../input/codecs.js" */
/** @import { Fields } from "../lib/types.js" */
/** @import { GameModule } from "./module.js" */

const ruleNames = {
  turtles: { en: ["1 or 2", "Turning Turtles"], zh: ["1 或 2 枚"] },
  "mock-turtles": { en: ["1 to 3"], zh: ["1 至 3 枚"] },
  twins: { en: ["Exactly 2"], zh: ["恰好 2 枚"] },
  ruler: { en: ["Any run"], zh: ["连续任意枚"] },
  turnips: { en: ["3, evenly spaced"], zh: ["等距 3 枚"] },
  corners: { en: ["Corners", "Turning Corners"], zh: ["矩形四角"] },
};
const ruleName = keywords(ruleNames);

/** @type {Codec} */
const turnCodec = {
  read(text) {
    const plain = narrow(text);
    if (looksLikeJson(plain)) return json.read(plain);
    // A name may have spaces, and even a comma.
    for (const texts of [[plain], plain.split(/[,;]/), names.read(plain)]) {
      const rules = texts.map((/** @type {string} */ each) => ruleName.read(each));
      if (rules.every((/** @type {string} */ rule) => Object.hasOwn(ruleNames, rule)))
        return rules.length === 1 ? rules[0] : rules;
    }
    return /[,;]/.test(plain) ? plain.split(/[,;]/).map((each) => ruleName.read(each)) : plain.trim();
  },
  write: (turn) =>
    [turn].flat().every((rule) => typeof rule === "string")
      ? [turn]
          .flat()
          .map((each) => ruleName.write(each))
          .join(", ")
      : json.write(turn),
};

const face = keywords({ H: { zh: ["正"] }, T: { zh: ["反"] } });

/** @type {Codec} */
const headsCodec = {
  ...tuples,
  read(text) {
    const row = [...text].map((each) => face.read(each)).join("");
    return /^[HT]+$/.test(row) ? row : tuples.read(text);
  },
  doubt(text) {
    const word = narrow(text).trim();
    return /^(0[01]+|[01]{3,})$/.test(word) ? words().readAsPlace(brief(word)) : tuples.doubt?.(text);
  },
  write: (heads) =>
    (typeof heads === "string" ? [...heads].map((each) => face.write(each)).join("") : tuples.write(heads)) ||
    "[]",
};

/**
 * A line and a grid write their heads differently, so a change from one to the other brings its own.
 * @param {"en" | "zh"} language
 */
const presets = (language) =>
  Object.entries(ruleNames).map(([turn, titles]) => ({
    title: titles[language][0],
    texts: {
      turn: () => ruleName.write(turn),
      heads: keptIfLike(headsCodec, isGrid({ turn }) ? "(1, 2), (3, 3)" : "1, 4, 7"),
    },
  }));

const words = translated({
  en: {
    title: "Coin turning",
    rule: "Turn over a set of coins that the rule allows. The highest must go from heads to tails.",
    fields: {
      turn: {
        label: "Coins to turn",
        help: 'A name, or a rule such as {"min": 2, "max": 3, "spacing": "consecutive"}. A list of two makes a grid.',
        presets: presets("en"),
      },
      heads: { label: "Heads", help: "Places from 0, or a row such as HTTH. On a grid: (1, 2), (3, 3)." },
    },
    turn: phrase((coins) => `Turn over ${coins}`),
    readAsPlace: phrase(
      (text) => `“${text}” was read as the place of one head. For a row of coins, write H and T.`,
    ),
    headAt: phrase((coin) => `Coin ${coin}`),
    onLine: "Each head is a game of its own, so their values XOR.",
    onGrid:
      "Each head is a game of its own, worth the nim product (⊗) of its values on the two axes. These XOR.",
  },
  zh: {
    title: "翻硬币游戏",
    rule: "按规则翻转一组硬币，其中编号最大的一枚必须由正面翻到反面。",
    fields: {
      turn: {
        label: "翻转规则",
        help: '规则的名称，或形如 {"min": 2, "max": 3, "spacing": "consecutive"} 的规则。列出两条规则即为二维。',
        presets: presets("zh"),
      },
      heads: {
        label: "正面朝上的硬币",
        help: "从 0 数起的编号，或逐枚写成“正反反正”。二维时写成 (1, 2), (3, 3)。",
      },
    },
    turn: (coins) => `翻转 ${coins}`,
    readAsPlace: (text) => `“${text}”被读成了一枚硬币的编号。如果是一排硬币，请用“正”和“反”来写。`,
    headAt: (coin) => `硬币 ${coin}`,
    onLine: "每枚正面朝上的硬币都是一个独立的游戏，求它们的值的异或和。",
    onGrid: "每枚正面朝上的硬币都是一个独立的游戏，其值是两个方向上的值的尼姆积（⊗）。求它们的异或和。",
  },
});

/** @param {Fields} head */
const headTerm = ({ head, factors, value }) => ({
  name: factors ? `${pieceText(head)}: ${factors.map(brief).join(" ⊗ ")}` : words().headAt(pieceText(head)),
  value,
});

/** @type {GameModule} */
export const coins = {
  name: "coins",
  words,
  family: "coins",
  icon: `${ring(12, 12, 8.5)}M9.5 8.5v7M14.5 8.5v7M9.5 12h5`,
  ruleOf: coinsRule,
  start: { turn: "turtles", heads: [1, 4, 7] },
  random: (position) => ({
    heads: isGrid(position)
      ? different(3, 0, 8).map((cell) => [2 + Math.floor(cell / 3), 2 + (cell % 3)])
      : different(3, 0, 8),
  }),
  moveText: ({ turns }) => words().turn(few(turns, pieceText).join(", ")),
  board: coinsBoard,
  editor: coinsEditor,
  formulas: {
    coins: (step, position) =>
      ofWhole(isGrid(position) ? words().onGrid : words().onLine, [
        !step.heads_omitted && coinsSketch(position, step.heads),
        xorOf(step.heads.map(headTerm), step.heads_omitted, step.value),
      ]),
  },
  codecs: { turn: turnCodec, heads: headsCodec, turns: tuples },
  exploreStart: { turn: "ruler", to: 100 },
  tableAxes: (fields) => (isGrid(fields) ? 2 : 1),
  written: { rules: coinsRules, pieces: coinsPieces },
};
