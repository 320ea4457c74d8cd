// Take-and-break codes with splits in three or repeating digits, and CGSuite's other notation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";

const { ask, answers, post, refuses } = await startClient(["--time-limit", "60"]);

const octal = (code, more) => ({ game: "octal", code, ...more });

test("22 of the two-digit codes that split in three are proved within 600 values", async () => {
  let proved = 0;
  for (let digits = 0; digits < 256; digits++) {
    const code = `0.${digits.toString(16).padStart(2, "0")}`;
    if (digits & 0x88) proved += (await ask("/period", octal(code, { max_heap: 600 }))).status === "proved";
  }
  assert.equal(proved, 22);
});

// Every move of 0.B takes one, and leaves the value n - 1 modulo 2.
test("a huge heap with splits in three is solved, paged and played", async () => {
  const total = 10n ** 30n;
  const request = octal("0.B", { heaps: [String(total + 1n)] });
  await answers("/solve", request, { grundy: 1, winning_move: { take: 1, leaves: [String(total)] } });
  const count = 1n + (total * total + 6n) / 12n;
  const leaves = [total / 3n + 1n, total / 3n, total / 3n].map(String);
  await answers(
    "/moves",
    { ...request, only: "winning", offset: String(count - 1n) },
    { count: String(count), more: false, moves: [{ move: { leaves }, for_mover: "win" }] },
  );
  await answers("/moves", { ...request, only: "losing" }, { count: 0, moves: [] });
  await answers("/play", { ...request, move: { leaves } }, { answer: { verdict: "lose" } });
});

test("a code that is Nim or Lasker's Nim answers as that does, at any size", async () => {
  const heaps = ["1e40", "3e39", 7];
  const twins = [
    ["0.3[33]", { game: "nim" }],
    ["4.[3]", octal("lasker")],
  ];
  const questions = [
    ["/solve", { heaps, explain: true }],
    ["/moves", { heaps, only: "losing", offset: "1e38", limit: 3 }],
    ["/play", { heaps, move: { heap: 0, take: "1e39" } }],
    ["/period", {}],
    ["/table", { to: "1e40", only: "losing" }],
  ];
  const withoutGame = (answer) =>
    JSON.stringify(answer, (name, value) => (name === "game" ? undefined : value));
  for (const [code, twin] of twins)
    for (const [path, more] of questions)
      assert.equal(
        withoutGame(await ask(path, octal(code, more))),
        withoutGame(await ask(path, { ...twin, ...more })),
      );
});

test("no period is proved for other repeating codes", async () => {
  await answers("/period", octal("0.300[3]", { max_heap: 100_000 }), {
    status: "apparent",
    period: 4,
    saltus: 2,
  });
  await answers("/period", octal("0.[30]", { max_heap: 1000 }), { status: "apparent", period: 2 });
});

const BEYOND_REACH = [
  [octal("0.3F"), /values up to a heap of 4095 prove none/],
  [octal("0.[37]"), /no proof is applied/],
  [octal("0.300[3]"), /no proof is applied/],
];

for (const [rules, detail] of BEYOND_REACH)
  test(`${rules.code} refuses a huge heap, and answers for the one that it advises`, async () => {
    const request = { ...rules, heaps: ["1e18"] };
    await refuses("/solve", request, { code: "too_large", reason: "table", pointer: "/heaps/0", detail });
    const [, advised] = (await post("/solve", request)).json.detail.match(/at most (\d+)/);
    await answers("/solve", { ...rules, heaps: [advised], omit: ["move"] }, { verdict: "win" });
  });

test("a table that would take far longer than the time limit is not started", () =>
  refuses("/solve", octal("0.[7]", { heaps: [30_000_000] }), { code: "too_large", reason: "table" }));

// The code, the reason, the column, and any further fields.
const BAD_CODES = [
  ["0.[3", "bad_cycle", 5],
  ["0.3[]", "bad_cycle", 5],
  ["0.[3]3", "bad_cycle", 6],
  ["0.[[3]]", "bad_cycle", 4],
  ["0.3]", "bad_cycle", 4],
  ["0[3]", "missing_point", 2],
  ["0.(3)", "bad_digit", 3, { detail: /square brackets/ }],
  ["G.0", "first_digit", 1, { detail: /four heaps or more/ }],
  ["20.017", "first_digit", 1, { detail: /add to a heap/ }],
  [" 4!.0", "extended_digit", 3, { suggestion: "grundy" }],
  ["4!.3", "extended_digit", 2, { suggestion: undefined }],
  [
    "{2+}=.0",
    "extended_digit",
    1,
    { detail: /all of one size.*\{\(n\/j\) for i in 1\.\.j\} for j in 2\.\.n/ },
  ],
  ["0.7{2,3}", "extended_digit", 4, { detail: /the digit C/ }],
];

for (const [code, reason, column, more] of BAD_CODES)
  test(`the code "${code}" is refused as ${reason}`, () =>
    refuses("/solve", octal(code, { heaps: [] }), {
      code: "bad_rule",
      reason,
      pointer: "/code",
      column,
      ...more,
    }));

test("repeating digits count toward the length of a code", async () => {
  await answers("/solve", octal(`0.[3${"0".repeat(254)}]`, { heaps: [1] }), { grundy: 1 });
  await refuses("/solve", octal(`0.[3${"0".repeat(255)}]`, { heaps: [1] }), {
    code: "too_large",
    reason: "code_length",
  });
});

const detailOf = async (code) => (await post("/solve", octal(code, { heaps: [] }))).json.detail;

async function optionsOf(rules, heap) {
  const { moves } = await ask("/moves", { game: "custom", rules, pieces: [heap] });
  return moves.map(({ move }) => move.leaves.join("+") || "none").join(" ");
}

// The code, a heap, and all that the code leaves of it.
const SHOWN_RULES = [
  ["0.8!", 10, "1+2+6 1+3+5 2+3+4"],
  ["0.8?", 10, "1+1+7 1+2+6 1+3+5 1+4+4 2+2+5 2+3+4"],
  ["0.00{5}", 10, "1+1+1+1+3 1+1+1+2+2"],
  ["{9}.0", 10, "1+1+1+1+1+1+1+1+2"],
  ["{2+}=.0", 6, "3+3 2+2+2 1+1+1+1+1+1"],
  ["4!.3", 6, "1+5 2+4 5"],
  [".{0, 2=,3!}", 7, "3+3 1+2+3"],
  ["0.1[4!2]", 7, "1+4 2+3 1+2 4 2"],
  ["0.[{0+}=]", 4, "none 3 2 1 1+1+1 1+1"],
];

for (const [code, heap, options] of SHOWN_RULES)
  test(`the custom rules that are shown for ${code} have its moves`, async () => {
    const [, rules] = (await detailOf(code)).match(/with the rules (\[.*\])\.$/);
    assert.equal(await optionsOf(JSON.parse(rules), heap), options);
  });

test("a rule that has only some of a code's moves is shown as one of several", async () => {
  for (const code of ["{2+}!.0", `4!.${"7".repeat(9)}`, "4!.G"]) {
    const [, rule] = (await detailOf(code)).match(/Just one of those is "(.*)"\.$/);
    assert.equal(await optionsOf([rule], 6), "1+5 2+4");
  }
  assert.doesNotMatch(await detailOf("{13}.0"), /->/);
});
