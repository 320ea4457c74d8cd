// A body as people save, paste or type it gives the clean body's answer, or an error that names the cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startClient } from "./client.js";

const { post, ask, answers, refuses } = await startClient();

const CLEAN = '{"edges":[["é","𝄞"],["𝄞",7]],"tokens":["é","𝄞"],"misere":true}';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const SAME_AS_CLEAN = {
  "a UTF-8 byte-order mark": `\ufeff${CLEAN}`,
  "UTF-16, little-endian": utf16(`${CLEAN}\r\n`),
  "UTF-16, big-endian": utf16(CLEAN).swap16(),
  "Windows line ends and tabs": JSON.stringify(JSON.parse(CLEAN), null, "\t").replaceAll("\n", "\r\n"),
  "escaped characters": CLEAN.replaceAll("é", "\\u00e9").replaceAll("𝄞", "\\uD834\\udd1e"),
  "names in other letter cases": CLEAN.replace("edges", "Edges").replace("misere", "MISERE"),
  "a token in another Unicode form": CLEAN.replace('"tokens":["é"', '"tokens":["e\u0301"'),
  "a token with spaces around it": CLEAN.replace('"tokens":["é"', '"tokens":[" é\u00a0"'),
  "null for optional fields": CLEAN.replace("{", '{"nodes":null,"explain":null,"game":null,'),
  "the game named on its own route": CLEAN.replace("{", '{"game":" Graph ",'),
};

for (const [name, body] of Object.entries(SAME_AS_CLEAN))
  test(`reads ${name}`, async () =>
    assert.deepEqual(await ask("/sg/graph", body), await ask("/sg/graph", CLEAN)));

test("the Content-Type does not matter", async () => {
  for (const type of ["application/x-www-form-urlencoded", "text/plain; charset=latin1", "application/json"])
    assert.equal((await post("/nim", '{"heaps":[5]}', { "content-type": type })).json.grundy, 5);
});

test("keywords match in any letter case, with spaces around them", async () => {
  await answers("/solve", { game: "OCTAL", code: " Kayles ", heaps: [5] }, { game: "octal", grundy: 4 });
  await answers("/sg/subtraction", { set: " SQUARES", heaps: [4] }, { grundy: 2 });
  await answers("/sg/subtraction", { set: { Min: 1, MAX: "3" }, heaps: [7] }, { grundy: 3 });
  await answers("/moves", { game: "nim", heaps: [3], only: "Winning " }, { count: 1 });
});

test("integers are exact in every spelling, and become strings above 2^53 - 1", async () => {
  const spellings = [
    ["3.0", 3],
    ['" 42 "', 42],
    ["-0", 0],
    ["0e999999999999", 0],
    ["150e-1", 15],
    ['"1.5E+3"', 1500],
    ["5000000000000001", 5000000000000001],
    ['"9007199254740991"', 9007199254740991],
    ["9007199254740992", "9007199254740992"],
    ["9007199254740993.000", "9007199254740993"],
    ["9223372036854775808", "9223372036854775808"],
    ["1e23", `1${"0".repeat(23)}`],
    ["7".repeat(400), "7".repeat(400)],
  ];
  const body = `{"heaps":[${spellings.map(([written]) => written)}]}`;
  await answers("/nim", body, { grundy_values: spellings.map(([, value]) => value) });
});

const BAD_INTEGERS = [
  ["-1", "negative"],
  ['"-1e30"', "negative"],
  ["2.5", "fraction"],
  ["1e-1", "fraction"],
  ["9007199254740992.5", "fraction"],
  ["1e-999999999999", "fraction"],
  ['"1,000"', "separator"],
  ['"1 000"', "separator"],
  ['"1.000.000"', "separator"],
  ['"007"', "leading_zero"],
  ['"１２"', "full_width_character"],
  ['""', "not_a_number"],
  ['"N/A"', "not_a_number"],
  ['"0x10"', "not_a_number"],
  ["true", "wrong_type"],
  ["null", "wrong_type"],
  ["[1]", "wrong_type"],
];

for (const [written, reason] of BAD_INTEGERS)
  test(`the integer ${written} is refused as ${reason}`, () =>
    refuses("/nim", `{"heaps":[1,${written}]}`, { code: "bad_field", reason, pointer: "/heaps/1" }));

