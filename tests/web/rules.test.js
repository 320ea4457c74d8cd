// The editor for rules, built-in games as rules, and lists and strings.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  exploreLink,
  follow,
  movesPlayed,
  playLink,
  press,
  reaches,
  sees,
  twoPeople,
  type,
  useSite,
} from "./browser.js";
import { modules } from "./modules.js";

const FLIP = ["(...l, '+', '+', ...r) -> (...l, '-', '-', ...r)"];
const PEGS = ["(...l, 1, 1, 0, ...r) -> (...l, 0, 0, 1, ...r)"];
const LISTS = ["(a, ...r) -> (...r)"];

const upTo = (count) => [...Array(count).keys()];
const lists = (length, count) =>
  length === 0
    ? [[]]
    : lists(length - 1, count).flatMap((list) => upTo(count).map((item) => [...list, item]));
const as = (field, values) => values.map((value) => ({ [field]: value }));
const heaps = as("heaps", [...lists(1, 18), [3, 5]]);
const pairs = as("heaps", lists(2, 9));
const subsets = lists(6, 2).map((bits) => upTo(6).filter((place) => bits[place]));

/** For each game, its forms and its small positions. */
const BUILT_IN = {
  nim: [[{}], heaps],
  split: [[{}], as("heaps", lists(1, 7))],
  subtraction: [
    as("set", [
      [1, 3, 4],
      [],
      upTo(30).map((n) => n + 2),
      { min: 2, max: 5 },
      { powers_of: 2 },
      { powers_of: 3 },
      "squares",
      "primes",
      "Fibonacci",
    ]),
    heaps,
  ],
  octal: [
    as("code", [
      "kayles",
      "dawsons-kayles",
      "dawsons-chess",
      "officers",
      "grundy",
      "lasker",
      "4.07",
      "C.9F",
      "0.1[30]",
      "0.[07]",
    ]),
    as("heaps", lists(1, 13)),
  ],
  wythoff: [[{}, { slack: 2 }], pairs],
  euclid: [[{}, { ends_at: "equal" }], pairs],
  "fibonacci-nim": [
    [{}, { factor: 3 }],
    [...as("heap", upTo(22)), { heap: 13, max_take: 20 }, { heap: 9, max_take: 1 }],
  ],
  staircase: [[{}, { first_step: 0 }], as("steps", lists(3, 3))],
  moore: [as("k", [1, 2]), as("heaps", lists(3, 4))],
  chomp: [
    [{}],
    as(
      "rows",
      lists(3, 5).filter(([a, b, c]) => a > 0 && a >= b && b >= c),
    ),
  ],
  strip: [[{}, { jump: true }], as("coins", [...subsets, [5, 1, 3]])],
  coins: [
    as("turn", [
      "twins",
      "turtles",
      "mock-turtles",
      "ruler",
      "turnips",
      { min: 2 },
      { max: 4 },
      { spacing: "equal" },
      { min: 2, max: 3, spacing: "consecutive" },
    ]),
    as("heads", [...subsets, "HTtH"]),
  ],
};

