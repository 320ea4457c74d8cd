// The numbers in an explanation follow from one another, and agree with the answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { range } from "./oracle/lists.js";
import { randomSource } from "./oracle/random.js";
import { KINDS, randomRequest } from "./oracle/rules.js";

const { ask } = await startClient();
const xor = (values) => values.reduce((total, value) => total ^ BigInt(value), 0n);
const assertSame = (actual, expected) => assert.equal(String(actual), String(expected));

function checkTerms({ piece, terms, terms_omitted, max_take, is_losing }, { convention }) {
  const setAside = convention === "misere" ? 1n : 0n;
  if (terms_omitted === 0)
    assertSame(
      terms.reduce((sum, term) => sum + BigInt(term), setAside),
      piece[0],
    );
  assert.equal(is_losing, terms.length === 0 || BigInt(terms[0]) > BigInt(max_take));
}

function checkLosingPair({ piece, difference, losing_pair, is_losing }) {
  const [[x, y], [small, large]] = [piece.map(BigInt), losing_pair.map(BigInt)];
  assertSame([difference, difference], [x > y ? x - y : y - x, large - small]);
  assert.equal(is_losing, small === (x < y ? x : y));
}

function checkMisereNim({ large_heaps, single_heaps }, { verdict }, next) {
  if (large_heaps === 0) assert.equal(verdict, single_heaps % 2 ? "lose" : "win");
  else if (large_heaps === 1) assert.equal(verdict, "win");
  else assert.deepEqual([next.kind, next.total === 0], ["xor", verdict === "lose"]);
}

const FORMULAS = {
  nim: ({ piece, value }) => assertSame(value, piece),
  staircase({ odd_steps, odd_steps_omitted, first_step, value }) {
    assert.ok(odd_steps.every(({ step }) => (step + first_step) % 2 === 1));
    if (odd_steps_omitted === 0) assertSame(value, xor(odd_steps.map(({ stones }) => stones)));
  },
  split({ piece, value }) {
    if (piece === 0) return assert.equal(value, 0);
    assertSame(BigInt(value) / 2n + 1n, piece);
    assert.equal(BigInt(value).toString(2).replaceAll("0", "").length % 2, 1);
  },
  wythoff(step) {
    checkLosingPair(step);
    assert.equal(step.is_losing, step.value === 0);
  },
  misere_wythoff(step, { verdict }) {
    checkLosingPair(step);
    assert.equal(step.is_losing, verdict === "lose");
  },
  range({ piece, min, max, remainder, value }) {
    assertSame(
      [remainder, value],
      [BigInt(piece) % (BigInt(min) + BigInt(max)), BigInt(remainder) / BigInt(min)],
    );
  },
  powers({ piece, base, modulus, remainder, value }) {
    assertSame([modulus, remainder], [base % 2 ? 2 : base + 1, BigInt(piece) % BigInt(modulus)]);
    assert.equal(value, remainder === base ? 2 : remainder % 2);
  },
  lasker({ piece, remainder, value }) {
    assertSame(
      [remainder, value],
      [BigInt(piece) % 4n, piece && BigInt(piece) + [-1n, 0n, 0n, 1n][remainder]],
    );
  },
  wythoff_slack({ piece, slack, losing_pair: [small, large], is_losing, value }) {
    assert.equal((large - small) % (slack + 1), 0);
    assert.ok([small, large].includes(Math.min(...piece)));
    assert.deepEqual(
      [is_losing, is_losing],
      [small === Math.min(...piece) && large === Math.max(...piece), value === 0],
    );
  },
  zeckendorf: checkTerms,
  schwenk: checkTerms,
  misere_fibonacci(step, answer) {
    checkTerms(step, answer);
    assert.equal(step.is_losing, answer.verdict === "lose");
  },
  hackenbush({ branches, branches_omitted, cycles, cycles_omitted, value }) {
    if (branches_omitted + cycles_omitted > 0) return;
    const carried = (edge) =>
      xor([...branches, ...cycles].filter(({ on }) => on === edge).map((one) => one.value));
    for (const branch of branches) assertSame(branch.value, carried(branch.edge) + 1n);
    for (const cycle of cycles) assert.equal(cycle.value, (cycle.edges.length + cycle.edges_omitted) % 2);
    assertSame(value, carried(null));
  },
  coins({ heads, heads_omitted, value }) {
    if (heads_omitted === 0) assertSame(value, xor(heads.map((head) => head.value)));
  },
  paired_gaps: ({ pairs, value }) => assertSame(value, xor(pairs.map(({ gap }) => gap))),
  welter: ({ squares_xor, pairs_xor, value }) => assertSame(value, xor([squares_xor, pairs_xor])),
  moore({ modulus, sums, value, value_terms }, { game, verdict }) {
    if (value_terms) {
      const [m, u, y, z] = ["least", "total", "excess", "threshold"].map((name) => BigInt(value_terms[name]));
      assert.deepEqual([y, z], [u - BigInt(modulus) * m, (y * (y + 1n)) / 2n + 1n]);
      assertSame(value, m < z ? u : z - 1n + ((m - z) % (y + 1n)));
    }
    assert.equal(
      sums.every((sum) => sum % modulus === 0),
      game === "sum" ? value === 0 : verdict === "lose",
    );
  },
  misere_moore({ modulus, large_heaps, single_heaps }, { verdict }) {
    if (large_heaps === 0) assert.equal(verdict, single_heaps % modulus === 1 ? "lose" : "win");
  },
  euclid({ quotients, values, value }) {
    for (const [i, quotient] of quotients.entries())
      assert.equal(values[i], quotient > 0 && quotient <= values[i + 1] ? quotient - 1 : quotient);
    assert.equal(value, values[0]);
  },
  matching({ matching, covers_token, value }) {
    assert.equal(new Set(matching.flat()).size, 2 * matching.length);
    assert.equal(covers_token, value !== 0);
  },
  half_turn: ({ first_cover, value }) => assert.equal(value === 0, first_cover === null),
  pairing({ first_node, pairs, value }) {
    assert.equal(value === 0, first_node === null);
    assert.equal(new Set(pairs.flat()).size, 2 * pairs.length);
  },
  chomp_arms: ({ arms, value }) => assertSame(value, xor(arms)),
  chomp_two_lines: ({ lengths: [a, b], value }) => assert.equal(value === 0, a === b + 1),
  misere_nim: checkMisereNim,
  ferguson: checkMisereNim,
};

