// An octal code's rule in words.

import { keyword } from "../boards/written.js";
import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { few } from "../lib/notation.js";

const words = translated({
  en: {
    /** @type {Record<string, string>} */
    named: {
      kayles: "Kayles: knock out one pin, or two that stand side by side, anywhere in a row.",
      "dawsons-kayles": "Dawson’s Kayles: knock out two pins that stand side by side, anywhere in a row.",
      "dawsons-chess":
        "Dawson’s chess: knock out three pins that stand side by side, two at the end of a row, or one that stands alone.",
      officers: "Officers: knock out one pin anywhere in a row, but never a pin that stands alone.",
      grundy: "Grundy’s game: cut one row into two rows of different lengths.",
      lasker: "Lasker’s Nim: take any number of pins from the end of a row, or cut a row in two.",
    },
    cut: phrase((rows) => `cut it into ${rows.join(" or ")} rows`),
    take: phrase(
      (counts, rows) =>
        `take ${counts}, leaving ${rows.join(" or ")} ${rows.join() === "1" ? "row" : "rows"}`,
    ),
    rule: phrase((ways) =>
      ways.length > 0 ? `In one row, ${ways.join("; or ")}.` : "This code allows no move.",
    ),
  },
  zh: {
    named: {
      kayles: "开勒司（Kayles）：在一排中的任意位置击倒一个木瓶，或相邻的两个。",
      "dawsons-kayles": "道森开勒司：在一排中的任意位置击倒相邻的两个木瓶。",
      "dawsons-chess": "道森象棋：击倒相邻的三个木瓶，或一排末端的两个，或单独的一个。",
      officers: "军官游戏：在一排中的任意位置击倒一个木瓶，但不能击倒单独的一个。",
      grundy: "格伦迪游戏：把一排分成长度不同的两排。",
      lasker: "拉斯克尼姆：从一排的一端取走任意多个木瓶，或把一排分成两排。",
    },
    cut: (rows) => `把它分成 ${rows.join(" 或 ")} 排`,
    take: (counts, rows) => `击倒 ${counts} 个，剩下 ${rows.join(" 或 ")} 排`,
    rule: (ways) => (ways.length > 0 ? `任选一排：${ways.join("；或者")}。` : "这个编码不允许任何走法。"),
  },
});

/** @param {string} digit The numbers of rows that it lets a move leave. */
const rowsLeft = (digit) => [0, 1, 2, 3].filter((rows) => parseInt(digit, 16) & (1 << rows));

/** @param {unknown} code */
export function octalRule(code) {
  const plain = keyword(code);
  if (Object.hasOwn(words().named, plain)) return words().named[plain];
  const [, first, fixed = "", repeated = ""] = /^(\w?)(?:\.(\w*)(?:\[(\w+)\])?)?$/.exec(plain) ?? [];
  if (first === undefined) return undefined;
  // Three rounds of the repeating digits show how their takes go on.
  const digits = [...(fixed + repeated.repeat(3))];
  const takes = [...new Set(digits)]
    .filter((digit) => digit !== "0")
    .map((digit) => {
      const counts = few(
        digits.flatMap((each, index) => (each === digit ? [index + 1] : [])),
        String,
      );
      if (repeated.includes(digit) && !counts.includes("…")) counts.push("…");
      return words().take(counts.join(", "), rowsLeft(digit));
    });
  return words().rule([...(rowsLeft(first).length > 0 ? [words().cut(rowsLeft(first))] : []), ...takes]);
}