describe("written rules", () => {
  const site = useSite();

  it("give the values and the misère winners of the built-in games", async () => {
    const offered = Object.values(modules).filter(({ written }) => written);
    assert.deepEqual(offered.map(({ name }) => name).sort(), Object.keys(BUILT_IN).sort());
    async function solved(request) {
      const { answers, detail } = (await site.server.post("/batch", { ...request, omit: ["move"] })).json;
      assert.ok(
        answers?.every(({ verdict }) => verdict),
        detail ?? JSON.stringify(answers.find(({ error }) => error)),
      );
      return answers.map(({ verdict, grundy }) => `${verdict} ${grundy}`);
    }
    for (const { name: game, written } of offered) {
      const [forms, positions] = BUILT_IN[game];
      const pieces = as(
        "pieces",
        positions.map((position) => written.pieces?.(position) ?? position.heaps),
      );
      for (const form of forms)
        for (const misere of [false, true])
          assert.deepEqual(
            await solved({ game: "custom", ...written.rules(form), misere, positions: pieces }),
            await solved({ game, ...form, misere, positions }),
            JSON.stringify({ game, form, misere }),
          );
    }
  });

  it("take over the board as it stands, or the rule that is typed", async () => {
    const page = await site.open(playLink({ game: "nim", heaps: [3, 5], misere: true }));
    await twoPeople(page);
    await press(page, "Take 1 from heap B");
    await movesPlayed(page, 1);
    await press(page, "Edit as rules");
    await reaches(page, '1..n"],"pieces":[3,4],"misere":true');
    await follow(page, playLink({ game: "fibonacci-nim", heap: "1e1", players: "pp" }));
    await reaches(page, '"heap":"1e1"');
    await press(page, "Edit as rules");
    await reaches(page, '"pieces":[[10,9]]');
    await follow(page, "#v1/explore/subtraction?to=30");
    await page.getByLabel("Allowed takes").fill("0");
    await press(page, "Edit as rules");
    await sees(page, ".field-set .failure", "too small");
    await page.getByLabel("Allowed takes").fill("1, 4");
    await press(page, "Edit as rules");
    await sees(page, ".caption", "(n) -> (n-k) for k in [1, 4] · sizes 0 to 30");
    await follow(page, playLink({ game: "coins", turn: "corners", heads: [[1, 1]] }));
    await press(page, "Edit as rules");
    await sees(page, ".setup .failure", "cannot be written as rules");
  });

  it("have room, and a fault is marked at its column", async () => {
    const page = await site.open("#v1/explore/custom");
    await sees(page, ".notation[open]", "for k in 1..n");
    assert.ok((await page.locator("[name=rules]").boundingBox()).width > 550);
    const text = "(n) -> (n-1)\n\n  (n) -> (n-kk) for k in 1..3";
    await type(page, "Rules", text);
    await sees(page, ".underlay mark", /^kk$/);
    assert.equal(
      await page.locator("[name=rules]").evaluate((box) => box.selectionStart),
      text.indexOf("kk"),
    );
    await page.keyboard.press("Delete");
    assert.equal(await page.locator(".underlay mark").count(), 0);
  });

  it("read pieces as their rules need them", () => {
    const { pieces, leaves } = modules.custom.codecs;
    for (const [rules, text, value] of [
      [FLIP, "++-+ +++", ["++-+", "+++"]],
      [FLIP, '"+ +", “-＋”', ["+ +", "-＋"]],
      [PEGS, "0110, 11", ["0110", "11"]],
      [PEGS, "1 1 0", [[1, 1, 0]]],
      [LISTS, "10, 11", [[10, 11]]],
      [LISTS, "[3, 1]", [[3, 1]]],
      [LISTS, '（３，１）, (4) "10"', [[3, 1], [4], "10"]],
      [LISTS, '[[3], "1"]', [[3], "1"]],
      [["(n) -> (n-1)"], "10, 11", [10, 11]],
    ]) {
      assert.deepEqual(pieces.read(text, { rules }), value, text);
      assert.deepEqual(pieces.read(pieces.write(value, { rules }), { rules }), value, text);
    }
    assert.deepEqual(leaves.read("“++” + “+”", { rules: FLIP }), ["++", "+"]);
    for (const text of ["(1, 2), 3", '"++', "++ + +"])
      assert.throws(() => leaves.read(text, { rules: FLIP }), { reason: "loose_items" }, text);
    assert.match(pieces.doubt("1101", { rules: LISTS }), /read as one number/);
  });

  it("offer the moves of a cell, by keyboard, in a sum and through a link", async () => {
    const parts = [
      { game: "custom", rules: FLIP, pieces: ["+++-+"] },
      { game: "nim", heaps: [2] },
    ];
    const page = await site.open(playLink({ game: "sum", parts }));
    await twoPeople(page);
    await sees(page, ".why .subject", "“+++-+”");
    assert.equal(await page.locator("button.item").count(), 3);
    await page.getByRole("button", { name: "A, cell 3: +" }).press("ArrowLeft");
    await page.keyboard.press("Enter");
    assert.deepEqual(await page.locator(".tray .choice").allTextContents(), ["“--+-+”", "“+---+”", "Cancel"]);
    await page.getByRole("button", { name: "“+---+”", exact: true }).press("Enter");
    await movesPlayed(page, 1);
    await page.goto(page.url().replace("visit=", "again="));
    assert.match((await movesPlayed(page, 1))[0], /“\+\+\+-\+”, into “\+---\+”/);
    assert.equal(await page.locator(".items").textContent(), "+---+");
  });

  it("have a dozen examples, and deal random rows for those about lists", async () => {
    const page = await site.open("#v1/play/custom");
    await sees(page, ".chip", "Can I Win");
    assert.equal(await page.locator(".chip").count(), 12);
    for (const title of ["Flip Game", "Clobber", "Peg jumping", "Can I Win"])
      for (const name of [title, "Random"]) {
        const [answer] = await Promise.all([page.waitForResponse("**/solve"), press(page, name)]);
        assert.equal((await answer.json()).game_over, false, title);
        await page.locator(".arena:not(.leaving) button.item").first().waitFor();
      }
  });

  it("are explored by their smallest pieces, where they fit no table", async () => {
    const exploring = (rules) => exploreLink({ game: "custom", rules });
    const page = await site.open(exploring(FLIP));
    await sees(page, ".census a", "++++ 2");
    await sees(page, ".census .caption", FLIP[0]);
    await press(page, "Work it out");
    await sees(page, ".theorem .reply", "Count: 8.");
    await type(page, "Made of", "1..3");
    await sees(page, ".census .failure", "Write every number.");
    await type(page, "Made of", "'+'");
    await page.getByRole("link", { name: "+++++++++ 0", exact: true }).click();
    await reaches(page, '"pieces":["+++++++++"]');
    await follow(page, exploring(["(a,b,c) -> (a-1,b,c)"]));
    await sees(page, ".theorem .proved", "Proved for all sizes");
    await sees(page, ".census h3", "losing: 75 of 125");
    await type(page, "Rules", "(...l) -> (...m)");
    await sees(page, ".underlay mark", /^m$/);
  });
});
