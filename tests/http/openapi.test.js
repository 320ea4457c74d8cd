// openapi.yaml against the server: the same routes, the same fields, and examples that are true.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { generate } from "../generate-openapi.js";
import { startClient } from "./client.js";
import { assertFits, document, faultsAsPublished, faultsWhenClosed, resolved, source } from "./openapi.js";
import { randomSource } from "./oracle/random.js";
import { KINDS, legalMoves, randomRequest } from "./oracle/rules.js";
import { program } from "./server.js";

const { server, post, ask, csv } = await startClient();
const { games } = (await server.get("/games")).json;
const schemaNamed = (name) => ({ $ref: `#/components/schemas/${name}` });
const requestOf = (path) => document.paths[path].post.requestBody.content["application/json"];
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), operation })),
);

// The file's description of a response that the server gave, which must fit it.
function describing(operation, { status, headers, json, text }) {
  const type = headers["content-type"].split(";")[0];
  const media = resolved(operation.responses[status])?.content[type];
  assert.ok(media, `${operation.operationId} does not list ${status} ${type}`);
  assertFits(media.schema, json ?? text);
  return media;
}

async function exchange(path, body) {
  assertFits(requestOf(path).schema, body);
  const response = await post(path, body);
  describing(document.paths[path].post, response);
  return response.json;
}

test("the server and the file have the same routes", () => {
  const served = execFileSync(program, ["--routes"], { encoding: "utf8" }).trim().split("\n");
  assert.deepEqual(
    [...new Set(served.map((route) => route.replace(/ \/web\/.+/, " /web/{file}")))].sort(),
    operations.map(({ method, path }) => `${method} ${path}`).sort(),
  );
});

test("the server gives out this file, and has its version", async () => {
  assert.equal((await server.get("/openapi.yaml")).text, source);
  assert.ok(execFileSync(program, ["--version"], { encoding: "utf8" }).includes(document.info.version));
});

for (const { path, method, operation } of operations) {
  test(`the example of ${method} ${path} is true`, async () => {
    const body = method === "POST" ? requestOf(path).example : undefined;
    if (body) assertFits(requestOf(path).schema, body);
    const response = await server.request(method, path.replace("{file}", operation.parameters?.[0].example), {
      body,
    });
    assert.equal(response.status, 200);
    const { schema, example } = describing(operation, response);
    assertFits(schema, example);
    if (body) assert.deepEqual(response.json, example);
    else if (!response.json) assert.ok(response.text.startsWith(example));
  });
}

test("the CSV example is true", async () => {
  const { example } = document.paths["/table"].post.responses[200].content["text/csv"];
  assert.equal(await csv(requestOf("/table").example), example);
});

test("the generated parts of the file are those that scripts/openapi would write", async () => {
  assert.equal(await generate(source, server), source);
});

const LARGE_POSITIONS = [
  { game: "cram", board: { rows: 63, columns: 64 }, omit: ["values"] },
  { game: "cram", board: { rows: 3, columns: 5 }, omit: ["values"] },
  { game: "node-kayles", edges: Array.from({ length: 20 }, (_, leaf) => [leaf, "hub"]), omit: ["values"] },
  { game: "chomp", rows: ["1e30", 1, 1] },
  { game: "chomp", rows: ["1e30", "1e20"] },
  { game: "chomp", rows: [3, 3, 3], omit: ["values"] },
  { game: "chomp", rows: [4, 4, 4], omit: ["values"] },
  { game: "nim", heaps: ["1e30", 1, 2, 3, 4, 5, 6, 7, 8, 9] },
  { game: "wythoff", heaps: ["1e30", 7] },
  { game: "fibonacci-nim", heap: "1e30" },
  { game: "wythoff", heaps: ["1e30", 7], slack: 2 },
  { game: "fibonacci-nim", heap: "1e30", factor: 3 },
  { game: "strip", coins: ["1e30", 4, 9] },
  { game: "strip", coins: [30, 4, 9], jump: true },
  { game: "moore", k: 2, heaps: [1, 1, 9], misere: true },
  { game: "moore", k: 2, heaps: ["1e30", 5, 7] },
  { game: "wythoff", heaps: ["1e30", 7], misere: true },
  { game: "fibonacci-nim", heap: "1e30", misere: true },
  { game: "subtraction", set: [1, 3, 4], heaps: ["1e30", 4, 5], misere: true },
  { game: "octal", code: "kayles", heaps: ["1e30", 5], misere: true },
  { game: "nim", heaps: ["1e30", "1e20"], distance: true },
  {
    game: "graph",
    edges: [
      [0, 0],
      [0, 1],
      [1, 2],
    ],
    tokens: [0],
    distance: true,
  },
  { game: "staircase", steps: ["1e30"] },
  { game: "octal", code: "kayles", heaps: ["1e30"] },
  { game: "octal", code: "lasker", heaps: ["1e30"] },
  {
    game: "custom",
    rules: ["(n,m) -> (n-k,k) for k in a if k != m"],
    constants: { a: [1, 2] },
    pieces: [[1e18, 0]],
  },
  { game: "custom", rules: ["(x) -> (x^y) for y in 1..x if (x^y) < x"], pieces: [1e18] },
  { game: "subtraction", set: { min: 2, max: "1e20" }, heaps: ["1e30"] },
  { game: "subtraction", set: { powers_of: 4 }, heaps: ["1e30"] },
  {
    game: "graph",
    edges: [
      [1, 1],
      [1, 0],
    ],
    tokens: [1],
  },
];

