import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { doubtfulCommas, readNumber, readNumbers } from "../../src/web/input/numbers.js";
import { parseJson, randomBelow } from "../../src/web/lib/exact.js";
import { modules } from "./modules.js";

// These read the browser's languages, which modules.js stands in for.
const { codecFor } = await import("../../src/web/input/codecs.js");
const { textOf } = await import("../../src/web/input/field.js");
const { chooseLanguage, languages } = await import("../../src/web/lang/index.js");

const codecOf = (game, field) => modules[game].codecs?.[field] ?? codecFor(field);

describe("typed numbers", () => {
  it("reads a list however it is separated", () => {
    const texts = [
      "3 6 9",
      "3,6,9",
      " 3 ,\t6;\r\n9\n",
      "３，６、９",
      "３\u3000６\u00a0９",
      "[3, 6, 9]",
      '["3","6","9"]',
    ];
    for (const text of texts) assert.deepEqual(readNumbers(text), [3, 6, 9], text);
  });

  it("keeps large numbers exact", () => {
    assert.deepEqual(readNumbers("9007199254740991 9007199254740993 1e18 2.5e3 3.0 2^64"), [
      9007199254740991,
      "9007199254740993",
      "1000000000000000000",
      2500,
      3,
      "18446744073709551616",
    ]);
    assert.deepEqual(readNumbers("10^100-2, 3*2^4 + 1"), [`${"9".repeat(99)}8`, 49]);
    assert.equal(readNumber("10^9999"), `1${"0".repeat(9999)}`);
  });

  it("names what it cannot read", () => {
    const cases = {
      negative: ["-3", "4 −3", "10^2-101"],
      fraction: ["2.5", "1.25e1"],
      not_a_number: ["three", "10²", "0x10", "1e-3", "1_000", "7-5-1"],
      thousands: [
        "1,000",
        "1, 000",
        "5, 12,050,000",
        "1 000 000",
        "１，０００",
        "1\u2009500",
        "7 1\u00a0500",
        "12\u202f345\u202f678",
      ],
      grouped: ["1.000", "3 12.500.000"],
      dots: ["1,3,4,...", "1 2 …"],
      too_long: ["1e99999999999", "9^99999999", "7".repeat(10_001)],
    };
    for (const [reason, texts] of Object.entries(cases)) {
      for (const text of texts) assert.throws(() => readNumbers(text), { reason }, text);
    }
    assert.throws(() => readNumber("12,345"), { reason: "grouped" });
    assert.throws(() => readNumber("1 2"), { reason: "one_number" });
  });

  it("doubts commas that could separate thousands", () => {
    assert.equal(doubtfulCommas("7, 12,345, 9"), "12,345");
    for (const text of ["12, 345", "3,6,9", "[100,200]", "1000,200"])
      assert.equal(doubtfulCommas(text), undefined, text);
  });
});

