// The cache keeps work that the time limit cut off, and never changes an answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cpuSeconds, untilWarm } from "../bench/measure.js";
import { assertHas } from "./client.js";
import { withServer } from "./wire.js";

// Small questions come before large ones about the same rules, so the reverse order meets a fuller cache.
const REQUESTS = [
  ...["kayles", "0.77", "0.156", "grundy"].flatMap((code) => [
    ["/period", { game: "octal", code, max_heap: 150 }],
    ["/sg/octal", { code, heaps: [100, 170], explain: true }],
    ["/period", { game: "octal", code, max_heap: 9000 }],
    ["/moves", { game: "octal", code, heaps: [8000], only: "winning", limit: 3 }],
  ]),
  ...[[2, 4, 7], [7, 4, 2, 2], [2, 4, 7, "1e9"], "primes"].flatMap((set) => [
    ["/period", { game: "subtraction", set, max_heap: 12 }],
    ["/sg/subtraction", { set, heaps: [20], explain: true }],
    ["/table", { game: "subtraction", set, from: 4990, to: 5000 }],
    ["/sg/subtraction", { set, heaps: ["1e30"] }],
  ]),
  ...[
    [5, 9],
    [200, 300],
    [5000, 1],
  ].map((heaps) => ["/wythoff", { heaps }]),
  ...[
    [1, 2],
    ["a", "b"],
    [2, 1],
  ].map((edge) => ["/sg/graph", { edges: [edge], tokens: edge }]),
  ...[3, 40, 60].map((piece) => ["/sg/custom", { rules: ["(n) -> (n-1) if 100/(n-50)"], pieces: [piece] }]),
];

async function answersOf(flags, requests) {
  const texts = [];
  await withServer(["--time-limit", "120", ...flags], async (server) => {
    for (const [path, body] of requests) texts.push((await server.post(path, body)).text);
  });
  return texts;
}

test("answers do not depend on what was asked before, or on the size of the cache", async () => {
  const expected = await answersOf([], REQUESTS);
  assert.deepEqual((await answersOf([], [...REQUESTS].reverse())).reverse(), expected);
  assert.deepEqual(await answersOf(["--cache-mb", "1"], [...REQUESTS, ...REQUESTS]), [
    ...expected,
    ...expected,
  ]);
});

// The request's answer, and a time limit that is too short for it on this machine and in this build.
async function solvedAtLeisure(request) {
  let result;
  await withServer(["--time-limit", "120"], async (server) => {
    await untilWarm(server);
    const before = cpuSeconds(server);
    const { json } = await server.post("/solve", request);
    result = { answer: json, shortLimit: ((cpuSeconds(server) - before) / 4).toFixed(3) };
  });
  return result;
}

const SLOW_REQUESTS = [
  { game: "octal", code: "0.007", heaps: [40_000] },
  { game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2 if k & n"], pieces: [12_000] },
  // No piece has a value until the whole chain has been walked down.
  {
    game: "custom",
    rules: ["(n) -> (n-k) for k in 1..3 if k == 1 || popcount(n) != k"],
    pieces: [1_500_000],
  },
];

for (const request of SLOW_REQUESTS) {
  test(`asking again goes on with ${request.code ?? request.rules} from where the time limit stopped it`, async () => {
    const { answer, shortLimit } = await solvedAtLeisure(request);
    await withServer(["--time-limit", shortLimit], async (server) => {
      let response = await server.post("/solve", request);
      assertHas(response.json, { status: 422, code: "time_limit", reason: "time" });
      for (let tries = 0; tries < 200 && response.status !== 200; tries++)
        response = await server.post("/solve", request);
      assert.deepEqual(response.json, answer);
    });
  });
}

const GOES_ON = { code: "time_limit", reason: "time", resumable: true, detail: /asking again goes on/ };
const STARTS_AFRESH = { code: "time_limit", reason: "time", resumable: false, detail: /^(?!.*again)/ };

// No machine finishes these, and each does one kind of work for nearly all of its time.
const ENDLESS = [
  ["a table", { game: "octal", code: "0.007", heaps: [30_000_000] }, GOES_ON],
  ["a search for values", { game: "cram", board: { rows: 9, columns: 9 } }, GOES_ON],
  ["a misère search", { game: "cram", board: { rows: 7, columns: 7 }, misere: true }, GOES_ON],
  [
    "a scan of moves",
    { game: "custom", rules: ["(n) -> (n-1) for k in 1..1000000000000 if popcount(k) == 50"], pieces: [5] },
    STARTS_AFRESH,
  ],
];

for (const [work, request, expected] of ENDLESS) {
  test(`the time limit says truly whether ${work} goes on`, () =>
    withServer(["--time-limit", "0.5"], async (server) => {
      await untilWarm(server);
      assertHas((await server.post("/solve", request)).json, expected);
    }));
}

test("a table that the cache has no room for does not go on", () =>
  withServer(["--time-limit", "0.3", "--cache-mb", "0"], async (server) =>
    assertHas((await server.post("/solve", ENDLESS[0][1])).json, STARTS_AFRESH),
  ));

test("/period reports how far it got in the time limit, and then goes on", () =>
  withServer(["--time-limit", "0.2"], async (server) => {
    const request = { game: "octal", code: "grundy", max_heap: 2 ** 25 };
    const first = (await server.post("/period", request)).json;
    assertHas(first, { complete: false });
    let later = first;
    for (let tries = 0; tries < 100 && later.checked_to === first.checked_to; tries++)
      later = (await server.post("/period", request)).json;
    assert.ok(later.checked_to > first.checked_to);
  }));

test("an entry that passes the time limit leaves time for the rest of its batch", () =>
  withServer(["--time-limit", "2"], async (server) => {
    const positions = [{ heaps: [30_000_000] }, { heaps: [2] }];
    const { json } = await server.post("/batch", { game: "octal", code: "officers", positions });
    assertHas(json, { answers: [{ error: { code: "time_limit" } }, { grundy: 1 }] });
  }));
