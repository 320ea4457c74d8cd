import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { addressEnds, follow, PHONE, playLink, press, sees, twoPeople, useSite } from "./browser.js";
import { modules } from "./modules.js";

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
  {
    game: "sum",
    parts: [
      { game: "wythoff", heaps: [1, 1] },
      { game: "octal", code: "0.77", heaps: [3] },
    ],
  },
];

/** Taps the best hinted button on the board until the game is over. Returns how the status line ends up. */
async function playOut(page) {
  for (;;) {
    await page.locator(".status.over, .board:not(.locked) .mark").first().waitFor();
    if (await page.locator(".status.over").count()) break;
    const within = page.locator((await page.locator(".tray").count()) ? ".tray" : ".board");
    const winning = within.locator("button:has(.mark.win)");
    await ((await winning.count()) ? winning : within.locator("button:has(.mark)")).first().click();
  }
  await sees(page, ".status strong", "wins");
  return page.locator(".status strong").textContent();
}

describe("boards", () => {
  const site = useSite();

  it("plays each board to the end that its verdict foretells", async () => {
    const drawn = Object.values(modules).filter(({ board }) => board);
    assert.deepEqual(new Set(positions.map(({ game }) => game)), new Set(drawn.map(({ name }) => name)));
    const page = await site.open("", PHONE);
    await twoPeople(page);
    await page.getByLabel("Hints").check();
    for (const position of positions) {
      await follow(page, playLink(position));
      const { verdict } = (await site.server.post("/solve", position)).json;
      const winner = verdict === "win" ? "First" : "Second";
      assert.equal(await playOut(page), `${winner} player wins`, JSON.stringify(position));
      assert.equal(await page.locator(".slip").count(), 0);
    }
  });

  it("keeps pins in the order they stand", async () => {
    const page = await site.open(playLink({ game: "octal", code: "kayles", heaps: [7, 2] }));
    await twoPeople(page);
    await press(page, "Pin 2 of row A");
    await press(page.locator(".pins"), "Take 2 from row A, leaving 1 + 4");
    await addressEnds(page, "heaps=[1,4,2]");
  });

  it("replaces a heap with two stones' worth in the split game", async () => {
    const page = await site.open(playLink({ game: "split", heaps: [5] }));
    await twoPeople(page);
    await press(page, "Replace heap A with 2 and another heap");
    await press(page, "Replace heap A with 4 + 2");
    await addressEnds(page, "heaps=[4,2]");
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
    await addressEnds(page, 'heaps=["99999999999990992800745259008",1]');
  });

  it("moves in a huge Wythoff pair within a sum", async () => {
    const parts = [{ game: "wythoff", heaps: ["100000000000000000000", 50] }];
    const page = await site.open(playLink({ game: "sum", parts }));
    await twoPeople(page);
    await page.getByLabel("Take from B").fill("8");
    await press(page.locator(".board"), "Move");
    await sees(page, ".number", "(100000000000000000000, 42)");
  });

  it("keeps the queen in sight on a board wider than a phone", async () => {
    const page = await site.open(playLink({ game: "wythoff", heaps: [24, 3] }), PHONE);
    const { x, width } = await page.getByRole("img", { name: "Queen at (24, 3)" }).boundingBox();
    assert.ok(x > 0 && x + width < PHONE.viewport.width);
  });

  it("keeps node names as text", async () => {
    const name = "<img src=x>";
    const page = await site.open(playLink({ game: "graph", edges: [[name, "<b>"]], tokens: [name] }));
    await press(page, `Node ${name}, with a token`);
    await press(page.locator(".graph"), `Move from ${name} to <b>`);
    await sees(page, ".history", `Move from ${name} to <b>`);
    assert.equal(await page.locator("main img").count(), 0);
  });
});