const STEPS = {
  regions({ regions, regions_omitted, value }) {
    const unpaired = regions.filter(({ twin }) => twin === null);
    if (regions_omitted === 0) assertSame(value, xor(unpaired.map((region) => region.value)));
    for (const [i, { twin, value }] of regions.entries())
      if (twin !== null) assertHas(regions[twin], { twin: i, value });
  },
  searched: ({ moves, value }) =>
    assert.deepEqual(
      moves.map((move) => move.value),
      range(0, Math.min(value, 8) - 1),
    ),
  formula: (step, answer, next) => FORMULAS[step.formula](step, answer, next),
  period({ piece, preperiod, period, reduced, value, proof }, answer, next) {
    const [heap, ...state] = [piece].flat();
    assert.ok(reduced >= preperiod);
    assertSame((BigInt(heap) - BigInt(reduced)) % BigInt(period), 0);
    if (answer.game === "custom") {
      assert.deepEqual([proof.shift % proof.modulus, proof.shift % period], [0, 0]);
      assert.ok(proof.window_end + 1 >= Math.max(proof.settled_from, preperiod + proof.reach));
    }
    assertHas(next, { kind: "mex", piece: Array.isArray(piece) ? [reduced, ...state] : reduced, value });
  },
  mex({ options, options_omitted, option_values, option_values_omitted, value }) {
    const shown = new Set(options.map((option) => option.value).filter((one) => one !== null));
    if (options_omitted === 0)
      assert.deepEqual(
        option_values,
        [...shown].sort((a, b) => a - b),
      );
    if (option_values_omitted === 0)
      assert.equal(
        value,
        range(0, 32).find((n) => !option_values.includes(n)),
      );
  },
  cycle: ({ value }) => assert.equal(value, null),
  omitted: ({ components }) => assert.ok(components > 0),
  xor({ rows, others, others_bits, total, total_bits, low_bit, high_bit, changer }, { grundy }) {
    assertSame(total, xor([others, ...rows.map((row) => row.value)]));
    if (grundy !== null) assert.equal(total, grundy);
    const shown = (value) => BigInt.asUintN(total_bits.length, BigInt(value) >> BigInt(low_bit));
    for (const { value, bits } of [
      ...rows,
      { value: others, bits: others_bits },
      { value: total, bits: total_bits },
    ])
      assert.equal(bits, shown(value).toString(2).padStart(total_bits.length, "0"));
    assert.equal(high_bit, total === 0 ? null : BigInt(total).toString(2).length - 1);
    const row = rows.find(
      ({ part, component }) => part === changer?.part && component === changer?.component,
    );
    if (row) assertSame((BigInt(row.value) >> BigInt(high_bit)) & 1n, 1);
  },
  quotient({ order, checked_to, period, factors, product, is_losing, losing, losing_omitted }, { verdict }) {
    assert.notEqual(checked_to === null, period === null);
    assert.ok(
      [product, ...losing, ...factors.map(({ element }) => element)].every((element) => element < order),
    );
    assert.equal(is_losing, verdict === "lose");
    if (losing_omitted === 0) assert.equal(is_losing, losing.includes(product));
  },
  search: (step, { verdict }) => assert.equal(step.verdict, verdict),
  move({ move, value_before, value_after }, { winning_move, grundy }) {
    assert.deepEqual(move, winning_move);
    if (grundy !== null) assertSame(xor([grundy, value_before, value_after]), 0);
  },
  verdict: (step, { verdict }, next) => assert.deepEqual([step.verdict, next], [verdict, undefined]),
};

