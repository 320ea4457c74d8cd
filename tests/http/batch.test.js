// /batch: entries laid over shared fields, and whose fault an error is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";

const { ask, answers, refuses } = await startClient();

test("each entry is answered as if it had been laid over the request and sent alone", async () => {
  const shared = { game: "subtraction", set: [1, 2], heaps: [4], misere: true };
  const positions = [{}, { heaps: [3] }, { set: [2] }, { misere: false, explain: true }, {}];
  const singles = await Promise.all(positions.map((entry) => ask("/solve", { ...shared, ...entry })));
  assert.deepEqual(await ask("/batch", { ...shared, positions }), { answers: singles });
});

test("null in an entry leaves the shared field in force", () =>
  answers(
    "/batch",
    { game: "nim", heaps: [1], misere: true, positions: [{ heaps: null, misere: null }] },
    { answers: [{ convention: "misere", verdict: "lose" }] },
  ));

test("a shared position need only fit the rules of the entries that use it", () =>
  answers(
    "/batch",
    { game: "graph", edges: [[1, 2]], tokens: [3], positions: [{ edges: [[3, 1]] }, {}] },
    { answers: [{ verdict: "win" }, { error: { reason: "unknown_node", pointer: "/tokens/0" } }] },
  ));

test("entries may be of different games", () =>
  answers(
    "/batch",
    { game: "nim", heaps: [1, 2], positions: [{ game: "wythoff" }, {}] },
    {
      answers: [
        { game: "wythoff", verdict: "lose" },
        { game: "nim", verdict: "win" },
      ],
    },
  ));

test("an empty batch has no answers", () =>
  answers("/batch", { game: "nim", positions: [] }, { answers: [] }));

test("a failed entry points into the whole request, and spoils no other", async () => {
  const failure = (code, pointer) => ({ error: { status: 422, code, pointer } });
  const entries = [
    [{ heaps: [-1] }, failure("bad_field", "/positions/0/heaps/0")],
    [[3], failure("bad_field", "/positions/1")],
    [{}, failure("bad_field", "/positions/2/heaps")],
    [{ code: "x", heaps: [1] }, failure("bad_rule", "/positions/3/code")],
    [{ heaps: [1, "1e30"] }, failure("too_large", "/positions/4/heaps/1")],
    [{ heaps: [3] }, { grundy: 1, error: undefined }],
  ];
  await answers(
    "/batch",
    { game: "octal", code: "grundy", positions: entries.map(([entry]) => entry) },
    { answers: entries.map(([, answer]) => answer) },
  );
});

test("a fault in the shared fields fails the whole request", async () => {
  const positions = [{ game: "subtraction", heaps: [1] }];
  await refuses(
    "/batch",
    { game: "subtraction", set: [0], positions },
    { code: "bad_field", pointer: "/set/0" },
  );
  await refuses("/batch", { misre: true, positions }, { code: "bad_field", suggestion: "misere" });
});

const custom = (rules, positions, shared) => ({ game: "custom", rules, pieces: [9], ...shared, positions });

test("shared rules may name constants that only the entries give", async () => {
  const rules = [
    "(n) -> (n-k) for k in takes if k != not",
    "(n) -> (n-a[i]) for i in low..len(b)-1",
    "(n) -> {(n-i) for i in a} for takes in takes let m = low if m",
    "(n) -> (n-len) for k in low..low",
  ];
  const positions = [1, 2].map((low) => ({
    constants: { takes: [1, 2 + low], not: low, a: [2, 4, 5], b: [0, 0, 0], low, len: 7 },
  }));
  const alone = (entry) => ask("/solve", { game: "custom", rules, pieces: [9], ...entry });
  const expected = { answers: await Promise.all(positions.map(alone)) };
  for (const constants of [undefined, { takes: 1 }, { low: [1] }])
    assert.deepEqual(await ask("/batch", custom(rules, positions, { constants })), expected);
});

test("an entry whose constants do not suit the shared rules fails alone, and points at those rules", () => {
  const fault = (reason) => ({ error: { code: "bad_rule", reason, pointer: "/rules/0" } });
  const entries = [
    [{}, fault("unknown_name")],
    [{ constants: { t: 1 } }, fault("unknown_name")],
    [{ constants: { s: 1, t: [1] } }, fault("syntax")],
    [{ constants: { s: 1, t: 0 } }, fault("division_by_zero")],
    [{ constants: { s: 4, t: 2 } }, { grundy: 0 }],
  ];
  const positions = entries.map(([entry]) => entry);
  return answers("/batch", custom(["(n) -> (n-s/t)"], positions, { constants: { s: 1 } }), {
    answers: entries.map(([, answer]) => answer),
  });
});

test("a fault of shared rules that no entry's constants could mend fails the whole request", async () => {
  const positions = [{ constants: { t: 1 } }];
  for (const [rules, problem] of [
    [["(n) -> (n-t) if n >"], { reason: "syntax", column: 20 }],
    [["(n) -> (n-t) if t and n"], { suggestion: "&&" }],
    [["(n) -> (n-t) if not n"], { suggestion: "!" }],
    [["(n) -> (n-t^2)"], { reason: "ambiguous_power" }],
    [["(n) -> (t-sqrt(n))"], { reason: "unknown_function" }],
    [["(n) -> (t-t[0])"], { reason: "syntax" }],
    [["(n) -> (n-t)", "(a,b) -> (a-t,b)"], { reason: "coordinates", pointer: "/rules/1" }],
  ])
    await refuses("/batch", custom(rules, positions), { code: "bad_rule", ...problem });
  await refuses("/batch", custom(["(n) -> (n-t)"], [{}]), { reason: "unknown_name" });
});
