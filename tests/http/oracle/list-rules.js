// Random rules on lists, with a plain interpreter. Each part of a rule is made as its text and as a function of
// the names in scope, so nothing here parses, packs or skips anything.
import { ascending, range, replaced, total } from "./lists.js";

/** A rule that fails in play throws this, with the server's `reason`. */
export class Fault extends Error {}

const fail = (reason) => {
  throw new Fault(reason);
};
const part = (text, run) => ({ text, run });
const texts = (parts, between = ", ") => parts.map(({ text }) => text).join(between);
const precedes = (a, b) => {
  const at = a.findIndex((item, i) => item !== b[i]);
  return at < 0 || (at < b.length && a[at] < b[at]);
};
const MOST_TURNS = 400;
const product = (ranges) =>
  ranges.reduce(
    (lists, items) =>
      lists.length * items.length > MOST_TURNS
        ? fail("too slow")
        : lists.flatMap((list) => items.map((item) => [...list, item])),
    [[]],
  );

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "/": (a, b) => (b === 0 ? fail("division_by_zero") : Math.trunc(a / b) + 0),
  "%": (a, b) => (b === 0 ? fail("division_by_zero") : (a % b) + 0),
  "<": (a, b) => Number(a < b),
  ">": (a, b) => Number(a > b),
  "==": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
};
const MEASURES = {
  len: (list) => list.length,
  sum: total,
  min: (list) => (list.length > 0 ? Math.min(...list) : fail("outside_list")),
  max: (list) => (list.length > 0 ? Math.max(...list) : fail("outside_list")),
};
// The words of the notation are names like any other.
const NAMES = ["sorted", "each", "least", "sum", "len", "let", "é", ..."abcdghkmpqrstuvwxyz"];

/** The scopes of all the turns of some clauses, in order. They are lazy, as any and all stop early. */
function* turnsOf([clause, ...later], names) {
  if (!clause) yield names;
  else for (const inner of clause.run(names)) yield* turnsOf(later, inner);
}

/** Makes parts that may use the names in `scope`, which has `numbers` and `lists`. */
class Maker {
  constructor(random) {
    this.random = random;
    this.unused = random.sample(NAMES, NAMES.length);
    this.loops = 0;
  }

  choose(depth, shallow, deep) {
    return this.random.pick(depth > 0 && this.loops < 8 ? [...shallow, ...deep] : shallow)();
  }

  declare(scope, kind) {
    const name = this.unused.pop() ?? `n${this.random.below(1e6)}`;
    scope[kind] = [...scope[kind], name];
    return name;
  }

  named(names) {
    const name = this.random.pick(names);
    return part(name, (values) => values[name]);
  }

  literal() {
    const number = this.random.below(3);
    return part(this.random.below(4) ? `${number}` : `'${number}'`, () => number);
  }

  operation(signs, scope, depth) {
    const [sign, a, b] = [
      this.random.pick(signs),
      this.number(scope, depth - 1),
      this.number(scope, depth - 1),
    ];
    return part(`(${a.text} ${sign} ${b.text})`, (names) => OPERATORS[sign](a.run(names), b.run(names)));
  }

  number(scope, depth) {
    const { random } = this;
    const variable = () => (scope.numbers.length > 0 ? this.named(scope.numbers) : this.literal());
    const measure = () => {
      const [name, list] = [
        random.pick(["len", "sum", ...Object.keys(MEASURES)]),
        this.list(scope, depth - 1),
      ];
      return part(`${name}(${list.text})`, (names) => MEASURES[name](list.run(names)));
    };
    const item = () => {
      const [list, index] = [this.list(scope, depth - 1), this.number(scope, 0)];
      return part(
        `${list.text}[${index.text}]`,
        (names) => list.run(names)[index.run(names)] ?? fail("outside_list"),
      );
    };
    const fold = () => {
      const name = random.pick(["any", "all", "sum"]);
      const body = this.body(scope, depth, (inner) => this.condition(inner, depth - 1));
      return part(`${name}(${body.text})`, (names) => {
        let sum = 0;
        for (const term of body.run(names)) {
          if (name !== "sum" && (term !== 0) === (name === "any")) return Number(name === "any");
          sum += term;
        }
        return name === "sum" ? sum : Number(name === "all");
      });
    };
    const arithmetic = () => this.operation([..."---+/%"], scope, depth);
    return this.choose(
      depth,
      [variable, variable, () => this.literal()],
      [arithmetic, arithmetic, measure, item, fold],
    );
  }

