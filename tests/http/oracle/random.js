// Seeded random choices.

const hashOf = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 0x01000193), 0x811c9dc5);

/** A source of random choices (mulberry32), from a number or a name. $SEED gives other ones than the usual. */
export function randomSource(seed) {
  let state = (typeof seed === "string" ? hashOf(seed) : seed) + 7919 * Number(process.env.SEED ?? 0);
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
    /** Up to `count` different items, in any order. */
    sample(items, count) {
      const left = [...items];
      return items.slice(0, count).map(() => left.splice(below(left.length), 1)[0]);
    },
  };
}