async function checkedExplanation(request) {
  const { explanation, ...answer } = await ask("/solve", { ...request, explain: true });
  assert.deepEqual(answer, await ask("/solve", request));
  const usesValues = explanation.some((step) => step.formula === "ferguson");
  const { grundy_values } = usesValues ? await ask("/solve", { ...request, misere: false }) : answer;
  for (const [i, step] of explanation.entries()) {
    assert.match(step.text, /^\S.*\.$/);
    STEPS[step.kind](step, answer, explanation[i + 1]);
    if ("piece" in step && request.game !== "sum")
      assert.equal(step.value, grundy_values?.[step.component] ?? null);
  }
  assert.equal(explanation.at(-1).kind, "verdict");
  assert.equal(explanation.at(-2)?.kind === "move", answer.winning_move !== null);
  return explanation;
}

for (const [seed, game] of KINDS.entries()) {
  test(`explanations of ${game} agree with their answers`, async () => {
    const random = randomSource(seed);
    for (const round of range(0, 24))
      await checkedExplanation({ ...randomRequest(random, game), misere: round > 19 });
  });
}

test("explanations of huge numbers are right, and their text stays short", async () => {
  const heaps = ["7e9998", "1e30", 5];
  const requests = [
    ...["nim", "split"].map((game) => ({ game, heaps })),
    ...["kayles", "lasker"].map((code) => ({ game: "octal", code, heaps })),
    ...[[2, 4, 7], { min: 5, max: "1e20" }, { powers_of: 6 }].map((set) => ({
      game: "subtraction",
      set,
      heaps,
    })),
    { game: "staircase", steps: heaps },
    { game: "wythoff", heaps: heaps.slice(0, 2) },
    { game: "fibonacci-nim", heap: heaps[0] },
  ];
  const reachesAsFar = ({ game, code }) => !["split", "staircase"].includes(game) && code !== "lasker";
  requests.push(...requests.filter(reachesAsFar).map((request) => ({ ...request, misere: true })));
  for (const request of requests)
    for (const { text } of await checkedExplanation(request)) assert.ok(text.length < 1000, text);
});

test("the period of a custom rule is shown with its proof", async () => {
  const late = ["(n) -> (n-1)", "(n) -> (n-2) if n > 100000"];
  const noRepeat = ["(n,last) -> (n-k,k) for k in 1..3 if k != last && n % 5 != k"];
  const cases = [
    [late, "1e18", { period: 3, preperiod: 99999, proof: { settled_from: 100001, reach: 2, states: 1 } }],
    [noRepeat, ["1e18", 0], { proof: { modulus: 5, reach: 3, states: 4 } }],
  ];
  for (const [rules, piece, expected] of cases) {
    const [step] = await checkedExplanation({ game: "custom", rules, pieces: [piece] });
    assertHas(step, { kind: "period", ...expected });
  }
});