  condition(scope, depth) {
    return this.operation(["<", ">", "==", "!=", "!="], scope, depth + 1);
  }

  /** Numbers and runs, as they stand between brackets. */
  items(scope, depth, least) {
    const items = this.random.list(least, 3, () => {
      const isRun = this.random.below(2) === 0;
      const item = isRun ? this.list(scope, depth) : this.number(scope, depth);
      return part(isRun ? `...${item.text}` : item.text, item.run);
    });
    return part(texts(items), (names) => items.flatMap((item) => item.run(names)));
  }

  list(scope, depth) {
    const written = () => {
      const items = this.items({ ...scope, lists: depth > 0 ? scope.lists : [] }, depth - 1, 0);
      return part(`[${items.text}]`, items.run);
    };
    const made = (name, count, make) => () => {
      const lists = this.random.list(count, count, () => this.list(scope, depth - 1));
      return part(`${name}(${texts(lists)})`, (names) => make(...lists.map((list) => list.run(names))));
    };
    const collected = () => {
      const body = this.body(scope, depth, (inner) => this.number(inner, depth - 1));
      return part(`[${body.text}]`, (names) => [...body.run(names)]);
    };
    const variable = () => (scope.lists.length > 0 ? this.named(scope.lists) : part("[2, 0]", () => [2, 0]));
    return this.choose(
      depth,
      [variable, variable],
      [
        written,
        collected,
        made("sorted", 1, ascending),
        made("reversed", 1, (list) => [...list].reverse()),
        made("least", 2, (a, b) => (precedes(a, b) ? a : b)),
      ],
    );
  }

  ends(scope) {
    const [first, last] = [this.number(scope, 0), this.number(scope, 0)];
    const start = this.random.pick([part("0", () => 0), first]);
    return part(`${start.text}..${last.text}`, (names) => range(start.run(names), last.run(names)));
  }

  /** Adds its name to `scope`. It runs to a list of the scopes inside it. */
  loop(scope, depth, takesRepeats) {
    this.loops++;
    const kind = this.random.pick(depth > 0 ? ["range", "list", "each"] : ["range", "list"]);
    let values = kind === "range" ? this.ends(scope) : this.list(scope, depth - 1);
    if (kind === "each") {
      const body = this.body(scope, 1, (inner) => this.ends(inner));
      values = part(`each(${body.text})`, (names) => product([...body.run(names)]));
    }
    const name = this.declare(scope, kind === "each" ? "lists" : "numbers");
    const turns = (names) => (takesRepeats ? values.run(names) : [...new Set(values.run(names))]);
    const run = (names) => turns(names).map((value) => ({ ...names, [name]: value }));
    return { ...part(`for ${name} in ${values.text}`, run), name };
  }

  clause(scope, depth, takesRepeats) {
    const kind = this.random.pick(["if", "if", "numbers", "lists", this.loops < 8 ? "for" : "if", "if"]);
    if (kind === "for") return this.loop(scope, depth, takesRepeats);
    const value = this[{ if: "condition", numbers: "number", lists: "list" }[kind]](scope, depth - 1);
    if (kind === "if") return part(`if ${value.text}`, (names) => (value.run(names) ? [names] : []));
    const name = this.declare(scope, kind);
    return part(`let ${name} = ${value.text}`, (names) => [{ ...names, [name]: value.run(names) }]);
  }