describe("fields", () => {
  const own = {
    ...modules.subtraction.codecs,
    ...modules.octal.codecs,
    ...modules.custom.codecs,
    ...modules.graph.codecs,
  };
  const cases = [
    ["set", "{2，5}", [2, 5]],
    ["set", "{}", []],
    ["set", "2 .. 5", { min: 2, max: 5 }],
    ["set", "3^k", { powers_of: 3 }],
    ["set", '{"min": 1, "max": 18446744073709551617}', { min: 1, max: "18446744073709551617" }],
    ["set", "质数", "primes"],
    ["code", " ０．７７ ", "0.77"],
    ["pieces", "10 7", [10, 7]],
    [
      "pieces",
      "（4，2）, (3 3)",
      [
        [4, 2],
        [3, 3],
      ],
    ],
    ["rules", "(n) -> (n-1)\r\n\n（n）->（n/2） if n > 1", ["(n) -> (n-1)", "(n)->(n/2) if n > 1"]],
    [
      "edges",
      "１ 2\n2,3",
      [
        ["1", "2"],
        ["2", "3"],
      ],
    ],
    [
      "edges",
      'a -> b → c, "New York"->a',
      [
        ["a", "b"],
        ["b", "c"],
        ["New York", "a"],
      ],
    ],
    ["tokens", "甲、乙 c", ["甲", "乙", "c"]],
    ["tokens", '["a, b", "１"]', ["a, b", "１"]],
    ["unheard_of", '{"depth": 3}', { depth: 3 }],
  ];

  it("reads each kind, and reads back what it writes", () => {
    for (const [field, text, value] of cases) {
      const { read, write } = own[field] ?? codecFor(field);
      assert.deepEqual(read(text), value, text);
      assert.deepEqual(read(write(value)), value, text);
    }
  });

  it("reads the fields that a game has its own way with", () => {
    const path = [
      ["a", "b"],
      ["b", "c"],
    ];
    const typed = [
      ["geography", "edges", "a-b — c", path],
      ["geography", "edges", "a -> b, b <-> c", path],
      ["geography", "edges", "a b\nb，c", path],
      ["geography", "edges", '[["x-1", "y"]]', [["x-1", "y"]]],
      ["geography", "token", '["New York"]', "New York"],
      ["hackenbush", "ground", "g, G", ["g", "G"]],
      ["cram", "board", " .#\r\n．。\n", [".#", ".."]],
      ["cram", "board", "3×4", { rows: 3, columns: 4 }],
      ["cram", "board", "[]", []],
      ["coins", "turn", " mock-turtles ", "mock-turtles"],
      ["coins", "turn", "twins，ruler", ["twins", "ruler"]],
      ["coins", "turn", '｛"max"：3｝', { max: 3 }],
      ["coins", "turn", '["twins", {}]', ["twins", {}]],
      ["coins", "heads", "h t t H", "HTTH"],
      ["coins", "heads", "0 1e20", [0, "100000000000000000000"]],
      [
        "coins",
        "heads",
        "(1, 2) (3, 3)",
        [
          [1, 2],
          [3, 3],
        ],
      ],
      ["coins", "heads", "[]", []],
      ["strip", "jump", "Yes", true],
      ["strip", "jump", "否", false],
    ];
    for (const [game, field, text, value] of typed) {
      const { read, write } = modules[game].codecs[field];
      assert.deepEqual(read(text), value, text);
      assert.deepEqual(read(write(value)), value, text);
    }
    for (const text of ["0101", "１１０"])
      assert.match(modules.coins.codecs.heads.doubt(text), /place of one head/);
    assert.equal(modules.coins.codecs.heads.doubt("10"), undefined);
    for (const text of ["a", "a b c", "a -"])
      assert.throws(() => modules.geography.codecs.edges.read(text), { reason: "not_undirected" }, text);
  });

  it("refuses a line that is not an edge", () => {
    for (const text of ["a", "a b c", "a ->", "a -> b, c"]) {
      assert.throws(() => codecFor("edges").read(text), { reason: "not_an_edge" }, text);
    }
  });

  it("never runs two names, or a name and a part of an arrow, together", () => {
    const { read } = codecFor("edges");
    for (const text of ["a->b a->c", "1->2 1->3", "a -> b c", "New York -> a"])
      assert.throws(() => read(text), { reason: "names_touch" }, text);
    for (const text of ["a => b", "a - b", "a ->> b", "a -> -> b", "(a, b)"])
      assert.throws(() => read(text), { reason: "not_an_edge" }, text);
    assert.deepEqual(read("a <-> b, c <- a").map(String), ["a,b", "b,a", "a,c"]);
  });
});