// The body, the reason, the line, the column, and words that the detail must have.
test("two names that print alike are told apart", async () => {
  const long = "n".repeat(70);
  const pairs = [
    [
      "start\u00a0here",
      "start here",
      /"start\\u00a0here".*"start here".*character 6 is U\+00A0 in place of U\+0020/,
    ],
    ["a\u202fb\u202fc", "a b c", /U\+202F/],
    ["st\u00adart", "start", /\\u00ad.*U\+00AD/],
    ["st\u0430rt", "start", /character 3 is U\+0430 in place of U\+0061/],
    ["up\u2011down", "up-down", /U\+2011/],
    ["way  out", "way out", /character 5 is U\+0020/],
    [`${long}a`, `${long}b`, /character 71 /],
  ];
  for (const [given, known, detail] of pairs) {
    const edges = [[known, 0]];
    await refuses("/sg/graph", { edges, tokens: [given] }, { suggestion: known, detail });
    await refuses("/sg/graph", { edges: [[given, 0]], tokens: [known] }, { detail: /in place of/ });
    await refuses("/geography", { edges, token: given }, { suggestion: known, detail });
    const move = { from: given, to: 0 };
    await refuses("/play", { game: "graph", edges, tokens: [known], move }, { detail: /in place of/ });
    await refuses("/play", { game: "geography", edges, token: known, move }, { detail: /in place of/ });
  }
  await refuses("/sg/graph", { edges: [["\u00b5", "\u03bc"]], tokens: [] }, { detail: /U\+00B5/ });
  await refuses("/nim", { "h\u0435aps": [] }, { suggestion: "heaps", detail: /U\+0435/ });
  await refuses("/nim", { "a\u00a0b": [] }, { pointer: "/a\u00a0b" });
  await refuses("/solve", { game: "n\u0456m" }, { suggestion: "nim", detail: /U\+0456/ });
  await refuses("/nim", { heaps: [], omit: ["m\u043eve"] }, { suggestion: "move", detail: /U\+043E/ });
  await refuses("/sg/graph", { edges: [["start", 0]], tokens: ["strat"] }, { detail: /mean "start"\?$/ });
});

const BAD_JSON = [
  ["", "empty_body", 1, 1, /empty/],
  ['{"heaps":[1,2,]}', "trailing_comma", 1, 14, /trailing comma/],
  ['{\r\n  "heaps": [1],\r\n}', "trailing_comma", 2, 15, /trailing comma/],
  ['{\n // three\n "heaps":[3]}', "comment", 2, 2, /comment/],
  ['{"heaps":[3]} # three', "comment", 1, 15, /comment/],
  ["{'heaps':[3]}", "single_quotes", 1, 2, /single quotes/],
  ["'{heaps:[3]}'", "single_quotes", 1, 1, /shell/],
  ["{heaps:[3]}", "missing_quotes", 1, 2, /shell/],
  ['{\\"heaps\\":[3]}', "shell_quotes", 1, 2, /shell/],
  ["{“heaps”:[3]}", "curly_quotes", 1, 2, /curly/],
  ['{"é":[3，4]}', "full_width_comma", 1, 8, /full-width comma/],
  ['{"heaps"：[3]}', "full_width_character", 1, 9, /full-width/],
  ['{"heaps":\u00a0[3]}', "unusual_space", 1, 10, /space/],
  ['```json\n{"heaps":[3]}\n```', "code_fence", 1, 1, /code fence/],
  ['{"misere":True}', "bad_literal", 1, 11, /lower case/],
  ['{"heaps":[NaN]}', "bad_literal", 1, 11, /NaN/],
  ['{"heaps":[1,000]}', "leading_zero", 1, 13, /thousands/],
  ['{"heaps":[1.]}', "bad_number", 1, 13, /digit/],
  ['{"heaps":[10^18]}', "bad_number", 1, 13, /1e18/],
  ['{"heaps":[3 6]}', "missing_comma", 1, 13, /comma/],
  ['{"heaps":(3,6)}', "unexpected_character", 1, 10, /square brackets/],
  ['{"heaps":[3,', "truncated", 1, 13, /ends/],
  ['{"heaps:[3]}', "unclosed_string", 1, 2, /closing/],
  ['{"heaps":[3]}\n{"heaps":[4]}', "trailing_text", 2, 1, /\/batch/],
  ["[3,6,9]", "not_an_object", 1, 1, /object/],
  ["heaps=3", "form_data", 1, 1, /form/],
  ["@body.json", "file_name", 1, 1, /file/],
  ['{"a\tb":1}', "control_character", 1, 4, /tab/],
  ['{"C:\\data":1}', "bad_escape", 1, 5, /backslash/],
  ['{"\\ud834":1}', "bad_escape", 1, 3, /surrogate/],
  ['{"heaps\\u0000x":[1]}', "null_character", 1, 8, /u0000/],
  [Buffer.from('{"é":1}', "latin1"), "bad_encoding", 1, 3, /UTF-8/],
  [Buffer.from('{"heaps":[1]}', "utf16le"), "bad_encoding", 1, 2, /byte-order mark/],
  [Buffer.from('{"heaps":[1]}', "utf16le").swap16(), "bad_encoding", 1, 1, /byte-order mark/],
  [Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0, 0x7d, 0, 0, 0]), "bad_encoding", 1, 1, /UTF-8/],
  [utf16('{\n"é\ud834":1}'), "bad_encoding", 2, 3, /half of a character/],
  [utf16('{"\udd1e":1}').swap16(), "bad_encoding", 1, 3, /half of a character/],
  [utf16(""), "empty_body", 1, 1, /empty/],
];

for (const [body, reason, line, column, detail] of BAD_JSON)
  test(`the body ${JSON.stringify(String(body))} is refused as ${reason}`, () =>
    refuses("/nim", body, { code: "bad_json", reason, line, column, detail }));

test("a name that normalisation would cut short is refused", () =>
  refuses(
    "/sg/graph",
    { edges: [["\uac00\u11a7", "\uac00"]], tokens: ["\uac00\u11a7"] },
    { code: "bad_field", reason: "unsupported_character" },
  ));