  /** A result with clauses of its own. It runs to the results of their turns. */
  body(outer, depth, makeResult, takesRepeats = true) {
    const scope = { ...outer };
    const clauses = [this.loop(scope, depth - 1, takesRepeats)];
    clauses.push(...this.random.list(0, 1, () => this.clause(scope, depth - 1, takesRepeats)));
    const result = makeResult(scope);
    return part(`${result.text} ${texts(clauses, " ")}`, function* (names) {
      for (const inner of turnsOf(clauses, names)) yield result.run(inner);
    });
  }

  /** Most pieces are made of what the slots matched, as people's are. */
  piece(scope, slots) {
    const own = slots.flatMap(({ text, name, isRun }) => {
      const kept = part(text, (names) => names[name]);
      if (isRun) return this.random.pick([[kept], [kept], []]);
      return this.random.pick([name ? [kept] : [], [], [this.number(scope, 1)]]);
    });
    const isOwn = own.length > 0 && this.random.below(4) > 0;
    const items = isOwn
      ? part(texts(own), (names) => own.flatMap((item) => item.run(names)))
      : this.items(scope, 1, 1);
    return part(`(${items.text})`, items.run);
  }

  term(scope, slots) {
    if (this.loops < 8 && this.random.below(8) === 0) {
      const body = this.body(scope, 1, (inner) => this.piece(inner, slots), false);
      return part(`{${body.text}}`, body.run);
    }
    const piece = this.piece(scope, slots);
    return part(piece.text, (names) => [piece.run(names)]);
  }

  slot(scope, isRun) {
    if (!isRun && this.random.below(4) === 0) return { ...this.literal(), isRun };
    const name = this.declare(scope, isRun ? "lists" : "numbers");
    return { text: isRun ? `...${name}` : name, name, isRun };
  }

  /** A move on several heaps at once, with the kinds of condition and result that the server has short cuts for. */
  moveOnHeaps() {
    const { random } = this;
    const [counted, count] = [random.pick(["<", "==", ">"]), random.between(0, 2)];
    const [other, at] = random.pick([
      ["h[i]", (h, i) => h[i]],
      ["0", () => 0],
    ]);
    const [sign, arrange] = [random.pick(["<", "==", "!="]), random.pick(["sorted", "reversed"])];
    const text =
      `(...h) -> (...${arrange}(g)) for g in each(0..x for x in h) ` +
      `if sum(g[i] ${counted} ${other} for i in 0..len(h)-1) ${sign} ${count} if sum(g) < sum(h)`;
    const holds = (h, g) =>
      OPERATORS[sign](total(g.map((item, i) => OPERATORS[counted](item, at(h, i)))), count) &&
      total(g) < total(h);
    return part(text, (h) =>
      product(h.map((x) => range(0, x)))
        .filter((g) => holds(h, g))
        .map((g) => ({
          at: [0],
          with: { g },
          leaves: [arrange === "sorted" ? ascending(g) : [...g].reverse()],
        })),
    );
  }

  /** It runs on a list, to its moves. */
  rule(mustHaveRun) {
    const { random } = this;
    if (random.below(8) === 0) return this.moveOnHeaps();
    const scope = { numbers: [], lists: [] };
    const pattern = random.pick([
      "*",
      "-*",
      "*-",
      "*-*",
      "*--*",
      "-*-*",
      "*-*-*",
      "**",
      ...(mustHaveRun ? [] : ["-", "--"]),
    ]);
    const slots = [...pattern].map((kind) => this.slot(scope, kind === "*"));
    const clauses = random.list(0, 2, () =>
      random.below(2) ? this.loop(scope, 1, false) : this.clause(scope, 2, false),
    );
    const terms = random.list(random.below(10) ? 1 : 0, 2, () => this.term(scope, slots));
    const loops = clauses.filter((clause) => clause.name);
    const hasBraces = terms.some(({ text }) => text.startsWith("{"));
    return part(
      `(${texts(slots)}) -> ${texts(terms, " + ") || "()"} ${texts(clauses, " ")}`,
      function* (list) {
        for (const { at, names } of matches(slots, list))
          for (const inner of turnsOf(clauses, names))
            yield {
              at,
              with: Object.fromEntries(loops.map(({ name }) => [name, inner[name]])),
              leaves: leavesOf(terms, inner, hasBraces).filter((leaf) => leaf.length > 0),
            };
      },
    );
  }
}

