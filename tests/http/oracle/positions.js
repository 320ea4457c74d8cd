// Seeded random requests, small enough for a search of whole positions.
import { CUSTOM_RULES } from "./rules.js";

/** A source of random choices (mulberry32). $SEED gives other ones than the usual. */
export function randomSource(seed) {
  let state = seed + 7919 * Number(process.env.SEED ?? 0);
  const below = (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
  const between = (least, most) => least + below(most - least + 1);
  return {
    below,
    between,
    pick: (items) => items[below(items.length)],
    list: (least, most, make) => Array.from({ length: between(least, most) }, make),
  };
}

// `size` is 2 for a game on its own, and 1 for a part of a sum.
const heaps = (random, size, most) => random.list(1, size + 1, () => random.between(0, most));

const GAMES = {
  nim: (random, size) => ({ heaps: heaps(random, size, 3 * size) }),

  staircase: (random, size) => ({
    steps: random.list(0, 2 + size, () => random.between(0, size)),
    ...random.pick([{}, { first_step: 0 }, { first_step: 1 }]),
  }),

  wythoff: (random, size) => ({ heaps: random.list(2, 2, () => random.between(0, 3 * size ** 2)) }),

  "fibonacci-nim": (random, size) => ({
    heap: random.between(0, 5 * size ** 2),
    // A sum spells out the default, even in a part that has not moved.
    ...(size > 1 && random.below(2) ? {} : { max_take: random.between(0, 8) }),
  }),

  subtraction: (random, size) => ({
    set: random.pick([
      random.list(0, 4, () => random.between(1, 7)),
      random.list(2, 3, () => random.between(1, 5)),
      { min: random.between(1, 3), max: random.between(3, 5) },
      { powers_of: random.between(2, 5) },
      random.pick(["fibonacci", "squares", "primes"]),
    ]),
    heaps: heaps(random, size, 6 * size),
  }),

  split: (random, size) => ({ heaps: random.list(1, size, () => random.between(0, 1 + size)) }),

  octal(random, size) {
    const digits = random.list(1, 3, () => random.below(random.pick([8, 16])).toString(16)).join("");
    const name = random.pick(["kayles", "dawsons-kayles", "dawsons-chess", "officers", "grundy", "lasker"]);
    return {
      code: random.pick([name, `.${digits}`, `${random.pick(["0", "0", "4", "8", "C"])}.${digits}`]),
      heaps: random.list(1, size, () => random.between(0, 1 + 4 * size)),
    };
  },

  graph(random, size) {
    const nodes = ["a", 1, "c", 3, "e", 5, "g"].slice(0, random.between(2, 3 + 2 * size));
    const pairs = random.list(1, 2 * nodes.length, () => random.list(2, 2, () => random.below(nodes.length)));
    const loopsAllowed = random.pick([0, 1, 2, Infinity]);
    const edges = pairs.filter(([from, to], i) => from > to || i < loopsAllowed || random.below(9) === 0);
    return {
      nodes,
      edges: edges.map((edge) => edge.map((index) => nodes[index])),
      tokens: random.list(1, size + 1, () => random.pick(nodes)),
    };
  },

  custom(random, size) {
    const texts = Object.keys(CUSTOM_RULES);
    const first = random.pick(texts);
    const head = first.split(" ")[0];
    const second = random.pick(texts.filter((text) => text.startsWith(head)));
    const width = CUSTOM_RULES[first].length;
    return {
      rules: [...new Set([first, second])],
      pieces: random.list(1, size, () => random.list(width, width, () => random.between(0, 3 + 2 * size))),
    };
  },

  sum: (random) => ({
    parts: random.list(2, 2, () => randomRequest(random, random.pick([...PART_NAMES, "graph"]), 1)),
  }),
};

export const GAME_NAMES = Object.keys(GAMES);
const PART_NAMES = GAME_NAMES.filter((name) => name !== "sum");

export const randomRequest = (random, game, size = 2) => ({ game, ...GAMES[game](random, size) });