test("requests and answers about positions fit their schemas", async () => {
  const random = randomSource(1);
  const small = KINDS.flatMap((game) =>
    random.list(8, 8, (_, i) => ({ ...randomRequest(random, game), misere: i > 5 })),
  );
  const steps = [];
  for (const request of [...small, ...LARGE_POSITIONS]) {
    const { route } = games.find((game) => game.name === request.game);
    steps.push(...(await exchange(route, { ...request, explain: true })).explanation);
    await exchange("/solve", request);
    await exchange("/moves", { ...request, limit: 3, solve: !request.omit && random.below(4) > 0 });
    await exchange("/play", { ...request, solve: random.below(4) > 0 });
  }
  for (const request of small)
    for (const { move } of legalMoves(request).slice(0, 1)) await exchange("/play", { ...request, move });
  await exchange("/batch", { explain: true, positions: [...LARGE_POSITIONS, { game: "nim" }] });

  // Nothing in the file describes a step that the server never gives.
  const { Step, FormulaStep, VerdictStep } = document.components.schemas;
  const described = {
    kind: Object.keys(Step.discriminator.mapping),
    formula: Object.keys(FormulaStep.discriminator.mapping),
    because: VerdictStep.properties.because["x-extensible-enum"],
  };
  for (const [name, values] of Object.entries(described))
    for (const value of values)
      assert.ok(
        steps.some((step) => step[name] === value),
        `no step has the ${name} ${value}`,
      );
});

test("an answer fits its schema however the request was spelt", async () => {
  const parts = [
    { Game: " NIM ", HEAPS: ["3.0"] },
    { game: "subtraction", set: " Squares ", heaps: ["1e1"] },
    { game: "subtraction", set: { MIN: "1", Max: "2" }, heaps: [] },
    { game: "staircase", first_step: "0.0", steps: [1] },
    { game: "euclid", ends_at: "EQUAL", heaps: [1, 1] },
    { game: "coins", turn: ["Twins", { Spacing: "ANY", max: "2", min: null }], heads: [] },
    { game: "coins", turn: "RULER", heads: "th" },
    { game: "cram", board: "..\n.." },
    { game: "custom", rules: ["(n) -> (n-a)"], constants: { a: " 1 " }, pieces: ["4"] },
    { game: "hackenbush", ground: "g", edges: [["g", "1"]] },
  ];
  for (const body of [...parts, { game: "Sum", parts: [...parts, { game: "nim", heaps: [99] }] }])
    for (const path of ["/solve", "/moves"]) {
      const response = await post(path, body);
      assert.equal(response.status, 200, response.text);
      describing(document.paths[path].post, response);
    }
});

test("a move that is given in part, or in another form, is answered in full", async () => {
  const custom = { game: "custom", rules: ["(n) -> (n-1)"], pieces: [2] };
  for (const request of [
    { ...custom, move: { leaves: [1] } },
    { game: "nim", heaps: [2], move: { heap: "0", take: "1" } },
    {
      game: "cram",
      board: [".."],
      move: {
        cells: [
          ["0", "1"],
          ["0", "0"],
        ],
      },
    },
    { game: "sum", parts: [custom], move: { part: "0", move: { rule: "0" } } },
  ])
    assert.equal((await exchange("/play", request)).game, request.game);
});