describe("text as the page shows it", () => {
  it("takes + between the pieces that a move leaves", () => {
    const cases = [
      ["octal", "5e2 + 5e2", [500, 500]],
      ["octal", "20+29", [20, 29]],
      ["octal", "２０ ＋ ２９", [20, 29]],
      ["octal", "59 0", [59]],
      ["octal", "0 + 0", [0]],
      ["octal", "(10^3+1) + 10^3-1", [1001, 999]],
      ["split", "5e2 + 0", [500, 0]],
      ["split", "5e+2 3", [500, 3]],
      [
        "custom",
        "(2,\u00a0400)+(3, 4)",
        [
          [2, 400],
          [3, 4],
        ],
      ],
      ["custom", "3+4", [[3], [4]]],
      ["custom", "nothing", []],
      ["custom", "空", []],
    ];
    for (const [game, text, value] of cases)
      assert.deepEqual(codecOf(game, "leaves").read(text), value, text);
    for (const game of ["octal", "split", "custom"])
      assert.throws(() => codecOf(game, "leaves").read("5e2+5e2"), { reason: "sum_or_pieces" });
    assert.match(codecFor("heaps").doubt("3, 5e2 + 5e2"), /“5e2 \+ 5e2” was added up/);
  });

  it("makes no name of what parts two edges", () => {
    const { read } = codecFor("edges");
    assert.deepEqual(read("a->b。b->c。").map(String), ["a,b", "b,c"]);
    assert.deepEqual(read('1.5 -> "b.b" -> St.Louis').map(String), ["1.5,b.b", "b.b,St.Louis"]);
    assert.deepEqual(codecFor("nodes").read("甲。乙"), ["甲", "乙"]);
    for (const text of ["a->b.b->c", "a->b, b->c.", "a->b！b->c", "a->b&b->c"])
      assert.throws(() => read(text), { reason: "punctuated" }, text);
  });

  it("reads names and sizes", () => {
    const cases = [
      ["octal", "code", "Grundy’s game", "grundy"],
      ["octal", "code", "dawson's Kayles", "dawsons-kayles"],
      ["octal", "code", "Lasker 尼姆", "lasker"],
      ["coins", "turn", "Mock Turtles", "mock-turtles"],
      ["coins", "turn", "3, evenly spaced", "turnips"],
      ["coins", "turn", "Mock Turtles，连续任意枚", ["mock-turtles", "ruler"]],
      ["coins", "heads", "正反反正", "HTTH"],
      ["subtraction", "set", "Fibonacci numbers", "fibonacci"],
      ["subtraction", "set", "2 的幂", { powers_of: 2 }],
      ["subtraction", "set", "2–5", { min: 2, max: 5 }],
      ["euclid", "ends_at", "Equal heaps", "equal"],
      ["chomp", "rows", "3 x 12", [12, 12, 12]],
      ["chomp", "rows", "2x1e3", [1000, 1000]],
      ["cram", "board", "8 by 8", { rows: 8, columns: 8 }],
    ];
    for (const [game, field, text, value] of cases)
      assert.deepEqual(codecOf(game, field).read(text), value, text);
    assert.throws(() => codecOf("chomp", "rows").read("2 × 10^3"), { reason: "size_or_product" });
    assert.throws(() => codecOf("chomp", "rows").read("1e9 x 2"), { reason: "items" });
  });

  it("reads the title of each rule's button as that rule, and writes no English into a Chinese box", (t) => {
    t.after(() => chooseLanguage(languages[0]));
    const boxes = { octal: "code", coins: "turn", subtraction: "set", euclid: "ends_at" };
    for (const language of languages) {
      chooseLanguage(language);
      for (const [game, field] of Object.entries(boxes)) {
        const { read, write } = codecOf(game, field);
        for (const { title, texts } of modules[game].words().fields[field].presets) {
          const text = texts[field].call?.() ?? texts[field];
          assert.deepEqual(read(title), read(text), title);
          assert.deepEqual(read(write(read(text))), read(text), title);
          if (language.tag !== "en") assert.doesNotMatch(text + write(read(text)), /[a-z]{2}/i);
        }
      }
    }
  });

  it("keeps the pieces under a new rule, unless they cannot suit it", () => {
    const [line, , , , , grid] = modules.coins.words().fields.turn.presets.map(({ texts }) => texts.heads);
    for (const heads of ["2 9", "HTH", "[]"]) assert.equal(line(heads), heads);
    assert.deepEqual([grid("(5, 1)"), grid("2 9"), line("(5, 1)")], ["(5, 1)", "(1, 2), (3, 3)", "1, 4, 7"]);
    assert.equal(modules.custom.words().fields.rules.presets[0].texts.pieces("25"), "25");
  });

  it("shows whatever a link holds in any box", () => {
    for (const { name, codecs } of Object.values(modules)) {
      for (const field of [...Object.keys(codecs ?? {}), "heaps", "edges"]) {
        for (const value of [5, true, "x", {}, { min: 1 }, [{}], [[{}]], [null]])
          assert.doesNotMatch(textOf(codecOf(name, field), value), /undefined|object/, `${name} ${field}`);
      }
    }
  });
});

describe("exact integers", () => {
  it("parses JSON without rounding", () => {
    assert.deepEqual(parseJson('[1, 9007199254740993, 1e30, "a\\" 12345678901234567890"]'), [
      1,
      "9007199254740993",
      "1e30",
      'a" 12345678901234567890',
    ]);
  });

  it("draws random numbers from the whole of a huge range", () => {
    const bound = 10n ** 40n;
    const draws = Array.from({ length: 200 }, () => BigInt(randomBelow(String(bound))));
    assert.ok(draws.every((draw) => draw >= 0n && draw < bound));
    assert.ok(draws.some((draw) => draw > bound / 2n));
  });
});
