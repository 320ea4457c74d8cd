import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  addressEnds,
  chooseGame,
  follow,
  holdBack,
  movesPlayed,
  PHONE,
  playLink,
  press,
  reaches,
  sees,
  twoPeople,
  type,
  useSite,
} from "./browser.js";

const focused = (page) => page.locator(":focus").getAttribute("aria-label");

describe("playing", () => {
  const site = useSite();

  it("opens on Nim, punishes a slip, marks it and takes it back", async () => {
    const page = await site.open();
    await sees(page, ".verdict", "The player to move wins.");
    assert.equal(await page.locator(".board .mark").count(), 0);
    await press(page, "Take 9 from heap C");
    await sees(page, ".status", "Server: Take 3 from heap B");
    await sees(page, ".history li:first-child .slip", "Threw away a win");
    await press(page, "Undo");
    await addressEnds(page, "heaps=[3,6,9]");
    assert.equal(await page.locator(".history li").count(), 0);
  });

  it("marks every move once hints are on", async () => {
    const page = await site.open();
    await page.getByLabel("Hints").check();
    await page.locator(".board").getByRole("button", { name: "Take 4 from heap C (wins in 15)" }).waitFor();
    assert.equal(await page.getByRole("button", { name: "(loses in" }).count(), 17);
  });

  it("lets the server move first, and err as often as it is told to", async () => {
    const page = await site.open(playLink({ game: "nim", heaps: [2] }));
    await press(page, "Go second");
    await sees(page, ".status", "The server wins");
    await page.getByLabel("Server’s mistakes").fill("100");
    await press(page, "Restart");
    await sees(page, ".history li", "Take 1 from heap A Threw away a win");
  });

  it("wins as quickly as it can, and holds out as long", async () => {
    const page = await site.open(playLink({ game: "subtraction", set: [1, 9], heaps: [9] }));
    await press(page, "Go second");
    assert.deepEqual(await movesPlayed(page, 1), ["Server Take 9 from heap A"]);
    await follow(page, `${playLink({ game: "subtraction", set: "squares", heaps: [10] })}&players="sp"`);
    await sees(page, ".history li", "Server Take 4 from heap A");
  });

  it("turns the result round under misère play", async () => {
    const page = await site.open(playLink({ game: "nim", heaps: [1] }));
    await page.getByLabel("Misère").check();
    await sees(page, ".verdict", "The player to move loses.");
    await press(page, "Take 1 from heap A");
    await sees(page, ".status", "The server wins");
  });

  it("deals a random position under the same rules", async () => {
    const page = await site.open(playLink({ game: "subtraction", set: [2, 5], heaps: [1] }));
    await press(page, "Random");
    await page.waitForURL(/set=\[2,5\]&heaps=\[\d+(,\d+)+\]$/);
  });

  it("is played by keyboard, and the focus stays on the board", async () => {
    const page = await site.open(playLink({ game: "nim", heaps: [2, 4] }));
    await page.getByRole("button", { name: "Take 1 from heap A" }).focus();
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Take 1 from heap B");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await sees(page, ".status", "Server: Take 1 from heap A");
    assert.equal(await focused(page), "Take 1 from heap B");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await focused(page), "Take 1 from heap A");
  });

  it("never shows a late answer beside a newer position", async () => {
    const page = await site.open();
    await twoPeople(page);
    const late = await holdBack(page, "solve", ({ heaps }) => heaps[2] === 8);
    await press(page, "Take 1 from heap C");
    await late.arrived;
    await press(page, "Take 3 from heap C");
    await sees(page, ".verdict", "The player to move loses.");
    late.release();
    await sees(page, ".history li:first-child .slip", "Threw away a win");
    assert.equal(await page.locator(".grundy b").textContent(), "0");
  });

  it("keeps a position that is still loading when the players change", async () => {
    let opening;
    const page = await site.open(
      "",
      {},
      async (blank) => (opening = await holdBack(blank, "moves", () => true)),
    );
    await opening.arrived;
    await twoPeople(page);
    opening.release();
    await sees(page, ".status", "First player to move");
  });

  it("drops the server's reply to a game that was left", async () => {
    const page = await site.open();
    const reply = await holdBack(page, "play", ({ move }) => !move);
    await press(page, "Take 1 from heap C");
    await reply.arrived;
    await Promise.all([page.waitForEvent("requestfailed"), chooseGame(page, "Wythoff")]);
    reply.release();
    await addressEnds(page, "wythoff?heaps=[9,7]");
  });

  it("draws the explanation from its data", async () => {
    const page = await site.open();
    await page.locator(".xor").waitFor();
    const rows = await page.locator(".xor tbody tr, .xor tfoot tr").allTextContents();
    assert.deepEqual(rows, ["A 30011", "B 60110", "C 91001", "XOR 121100"]);
    await follow(page, playLink({ game: "subtraction", set: [1, 3, 4], heaps: [4] }));
    await page.locator(".mex").waitFor();
    assert.deepEqual(await page.locator(".mex li").allTextContents(), ["0 0", "1 3 1", "2 mex"]);
    await follow(page, playLink({ game: "wythoff", heaps: [2, 1] }));
    await page.locator(".golden .losing circle").first().waitFor();
    assert.equal(await page.locator(".golden .losing circle").count(), 5);
  });

  it("explains a part of a sum by its value, not by who would win it alone", async () => {
    const parts = [
      { game: "fibonacci-nim", heap: 10 },
      { game: "nim", heaps: [2] },
    ];
    const page = await site.open(playLink({ game: "sum", parts }));
    await page.locator(".xor").waitFor();
    assert.doesNotMatch(await page.locator(".why").textContent(), /Taking the smallest wins/);
  });

  it("explains a period of who wins without speaking of values", async () => {
    const rules = ["(n,m) -> (n-k,k) for k in 1..m"];
    const page = await site.open(playLink({ game: "custom", rules, pieces: [[1000, 5]], misere: true }));
    await sees(page, ".why", "wins and losses repeat every 8");
  });

  it("explains the pieces that are on the board, and counts no others", async () => {
    const page = await site.open(playLink({ game: "split", heaps: [0, 0, 0, 2, 0, 0, 0, 1, 0, 3] }));
    const why = async () => (
      await page.locator(".why .verdict").waitFor(),
      page.locator(".why").textContent()
    );
    assert.doesNotMatch(await why(), /Others|more/);
    assert.equal(await page.locator(".why .subject").count(), 3);

    const nim = { game: "nim", heaps: [1, 2, 3, 4, 5, 64] };
    await follow(page, playLink({ game: "sum", parts: [nim, { game: "wythoff", heaps: [4, 3] }] }));
    assert.match(await why(), /The heaps differ by 1/);
    assert.doesNotMatch(await why(), /Others/);

    const loop = {
      game: "graph",
      edges: [
        ["a", "a"],
        ["a", "b"],
      ],
      tokens: ["a"],
    };
    await follow(page, playLink({ game: "sum", parts: [loop, { game: "nim", heaps: [2, 4] }] }));
    assert.match(await why(), /circle for ever.*A Nim heap is worth its size.*finite values XOR to 6/);
  });

  it("says whose value a move changes, and cites only a pair that can be reached", async () => {
    const page = await site.open(playLink({ game: "staircase", steps: [4, 1, 3] }));
    await sees(page, ".reveal", "the value of the whole position from 7 to 0");
    await follow(page, playLink({ game: "nim", heaps: [1, 4] }));
    await sees(page, ".reveal", "the value of B from 4 to 1");
    await follow(page, playLink({ game: "wythoff", heaps: [2, 9] }));
    await sees(page, ".why", /One move reaches \(2,\u00a01\)/);
    assert.doesNotMatch(await page.locator(".why").textContent(), /\(11,/);
  });

  it("names a token by its node, as the board does", async () => {
    const page = await site.open("#v1/play/graph");
    await sees(page, ".why .subject", "Token on b");
  });

  it("stays playable between people when the position cannot be solved", async () => {
    const parts = [
      { game: "wythoff", heaps: ["1e30", 5] },
      { game: "nim", heaps: [5] },
    ];
    const page = await site.open(playLink({ game: "sum", parts }));
    await twoPeople(page);
    await sees(page, ".why", "Two people can still play");
    await press(page, "Take 3 from heap A");
    await reaches(page, '"heaps":[2]}]');
  });
});