test("no field has a default, which generated clients would take to be required", () => {
  assert.doesNotMatch(JSON.stringify(document.components), /"default":/);
});

test("tables and periods fit their schemas", async () => {
  const tables = [
    { game: "nim", to: 3 },
    { game: "wythoff", from: [1, 0], to: [2, 2] },
    { game: "custom", rules: ["(a,b) -> (a-1,b)"], to: [2, 1] },
    {
      game: "graph",
      edges: [
        ["a", "a"],
        [-1, "c"],
      ],
    },
  ];
  for (const table of tables)
    for (const options of [{}, { only: "losing" }, { misere: true }])
      assert.equal((await exchange("/table", { ...table, ...options })).game, table.game);
  for (const rules of [
    { game: "nim" },
    { game: "split" },
    { game: "subtraction", set: { min: 1, max: "1e20" } },
  ])
    assert.equal((await exchange("/period", { ...rules, max_heap: 100 })).game, rules.game);
  const triples = { game: "custom", rules: ["(a,b,c) -> (a-1,b,c)"] };
  assert.equal((await exchange("/table", { ...triples, to: [1, 1, 1], only: "losing" })).losing.length, 4);
  assert.equal((await exchange("/period", { ...triples, state: [0, 0] })).period, 2);
  for (const game of ["nim", "split"])
    assert.equal((await exchange("/guess", { game, at: ["1e30"] })).game, game);
  for (const [code, status] of [
    ["0.75", "proved"],
    ["grundy", "partial"],
  ])
    assert.equal((await exchange("/quotient", { game: "octal", code })).status, status);
  assert.equal(typeof (await exchange("/count", { game: "nim", to: 3, heap_count: 100 })).total, "string");
  assert.equal(
    (await exchange("/genus", { game: "nim", heaps: ["1e30"], misere: true })).exponents.length,
    2,
  );
});

test("an operation's request schema takes exactly the games that the server does", async () => {
  const sizes = {
    "/period": { max_heap: 8 },
    "/guess": { max_heap: 99 },
    "/count": { to: 8 },
    "/prove": { claim: "n >= 0" },
    "/query": { query: "n for n in 1..3" },
    "/quotient": { max_heap: 2 },
  };
  for (const { name, fields, example, table_axes } of games) {
    const rules = fields
      .filter(({ role }) => role === "rule")
      .map((field) => [field.name, example[field.name]]);
    const range = { to: [undefined, 2, [2, 2]][table_axes] };
    for (const [path, size] of Object.entries({ ...sizes, "/table": range })) {
      const body = { game: name, ...Object.fromEntries(rules), ...size };
      const fits = faultsAsPublished(requestOf(path).schema, body) === "";
      assert.equal(fits, (await post(path, body)).status === 200, `${path} ${name}`);
    }
  }
});

test("errors fit their schemas", async () => {
  for (const { path, operation } of operations.filter(({ method }) => method === "POST"))
    for (const body of ["{,}", { misre: true }, `{"a":${"[".repeat(40)}`])
      describing(operation, await post(path, body));
  const bodies = [
    { game: "octal", code: "0.7x", heaps: [1] },
    { game: "nim", heaps: [1], move: { take: 2 } },
  ];
  for (const body of bodies) assert.equal((await exchange("/play", body)).status, 422);
  describing(document.paths["/web/{file}"].get, await server.get("/web/none.js"));
  assertFits(schemaNamed("Problem"), (await server.get("/nim")).json);
});

test("the published schemas allow new fields and causes, and these tests do not", async () => {
  const answer = await ask("/nim", { heaps: [1] });
  const additions = [
    { new_field: 1 },
    { winning_move: { ...answer.winning_move, new_field: 1 } },
    { after: { ...answer.after, new_field: 1 } },
    { explanation: [{ kind: "verdict", text: "", verdict: "win", because: "new_cause" }] },
    { explanation: [{ kind: "omitted", text: "", components: 1, new_field: 1 }] },
  ];
  for (const addition of additions) {
    assert.equal(faultsAsPublished(schemaNamed("Answer"), { ...answer, ...addition }), "");
    assert.notEqual(faultsWhenClosed(schemaNamed("Answer"), { ...answer, ...addition }), "");
  }
});
