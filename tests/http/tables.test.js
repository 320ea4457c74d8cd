// /table, as JSON and as CSV, and /period.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";
import { range } from "./oracle/lists.js";
import { randomSource } from "./oracle/random.js";
import { randomRequest } from "./oracle/rules.js";

const { post, ask, answers, csv } = await startClient();
const lines = (...rows) => rows.map((row) => `${row}\n`).join("");

// A random game's rules, the entries of a table of it, and the position that each entry stands for.
function randomTable(random, game) {
  const { heaps: _heaps, heap: _heap, max_take: _limit, pieces, ...rules } = randomRequest(random, game);
  const position = (entry) => {
    if (game === "fibonacci-nim") return { heap: entry[0], max_take: entry[1] };
    return pieces ? { pieces: [entry] } : { heaps: [entry].flat() };
  };
  const hasPairs = game === "wythoff" || game === "fibonacci-nim" || pieces?.[0].length === 2;
  const axis = () => range(random.between(0, 3), random.between(3, game === "split" ? 4 : 9));
  const columns = axis();
  return {
    rules,
    position,
    layout: hasPairs ? axis().map((x) => columns.map((y) => [x, y])) : columns,
    hasPairs,
  };
}

for (const [seed, game] of [
  "nim",
  "wythoff",
  "fibonacci-nim",
  "subtraction",
  "split",
  "octal",
  "custom",
].entries()) {
  test(`tables of ${game} agree with its single positions`, async () => {
    const random = randomSource(seed);
    for (const misere of [false, false, false, false, true, true]) {
      const { rules, position, layout, hasPairs } = randomTable(random, game);
      const entries = hasPairs ? layout.flat() : layout;
      const singles = (await ask("/batch", { ...rules, misere, positions: entries.map(position) })).answers;
      const cells = singles.map((answer) => (misere ? answer.verdict : answer.grundy));
      const request = { ...rules, misere, from: entries[0], to: entries.at(-1) };

      const table = await ask("/table", request);
      const expected = hasPairs
        ? layout.map((row, i) => cells.slice(i * row.length, (i + 1) * row.length))
        : cells;
      assert.deepEqual(table[misere ? "verdicts" : hasPairs ? "grid" : "values"], expected);
      const losing = entries.filter((_, i) => singles[i].verdict === "lose");
      await answers("/table", { ...request, only: "losing" }, { from: request.from, to: request.to, losing });
      const header = [hasPairs ? "x,y" : "heap", misere ? "verdict" : "grundy"];
      assert.equal(await csv(request), lines(header, ...entries.map((entry, i) => [entry, cells[i]])));
    }
  });
}

test("a table may start anywhere that has a value", async () => {
  const from = 12n * 10n ** 30n;
  const request = { game: "octal", code: "kayles", from: String(from), to: String(from + 3n) };
  await answers("/table", request, { from: request.from, values: [4, 1, 2, 8] });
  assert.equal((await csv(request)).split("\n")[1], `${from},4`);
});

test("losing positions are found in ranges too long to look through", async () => {
  await answers("/table", { game: "octal", code: "kayles", to: "1e100", only: "losing" }, { losing: [0] });
  // The golden ratio is 1.618033988749894848204586834365638…
  const x = `1${"0".repeat(30)}`;
  const losing = [[x, "1618033988749894848204586834366"]];
  await answers("/table", { game: "wythoff", from: [x, 0], to: [x, "1e40"], only: "losing" }, { losing });
});

test("a graph's table lists its nodes in order of first appearance", async () => {
  const graph = {
    game: "graph",
    edges: [
      ["loop", "loop"],
      [2, 1],
    ],
    nodes: ["alone"],
  };
  await answers("/table", graph, {
    nodes: ["alone", "loop", 2, 1],
    values: [0, null, 1, 0],
    verdicts: ["lose", "draw", "win", "lose"],
  });
  await answers("/table", { ...graph, only: "losing" }, { losing: ["alone", 1] });
  await answers(
    "/table",
    { ...graph, misere: true },
    { values: null, verdicts: ["win", "draw", "lose", "win"] },
  );
  assert.equal(
    await csv(graph),
    lines("node,grundy,verdict", "alone,0,lose", "loop,,draw", "2,1,win", "1,0,lose"),
  );
});

test("names stay text in a spreadsheet", async () => {
  const cells = {
    "=1+1": "'=1+1",
    "+x": "'+x",
    "-x": "'-x",
    "@x": "'@x",
    "007": "'007",
    "1/2": "'1/2",
    " =x": `"' =x"`,
    'say "a,b"': '"say ""a,b"""',
    "two\nlines": '"two\nlines"',
    é: "é",
    MAR1: "'MAR1",
    "Sept-2": "'Sept-2",
    "june 5, 2020": `"'june 5, 2020"`,
    march: "march",
    market1: "market1",
    a1: "a1",
    "€5": "'€5",
    "#N/A": "'#N/A",
    "a;=b": `"'a;'=b"`,
    "a\t @b\n＝c": `"'a\t' @b\n'＝c"`,
    'a;"-b': `"'a;'""-b"`,
    "a;b=c": '"a;b=c"',
  };
  assert.equal(
    await csv({ game: "graph", edges: [], nodes: Object.keys(cells) }),
    lines("node,grundy,verdict", ...Object.values(cells).map((cell) => `${cell},0,lose`)),
  );
});

test("only a table comes as CSV, and an error never does", async () => {
  const typeOf = async (path, body) =>
    (await post(path, body, { accept: "text/csv" })).headers["content-type"];
  assert.equal(await typeOf("/table", { game: "nim", to: 1 }), "text/csv; charset=utf-8");
  assert.equal(await typeOf("/table", { game: "nim" }), "application/problem+json");
  assert.equal(await typeOf("/nim", { heaps: [] }), "application/json");
});

const octal = (code, more) => ({ game: "octal", code, ...more });
const subtraction = (set, more) => ({ game: "subtraction", set, ...more });
const FACTORIALS = [1, 2, 6, 24, 120, 720, 5040];

// The request, then the status, preperiod, period and saltus.
const PERIODS = [
  [{ game: "nim" }, "proved", 0, 1, 1],
  [octal("lasker"), "proved", 1, 4, 4],
  [octal("kayles"), "proved", 71, 12, 0],
  [octal("kayles", { max_heap: 150 }), "apparent", 71, 12, 0],
  [octal("dawsons-chess"), "proved", 52, 34, 0],
  [octal("0.4"), "proved", 54, 34, 0],
  [octal("0.1"), "proved", 2, 1, 0],
  [octal("0.156"), "proved", 3479, 349, 0],
  [octal("grundy", { max_heap: 5000 }), "not_found", null, null, null],
  [subtraction([2, 4, 7]), "proved", 8, 3, 0],
  [subtraction({ min: 3, max: "1e20" }), "proved", 0, "100000000000000000003", 0],
  [subtraction(FACTORIALS, { max_heap: 5000 }), "apparent", 0, 25, 0],
  [subtraction(FACTORIALS, { max_heap: 5050 }), "not_found", null, null, null],
  [{ game: "custom", rules: ["(n) -> (n-k) for k in 1..n"], max_heap: 100 }, "proved", 0, 1, 1],
  [{ game: "custom", rules: ["(n) -> (k) for k in 0..n-1 if k*k >= 0"], max_heap: 100 }, "apparent", 0, 1, 1],
];

for (const [request, status, preperiod, period, saltus] of PERIODS)
  test(`the period of ${JSON.stringify(request)} is ${status}`, () =>
    answers("/period", request, { game: request.game, status, preperiod, period, saltus, complete: true }));