describe("setting a position", () => {
  const site = useSite();
  const errorBy = (page, field, text) => sees(page, `.field-${field} .failure`, text);

  it("takes numbers as they are pasted, and never misreads a comma in silence", async () => {
    const page = await site.open();
    await type(page, "Heaps", "１２，３\n4  9007199254740993");
    await addressEnds(page, 'heaps=[12,3,4,"9007199254740993"]');
    await type(page, "Heaps", "1,000");
    await errorBy(page, "heaps", "“1,000” could be one number or several.");
    await type(page, "Heaps", "1,234");
    await sees(page, ".doubt", "“1,234” was read as separate numbers.");
  });

  it("shows the server's error by its field, and keeps the game", async () => {
    const page = await site.open("#v1/play/sum");
    const third = page.getByRole("group", { name: "Game 3", exact: true });
    await type(third, "Octal code", "0.7x");
    await third.locator(".field-code .failure").waitFor();
    assert.equal(await third.getByLabel("Octal code").getAttribute("aria-invalid"), "true");
    assert.equal(await page.locator(".board .part").count(), 3);
  });

  it("builds a sum part by part", async () => {
    const page = await site.open("#v1/play/sum");
    await press(page, "Remove Game 2");
    await press(page, "Add a game");
    await page.getByLabel("Game of Game 3").selectOption("fibonacci-nim");
    await press(page, "Start");
    await addressEnds(page, '"heaps":[4]},{"game":"fibonacci-nim","heap":20}]');
  });

  it("sets a position up by hand", async () => {
    const page = await site.open("", PHONE);
    for (const [position, taps, fields] of [
      [{ game: "cram", board: [".."] }, ["More rows", "Cell (1, 1)"], 'board=["..",".#"]'],
      [{ game: "chomp", rows: [3] }, ["Square (1, 1)", "Square (0, 2)"], "rows=[2,2]"],
      [{ game: "coins", turn: "ruler", heads: [1] }, ["Coin 3, tails", "Coin 1, heads"], "heads=[3]"],
      [{ game: "coins", turn: "corners", heads: [] }, ["Coin (2, 1), tails"], "heads=[[2,1]]"],
      [{ game: "strip", coins: [2] }, ["Square 5"], "coins=[2,5]"],
      [
        {
          game: "hackenbush",
          ground: "a",
          edges: [
            ["a", "b"],
            ["b", "z"],
          ],
        },
        ["Node b", "Grow a branch", "Node c", "Node a", "Erase b – z"],
        'edges=[["a","b"],["b","c"],["c","a"]]',
      ],
    ]) {
      await follow(page, playLink(position));
      await reaches(page, position.game);
      for (const name of ["Set up by hand", ...taps, "Play this position"]) await press(page, name);
      await addressEnds(page, fields);
      await page.locator(".arena .status").waitFor();
    }
  });

  it("draws what the boxes say, typed before or meanwhile, and keeps it through a reload", async () => {
    const page = await site.open(playLink({ game: "coins", turn: "turtles", heads: [1] }));
    await page.getByLabel("Coins to turn").fill("ruler");
    await press(page, "Set up by hand");
    await press(page, "Coin 3, tails");
    await page.reload();
    await press(page, "Coin 5, tails");
    await press(page, "Play this position");
    await addressEnds(page, 'turn="ruler"&heads=[1,3,5]');
    await press(page, "Exactly 2");
    await addressEnds(page, 'turn="twins"&heads=[1,3,5]');

    await follow(page, playLink({ game: "strip", coins: [2] }));
    await press(page, "Set up by hand");
    await page.getByLabel("Jumps").fill("ye");
    await sees(page, ".workbench", "The drawing waits");
    await page.getByLabel("Jumps").fill("yes");
    for (const name of ["Square 5", "Play this position"]) await press(page, name);
    await addressEnds(page, "coins=[2,5]&jump=true");

    await follow(page, "#v1/play/cram");
    await press(page, "Set up by hand");
    await page.getByLabel("Board", { exact: true }).fill("2 x 1");
    await sees(page, ".stepper", "Rows 2");
    await page.getByRole("button", { name: "More rows" }).hover();
    await page.mouse.down();
    await page.mouse.up();
    await page.mouse.down();
    await page.mouse.up();
    await press(page, "Play this position");
    await addressEnds(page, 'board=[".",".",".","."]');
  });

  it("deals a random position under the rule that is typed", async () => {
    const page = await site.open("#v1/play/subtraction");
    await page.getByLabel("Allowed takes").fill("2, 9");
    await page.getByLabel("Heaps").fill("");
    await press(page, "Random");
    await page.waitForURL(/set=\[2,9\]&heaps=\[\d/);
    await follow(page, "#v1/play/custom");
    await page.getByLabel("Rules", { exact: true }).fill("(n) -> (n-2)");
    await press(page, "Random");
    await page.waitForURL(/\(n-2\).*pieces=\[\[\d\],\[\d\]\]/);
  });
});
