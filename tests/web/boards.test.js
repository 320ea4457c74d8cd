import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  follow,
  isInView,
  movesPlayed,
  PHONE,
  playLink,
  press,
  reaches,
  sees,
  twoPeople,
  useSite,
} from "./browser.js";
import { modules } from "./modules.js";

const path = [
  [1, 2],
  [2, 3],
  [3, 4],
];

const positions = [
  { game: "nim", heaps: [1, 2, 4] },
  { game: "nim", heaps: [1, 1, 1], misere: true },
  { game: "staircase", steps: [1, 1, 2] },
  { game: "wythoff", heaps: [3, 5] },
  { game: "fibonacci-nim", heap: 7 },
  { game: "subtraction", set: [2, 5], heaps: [4, 2] },
  { game: "split", heaps: [3] },
  { game: "octal", code: "kayles", heaps: [4] },
  { game: "octal", code: "grundy", heaps: [6] },
  { game: "octal", code: "0.8", heaps: [5] },
  {
    game: "graph",
    edges: [
      [1, 2],
      [2, 3],
      [1, 3],
      [3, 4],
    ],
    tokens: [1, 1],
  },
  { game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2"], pieces: [6] },
  { game: "custom", rules: ["(...l, '+', '+', ...r) -> (...l) + (...r)"], pieces: ["++-++++"] },
  {
    game: "custom",
    rules: ["(...h) -> (...g) for g in each(0..x for x in h) if sum(g) == sum(h) - 1"],
    pieces: [[1, 2]],
  },
  { game: "cram", board: ["...", ".#.", "..."] },
  { game: "chomp", rows: [3, 3] },
  { game: "node-kayles", edges: path },
  { game: "geography", edges: path, token: 1 },
  { game: "hackenbush", ground: 1, edges: [...path, [2, 4], [1, 1]] },
  { game: "coins", turn: "mock-turtles", heads: [1, 3] },
  { game: "coins", turn: "corners", heads: [[1, 2]] },
  { game: "strip", coins: [1, 4] },
  { game: "strip", jump: true, coins: [1, 3] },
  { game: "moore", k: 2, heaps: [1, 2, 3] },
  { game: "euclid", heaps: [7, 3] },
  {
    game: "sum",
    parts: [
      { game: "cram", board: ["..."] },
      { game: "wythoff", heaps: [1, 1] },
      { game: "octal", code: "0.77", heaps: [3] },
    ],
  },
];

/** Uses the best hinted button on the board until the game is over. Returns how the status line ends up. */
async function playOut(page, use) {
  const open = "button:not([aria-pressed=true])";
  const choices = [
    `.tray ${open}:has(.mark.win)`,
    `${open}:has(.mark.win)`,
    ".tray button:has(.mark)",
    `${open}:has(.mark)`,
  ];
  const wanted = [".status.over", ...choices.map((choice) => `.board:not(.locked) ${choice}`)];
  const firstPresent = (selectors) => selectors.find((each) => globalThis.document.querySelector(each));
  for (;;) {
    const best = await (await page.waitForFunction(firstPresent, wanted)).jsonValue();
    if (best === wanted[0]) break;
    await use(page.locator(best).first());
  }
  await sees(page, ".status strong", "wins");
  return page.locator(".status strong").textContent();
}

const HANDS = {
  mouse: [{}, (button) => button.click()],
  touch: [PHONE, (button) => button.tap()],
  keyboard: [{}, (button) => button.press("Enter")],
};

describe("boards", () => {
  const site = useSite();

  it("has a board for every game", async () => {
    const { games } = (await site.server.get("/games")).json;
    for (const { name } of games)
      assert.ok(modules[name].board && positions.some(({ game }) => game === name), name);
  });

  for (const [hand, [options, use]] of Object.entries(HANDS))
    it(`plays each board by ${hand} to the end that its verdict foretells`, async () => {
      const page = await site.open("", options);
      await twoPeople(page);
      await page.getByLabel("Hints").check();
      for (const position of positions) {
        await follow(page, playLink(position));
        const { verdict } = (await site.server.post("/solve", position)).json;
        const winner = verdict === "win" ? "First" : "Second";
        assert.equal(await playOut(page, use), `${winner} player wins`, JSON.stringify(position));
        assert.equal(await page.locator(".slip").count(), 0);
      }
    });

  it("fits every board on a narrow phone, alone and in a sum", async () => {
    const page = await site.open("", PHONE);
    const wide = [
      { game: "wythoff", heaps: [24, 3] },
      { game: "octal", code: "kayles", heaps: [30] },
      { game: "staircase", steps: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
      { game: "cram", board: { rows: 2, columns: 20 } },
      { game: "chomp", rows: [20, 20] },
      { game: "strip", coins: [3, 40] },
    ];
    const starts = Object.values(modules).map(({ name, start }) => ({ game: name, ...start }));
    const alone = [...starts, ...wide];
    const sums = alone.filter(({ game }) => game !== "sum").map((part) => ({ game: "sum", parts: [part] }));
    for (const position of [...alone, ...sums]) {
      await follow(page, playLink(position));
      await page.locator(".board button").first().waitFor();
      const edges = await page
        .locator(".board :is(button, [role=img])")
        .evaluateAll((all) =>
          all.flatMap((each) => [each.getBoundingClientRect().left, each.getBoundingClientRect().right]),
        );
      assert.ok(
        edges.every((x) => x >= 0 && x <= PHONE.viewport.width),
        JSON.stringify(position),
      );
    }
  });

  it("lets empty heaps go, where they would pile up", async () => {
    const page = await site.open(playLink({ game: "split", heaps: [2, 2] }));
    await twoPeople(page);
    await press(page, "Replace heap A with 0 and another heap");
    await press(page, "Replace heap A with 0 + 0");
    await reaches(page, "[0,0,2]");
    assert.deepEqual(await page.locator(".heap .tag").allTextContents(), ["B 2"]);
  });

  it("keeps the keyboard's focus on a graph when a token reaches an end", async () => {
    const page = await site.open(
      playLink({
        game: "graph",
        edges: [
          ["a", "b"],
          ["c", "b"],
        ],
        tokens: ["a", "c"],
      }),
    );
    await twoPeople(page);
    await page.getByRole("button", { name: "Node a, with a token" }).press("Enter");
    await page.locator(".graph").getByRole("button", { name: "Move from a to b" }).press("Enter");
    await movesPlayed(page, 1);
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Node c, with a token");
  });

  it("offers a box, and the winning move, for a custom piece with many moves", async () => {
    const page = await site.open(
      playLink({ game: "custom", rules: ["(n) -> (n-k) for k in 1..n"], pieces: [5000] }),
    );
    await twoPeople(page);
    await page.getByLabel("Hints").check();
    await page.locator(".tile:has(.mark.win)").click();
    await page.locator(".tray .choice:has(.mark.win)").waitFor();
    await page.locator(".tray textarea").first().fill("1234");
    await press(page.locator(".tray"), "Move");
    await reaches(page, "[[1234]]");
  });

  it("does not tick a move that keeps a win only by going round a cycle", async () => {
    const edges = [
      ["a", "b"],
      ["b", "a"],
      ["a", "end"],
    ];
    const page = await site.open(playLink({ game: "graph", edges, tokens: ["a"] }));
    await page.getByLabel("Hints").check();
    await page.getByRole("button", { name: "Node a, with a token (wins in 1)" }).click();
    await press(page.locator(".graph"), "Move from a to b (keeps the win, but may go round in circles)");
  });

  it("keeps pins in the order they stand", async () => {
    const page = await site.open(playLink({ game: "octal", code: "kayles", heaps: [7, 2] }));
    await twoPeople(page);
    await press(page, "Pin 2 of row A");
    await press(page.locator(".pins"), "Take 2 from row A, leaving 1 + 4");
    await reaches(page, "[1,4,2]");
  });

  it("replaces a heap with two stones' worth in the split game", async () => {
    const page = await site.open(playLink({ game: "split", heaps: [5] }));
    await twoPeople(page);
    await press(page, "Replace heap A with 2 and another heap");
    await press(page, "Replace heap A with 4 + 2");
    await reaches(page, "[4,2]");
  });

  it("shows a draw on a graph with a cycle, and the move that throws it away", async () => {
    const edges = [
      ["a", "b"],
      ["b", "a"],
      ["a", "c"],
      ["c", "d"],
    ];
    const page = await site.open(playLink({ game: "graph", edges, tokens: ["a"] }));
    await twoPeople(page);
    await sees(page, ".verdict", "Best play is a draw.");
    await sees(page, ".status", "a draw with best play");
    await press(page, "Node a, with a token");
    await press(page.locator(".graph"), "Move from a to c");
    await sees(page, ".slip", "Threw away a draw");
  });

  it("shows huge heaps as exact numbers, with boxes to move by", async () => {
    const page = await site.open(playLink({ game: "nim", heaps: ["100000000000000000000000000001", 3] }));
    await twoPeople(page);
    const heap = page.getByRole("group", { name: "Heap A" });
    await heap.getByLabel("Take").fill("1e30");
    await press(heap, "Move");
    await heap.locator(".failure").waitFor();
    await heap.getByLabel("Take").fill("9007199254740993");
    await press(heap, "Move");
    await sees(page, ".number", "99999999999990992800745259008");
    await press(page, "Take 2 from heap B");
    await reaches(page, '["99999999999990992800745259008",1]');
  });

  it("moves in a huge Wythoff pair within a sum", async () => {
    const parts = [{ game: "wythoff", heaps: ["100000000000000000000", 50] }];
    const page = await site.open(playLink({ game: "sum", parts }));
    await twoPeople(page);
    await page.getByLabel("Take from B").fill("8");
    await press(page.locator(".board"), "Move");
    await sees(page, ".number", "(100000000000000000000, 42)");
  });

  it("keeps node names as text", async () => {
    const name = "<img src=x>";
    const page = await site.open(playLink({ game: "graph", edges: [[name, "<b>"]], tokens: [name] }));
    await press(page, `Node ${name}, with a token`);
    await press(page.locator(".graph"), `Move from ${name} to <b>`);
    await sees(page, ".history", `Move from ${name} to <b>`);
    assert.equal(await page.locator("main img").count(), 0);
  });

  it("keeps the letters of the pieces that a split leaves alone, in a sum and through a reload", async () => {
    const parts = [
      { game: "octal", code: "kayles", heaps: [5, 2] },
      { game: "nim", heaps: [1] },
    ];
    const page = await site.open(playLink({ game: "sum", parts }));
    await twoPeople(page);
    await press(page, "Pin 2 of row A");
    await press(page.locator(".pins"), "Take 1 from row A, leaving 1 + 3");
    await press(page, "Take 1 from heap A");
    await movesPlayed(page, 2);
    await page.reload();
    await sees(page, ".why .subject", "Game 1 · B 2");
    assert.deepEqual(await page.locator(".pin-row .tag").allTextContents(), ["A 1", "C 3", "B 2"]);
  });

  it("plays two rows that are typed as it writes them", async () => {
    const page = await site.open(playLink({ game: "octal", code: "kayles", heaps: [1001] }));
    await twoPeople(page);
    await page.getByLabel("Take", { exact: true }).fill("1");
    await page.getByLabel("Leave heaps of").fill("5e2 + 5e2");
    await press(page.locator(".board"), "Move");
    await reaches(page, "[500,500]");
  });

  it("offers in Dawson’s chess the moves that its sentence names", async () => {
    const page = await site.open(playLink({ game: "octal", code: "dawsons-chess", heaps: [5] }));
    await sees(page, ".heading", "three pins that stand side by side, two at the end of a row");
    await press(page, "Pin 1 of row A");
    assert.deepEqual(await page.locator(".tray .choice:not(.cancel)").allTextContents(), [
      "Take 2 from row A, leaving 3",
      "Take 3 from row A, leaving 2",
    ]);
  });

  it("offers to play picked coins only if that is legal, however many moves there are", async () => {
    const coins = { game: "coins", turn: "mock-turtles", heads: [40, 50] };
    const page = await site.open(playLink({ game: "sum", parts: [coins] }));
    await press(page, "Coin 3, tails");
    await sees(page, ".tray", "not a legal move");
    assert.equal(await page.locator(".finish:visible").count(), 0);
    await press(page, "Coin 40, heads");
    await press(page, "Play: Turn over 3, 40");
    await sees(page, ".history", "Turn over 3, 40");
  });

  it("says why moves have no hints", async () => {
    const page = await site.open(playLink({ game: "moore", k: 3, heaps: [7, 7, 7, 7] }));
    await page.getByLabel("Hints").check();
    await sees(page, ".arena .help", "every one of them loses");
    await follow(page, playLink({ game: "nim", heaps: [5000, 3] }));
    await sees(page, ".arena .help", "There are too many moves to mark them all.");
  });

  it("draws a Cram board that a link gives as one string", async () => {
    const page = await site.open(playLink({ game: "cram", board: "..#\n..." }));
    await page.locator(".board .cell.blocked").waitFor();
    assert.equal(await page.locator(".board .cell").count(), 6);
  });

  it("shows long names whole, clear of the arrowheads and of each other", async () => {
    const cities = ["Amsterdam", "乌鲁木齐市", "Rio de Janeiro and its suburbs", "b"];
    const edges = [...cities.slice(1).map((city, at) => [cities[at], city]), [cities[2], cities[0]]];
    const page = await site.open();
    for (const position of [
      { game: "graph", edges, tokens: [cities[0]] },
      { game: "geography", edges, token: cities[0] },
      { game: "hackenbush", edges, ground: cities[0] },
    ]) {
      await follow(page, playLink(position));
      await sees(page, ".board .name", cities[2]);
      const boxes = await page
        .locator(".board :is(.name, polygon)")
        .evaluateAll((all) =>
          all.map((each) => [
            each.getBoundingClientRect().toJSON(),
            each.scrollWidth <= each.clientWidth + 1,
          ]),
        );
      for (const [index, [a, whole]] of boxes.entries()) {
        const meets = ([b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        assert.ok(whole && !boxes.slice(index + 1).some(meets), position.game);
      }
    }
  });

  it("keeps a tall drawing legible and offers to enlarge it, but not a small one", async () => {
    const stalk = Array.from({ length: 25 }, (_, node) => [node, node + 1]);
    const page = await site.open();
    for (const position of [
      { game: "hackenbush", ground: 0, edges: stalk },
      { game: "cram", board: { rows: 60, columns: 1 } },
    ]) {
      await follow(page, playLink(position));
      const height = () => page.locator(".board .fitted > *").evaluate((drawn) => drawn.offsetHeight);
      await page.locator(".enlarge:visible").waitFor();
      const shrunk = await height();
      await press(page, "Enlarge the board");
      assert.ok(shrunk > 900 && (await height()) > shrunk, position.game);
    }
    await follow(page, playLink({ game: "staircase", steps: [1] }));
    await page.locator(".stair").waitFor();
    assert.equal(await page.locator(".enlarge:visible").count(), 0);
  });

  it("keeps whose move it is in view in a sum on a phone", async () => {
    const page = await site.open("#v1/play/sum", PHONE);
    await page.locator(".pins").evaluate((pins) => pins.scrollIntoView());
    await isInView(page, ".status strong");
  });
});