// A result with braces ends at its first piece with a negative item.
function leavesOf(terms, names, hasBraces) {
  const leaves = [];
  for (const term of terms)
    for (const leaf of term.run(names))
      if (leaves.push(leaf) && hasBraces && leaf.some((item) => item < 0)) return leaves;
  return leaves;
}

function matches([slot, ...later], list, start = 0) {
  if (!slot) return start === list.length ? [{ at: [], names: {} }] : [];
  const ends = slot.isRun ? range(start, list.length) : start < list.length ? [start + 1] : [];
  return ends
    .filter(() => slot.name || slot.run() === list[start])
    .flatMap((end) =>
      matches(later, list, end).map(({ at, names }) => ({
        at: [start, ...at],
        names: { ...names, [slot.name ?? ""]: slot.isRun ? list.slice(start, end) : list[start] },
      })),
    );
}

// ---- Requests

const madeRules = new Map();

export const isForLists = ({ rules }) => rules.some((text) => text.includes("..."));
export const itemsOf = (piece) => (typeof piece === "string" ? [...piece].map(Number) : piece);

function* movesOf(rules, list) {
  for (const [rule, text] of list.length > 0 ? rules.entries() : [])
    for (const move of madeRules.get(text)(list))
      if (move.leaves.flat().every((item) => item >= 0)) yield { rule, ...move };
}

export function legalMoves({ rules, pieces }) {
  const areTexts = pieces.every((piece) => typeof piece === "string");
  const shown = (list) => (areTexts && list.every((item) => item < 10) ? list.join("") : list);
  const lists = pieces.map(itemsOf);
  return lists.flatMap((list, piece) =>
    [...movesOf(rules, list)].map((move) => ({
      component: piece,
      move: { piece, ...move, leaves: move.leaves.map(shown) },
      after: { pieces: replaced(lists, piece, move.leaves).map(shown) },
    })),
  );
}

/** The reasons of all the faults that play can meet; or null if it can get far, or past the digits. */
export function faultsOf({ rules, pieces }, mostLists) {
  const [faults, states] = [new Set(), new Map()];
  const visit = (list) => {
    if (states.get(`${list}`) === "open") faults.add("recurrence");
    if (states.has(`${list}`)) return true;
    if (states.size >= mostLists || list.length > 6 || list.some((item) => item > 9)) return false;
    states.set(`${list}`, "open");
    const moves = [];
    try {
      for (const move of movesOf(rules, list)) moves.push(move);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.add(error.message);
    }
    const isSmall =
      moves.length <= 3 * mostLists && moves.every(({ leaves }) => leaves.length < 4 && leaves.every(visit));
    states.set(`${list}`, "done");
    return isSmall;
  };
  return pieces.map(itemsOf).every(visit) && !faults.has("too slow") ? faults : null;
}

/** Any rules and pieces. They may fail in play, and need not end. */
export function randomLists(random, size) {
  const made = random.list(1, 2, (_, i) => new Maker(random).rule(i === 0));
  for (const { text, run } of made) madeRules.set(text, run);
  const lists = random.list(1, size, () => random.list(1, 2 + size, () => random.below(2 + size)));
  return {
    rules: made.map(({ text }) => text),
    pieces: random.below(2) ? lists : lists.map((list) => list.join("")),
  };
}

/** Those under which play has a move, is short, and meets no fault. */
export function randomFields(random, size) {
  for (;;) {
    const fields = randomLists(random, size);
    if (faultsOf(fields, 6 * size)?.size === 0 && legalMoves(fields).length > 0) return fields;
  }
}
