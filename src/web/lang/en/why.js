import { phrase } from "../phrase.js";

/** @import { Phrase } from "../phrase.js" */

export const why = {
  title: "Why",
  working: "Working it out…",
  stillPlayable: "Two people can still play this position; the server checks that each move is legal.",
  value: "Grundy value",
  worth: "value",
  verdicts: {
    win: "The player to move wins.",
    lose: "The player to move loses.",
    draw: "Best play is a draw.",
  },
  /** @type {Record<string, Phrase>} */
  because: {
    no_moves: () => "There is no move to make.",
    zero: () => "No move keeps the value at 0.",
    nonzero: () => "Some move brings the value to 0.",
    outcome: (verdict) =>
      verdict === "win" ? "Some move leaves a losing position." : "Every move leaves a winning position.",
    exit: () => "A token can leave its cycle so that the values cancel.",
    endless: () => "Neither side can force an end without losing.",
    misere_nim: () => "Misère Nim has a rule of its own.",
    theorem: () => "This game has a theorem for misère play.",
    quotient: () => "The game’s misère quotient decides it.",
    search: (verdict) => (verdict === "win" ? "The search found a way." : "The search found nothing better."),
  },
  reveal: "Show a winning move",
  changes: phrase(
    (name, before, after) =>
      `It changes the value of ${name ?? "the whole position"} from ${before} to ${after}.`,
  ),
  ended: phrase(
    (misere) =>
      `No move is left, so whoever moved last has ${misere ? "lost" : "won"}. Undo shows why at each earlier turn.`,
  ),
  nim: "A Nim heap is worth its size.",
  finiteRest: phrase(
    (total) => `The known finite values XOR to ${total}, which the rest would have to cancel.`,
  ),

  backward:
    "Work upward from the empty heap. A heap wins if one move makes it a losing heap. Otherwise it loses.",
  outcomes: { win: "wins", lose: "loses", draw: "draws" },

  ones: "1s",
  xor: "Write the values in binary, and count the 1s in each column.",
  xorName: "XOR",
  others: phrase((count) => `${count} more`),
  balanced: "Every column has an even count, so the XOR is 0.",
  unbalanced: phrase((total) => `Framed counts are odd, so the XOR is ${total}.`),
  lowBits: phrase((count) => `The lowest ${count} binary digits are not shown.`),

  mexName: "mex",
  mex: "Each option is filed under its value. The first value missing is the mex.",
  noOptions: "It has no move, so its value is 0.",
  moreOptions: phrase((count) => `Options not listed: ${count}.`),
  omitted: phrase((count) => `Others that are valued in the same way: ${count}.`),
  period: phrase(
    (preperiod, period, reduced) =>
      `From ${preperiod} on, the values repeat every ${period}, so ${reduced} has the same value.`,
  ),
  periodOfWinners: phrase(
    (preperiod, period, reduced) =>
      `From ${preperiod} on, wins and losses repeat every ${period}, so ${reduced} has the same winner.`,
  ),
  proof: phrase(
    (from, modulus, reach, states, first, second, ofWinners) =>
      `Call the first number n. From n = ${from} on, a move lowers n by at most ${reach}, and the moves ${modulus > 1 ? `depend on n only through its remainder by ${modulus}` : "do not depend on n"}. So the last ${reach} ${ofWinners ? "outcomes" : "values"}${states > 1 ? `, for each of the ${states} states of the other numbers,` : ""} decide the next. Those before n = ${first} are the same as those before n = ${second}, so all that follows repeats. `,
  ),
  numeration: phrase((base, ostrowski) => {
    if (base) return `base ${base}`;
    const places = `places 1, ${ostrowski + 1}, ${ostrowski * (ostrowski + 1) + 1}, …`;
    return ostrowski === 1
      ? "Fibonacci’s numeration (places 1, 2, 3, 5, 8, …)"
      : `Ostrowski’s numeration ${ostrowski} (${places})`;
  }),
  cycle: phrase(
    (hasExits) =>
      `Play from here can circle for ever, so its value is infinite. ${hasExits ? "It can step out to these finite values:" : "No move leads to a finite value."}`,
  ),
  search: phrase(
    (cycles) =>
      `Under misère play, values do not add up. The server searched the positions that can follow${cycles ? ", backward from the ends because play can cycle" : ""}.`,
  ),

  searched: phrase((value) => `A search finds a move to every value below ${value}, and none to ${value}.`),
  searchedZero: "A search finds no move to the value 0.",
  ruledOut: phrase((value) => `A search shows that the value is not ${value}.`),
  findIt: "Some move",
  regions: "The position falls into regions that no move joins, so their values XOR. Twins cancel.",
  twin: "twin",

  misereNim: phrase((large, single) => {
    if (large > 1) return `With ${large} heaps above 1, play as in ordinary Nim: make the XOR 0.`;
    if (large === 1)
      return "Only one heap is above 1. Cut it to 1 or 0, to leave an odd number of single stones.";
    return `Only single stones are left (${single}). The player to move wins if their number is even.`;
  }),
  ferguson: phrase((large, single) => {
    const theorem =
      "A misère subtraction game goes as misère Nim does, with the heaps’ usual values for heaps (Ferguson).";
    if (large > 1) return `${theorem} With ${large} values above 1, make the XOR 0.`;
    if (large === 1)
      return `${theorem} Only one value is above 1. Make it 1 or 0, to leave an odd number of 1s.`;
    return `${theorem} No value is above 1, so the player to move wins if the number of 1s (${single}) is even.`;
  }),
  quotient: phrase(
    (order, checkedTo) =>
      `Under misère play, ${checkedTo === null ? "each heap" : `each heap up to ${checkedTo}`} acts as one of ${order} elements, which multiply. `,
  ),
  losingElements: phrase((elements) => `The losing elements: ${elements.join(", ")}.`),
  hasElement: phrase((heap, element) => `${heap}: element ${element}`),
  product: phrase(
    (product, losing) => `Here the product is element ${product}, which ${losing ? "loses" : "wins"}.`,
  ),
};
