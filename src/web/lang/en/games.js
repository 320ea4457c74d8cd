import { presets } from "../presets.js";

/** @type {Record<string, { title: string, rule: string }>} */
export const games = {
  nim: { title: "Nim", rule: "Take as many stones as you like from one heap." },
  staircase: { title: "Staircase", rule: "Move any stones from one step to the step below." },
  wythoff: {
    title: "Wythoff",
    rule: "Take from one heap, or equally from both: a queen moving left, down or diagonally to the corner.",
  },
  "fibonacci-nim": {
    title: "Fibonacci Nim",
    rule: "Take at most twice as many stones as your opponent just took.",
  },
  subtraction: {
    title: "Subtraction",
    rule: "Take stones from one heap, but only a number that the set allows.",
  },
  split: { title: "Split", rule: "Replace one heap with two smaller ones. They need not add up to it." },
  octal: {
    title: "Take and break",
    rule: "Knock out neighbouring pins, perhaps breaking the row, as the code allows.",
  },
  graph: { title: "Graph", rule: "Slide one token along one arrow. Play that never ends is a draw." },
  custom: { title: "Your rules", rule: "Write what a piece may become, and the server works out the rest." },
  sum: { title: "Sum", rule: "Several games side by side. Each turn, move in just one." },
};

/** @type {Record<string, { label: string, help: string, presets?: [string, Record<string, string>][] }>} */
export const fields = {
  heaps: { label: "Heaps", help: "Sizes, between spaces or commas. Even 10^100 is exact." },
  heap: { label: "Heap", help: "" },
  max_take: { label: "Largest first take", help: "If empty: all but one stone." },
  steps: { label: "Stones on each step", help: "From the lowest step up." },
  first_step: { label: "Number of the lowest step", help: "1, or 0 if it is the ground. If empty: 1." },
  set: {
    label: "Allowed takes",
    help: "A list, a range such as 2..5, or powers such as 3^k.",
    presets: [
      ["1, 3, 4", { set: "1, 3, 4" }],
      ["Powers of 2", { set: "2^k" }],
      ["Squares", { set: "squares" }],
      ["Primes", { set: "primes" }],
      ["Fibonacci", { set: "fibonacci" }],
    ],
  },
  code: {
    label: "Octal code",
    help: "Digit k is for taking k. Add 1 if that may leave no row, 2 for one row, 4 for two.",
    presets: [
      ["Kayles", { code: "kayles" }],
      ["Dawson’s chess", { code: "dawsons-chess" }],
      ["Officers", { code: "officers" }],
      ["Grundy’s game", { code: "grundy" }],
      ["Lasker’s Nim", { code: "lasker" }],
    ],
  },
  edges: {
    label: "Arrows",
    help: "a -> b, b -> c; or two names on each line.",
    presets: [
      ["No cycles", presets.acyclic],
      ["With cycles", presets.cyclic],
    ],
  },
  nodes: { label: "Other nodes", help: "Optional: nodes without arrows." },
  tokens: { label: "Tokens on", help: "" },
  rules: {
    label: "Rules",
    help: "One on each line: piece -> what it may become.",
    presets: [
      ["Up to half", presets.half],
      ["Take a divisor", presets.divisors],
      ["Cut the paper", presets.paper],
      ["Euclid", presets.euclid],
    ],
  },
  pieces: { label: "Pieces", help: "Numbers such as 10, 7, or tuples such as (4, 2), to suit the rules." },
};