test("an explanation of many heaps keeps the one that moves, and counts those left out", async () => {
  const steps = await checkedExplanation({ game: "nim", heaps: [...Array(1000).fill(1), 8] });
  const ofKind = (kind) => steps.filter((step) => step.kind === kind);
  assert.deepEqual(
    ofKind("formula").map((step) => step.component),
    [0, 1, 2, 3, 4, 1000],
  );
  assertHas(ofKind("omitted"), [{ components: 995 }]);
  assertHas(ofKind("xor"), [{ rows_omitted: 993, others: 1, changer: { component: 1000 } }]);
});

test("an explanation has steps for every game of a sum, and for emptied heaps last", async () => {
  const explained = async (request) =>
    (await checkedExplanation(request)).filter((step) => step.kind === "formula");
  const split = await explained({ game: "split", heaps: [0, 0, 0, 0, 0, 0, 2, 0, 1, 3] });
  assert.deepEqual(split.map((step) => step.piece).filter(Boolean), [2, 1, 3]);
  const heaps = [1, 2, 3, 4, 5, 64];
  for (const nims of [[{ game: "nim", heaps }], heaps.map((heap) => ({ game: "nim", heaps: [heap] }))]) {
    const steps = await explained({ game: "sum", parts: [...nims, { game: "wythoff", heaps: [4, 3] }] });
    assert.equal(steps.at(-1).formula, "wythoff");
  }
});

test("Wythoff's explanation cites a pair that a move reaches", async () => {
  const text = async (heaps) => (await checkedExplanation({ game: "wythoff", heaps }))[0].text;
  assert.match(await text([9, 2]), /A heap of 2 goes with one of 1\./);
  assert.match(await text([7, 9]), /here \(3, 5\)/);
});

test("an explanation of misère play names what decided it", async () => {
  const subtraction = { game: "subtraction", set: [1, 2, 3], heaps: [101, 102, 103] };
  const kayles = { game: "octal", code: "kayles", heaps: [5, 400] };
  const cases = [
    [subtraction, "ferguson", "theorem"],
    [{ game: "sum", parts: [subtraction, { game: "nim", heaps: [7] }] }, "ferguson", "theorem"],
    [{ game: "octal", code: "0.3003", heaps: [1000, 2000] }, "ferguson", "theorem"],
    [{ game: "wythoff", heaps: [3, 5] }, "misere_wythoff", "theorem"],
    [{ game: "wythoff", slack: 1, heaps: [3, 5] }, "search", "search"],
    [{ game: "fibonacci-nim", heap: 1, max_take: 1 }, "misere_fibonacci", "theorem"],
    [kayles, "quotient", "quotient"],
    [{ game: "sum", parts: [kayles, { ...kayles, code: ".770" }] }, "quotient", "quotient"],
  ];
  for (const [request, name, because] of cases) {
    const steps = await checkedExplanation({ ...request, misere: true });
    assert.ok(
      steps.some((step) => (step.formula ?? step.kind) === name),
      JSON.stringify(request),
    );
    assert.equal(steps.at(-1).because, because);
  }
  const halving = { game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2"], pieces: [1e15] };
  const { explanation } = await ask("/solve", { ...halving, misere: true, explain: true });
  assert.deepEqual([explanation[0].formula, explanation.at(-1).because], ["automaton", "theorem"]);
});

test("a quotient's step has the elements that /quotient gives", async () => {
  for (const [code, heaps] of [
    ["kayles", [5, 8, 300]],
    ["0.07", [4, 15, 12]],
  ]) {
    const [step] = await checkedExplanation({ game: "octal", code, heaps, misere: true });
    const whole = await ask("/quotient", { game: "octal", code, max_heap: Math.max(...heaps) });
    const { order, preperiod, period, losing, elements, product } = whole;
    const own = heaps.map(
      (heap) => elements[period && heap > preperiod ? preperiod + ((heap - preperiod) % period) : heap],
    );
    assertHas(step, {
      order,
      preperiod,
      period,
      losing,
      factors: own.map((element) => ({ element })),
      product: own.reduce((a, b) => product[a][b]),
    });
  }
});

test("what the cache holds does not change how misère play is explained", async () => {
  const requests = [[26], [25, 26, 26], [12, 9]].map((heaps) => ({
    game: "octal",
    code: "0.137",
    heaps,
    misere: true,
    explain: true,
  }));
  const cold = [];
  for (const request of requests) cold.push(await ask("/solve", request));
  await ask("/quotient", { game: "octal", code: "0.137", max_heap: 28 });
  assert.deepEqual((await ask("/batch", { positions: [...requests, ...requests] })).answers, [
    ...cold,
    ...cold,
  ]);
});
