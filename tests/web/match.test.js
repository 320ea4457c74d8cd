// A match outlives whatever the reader does in the browser, and nothing changes who moved or who won.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  addressEnds,
  chooseGame,
  follow,
  holdBack,
  movesPlayed,
  playLink,
  press,
  reaches,
  sees,
  twoPeople,
  type,
  useSite,
} from "./browser.js";

const nim = (...heaps) => playLink({ game: "nim", heaps });
const headline = (page, text) => sees(page, ".status strong", text);

describe("a match", () => {
  const site = useSite();

  /** Each leaves the page and comes back. */
  const DETOURS = {
    "a reload": (page) => page.reload(),
    "Learn and Back": async (page) => {
      await page.getByRole("link", { name: "Learn" }).click();
      await page.locator(".learn").waitFor();
      await page.goBack();
    },
    "Explore and Play": async (page) => {
      await page.getByRole("link", { name: "Explore" }).click();
      await page.locator(".explore").waitFor();
      await page.getByRole("link", { name: "Play", exact: true }).click();
    },
    "its own game in the gallery": (page) => chooseGame(page, "Nim"),
    "another game and Back": async (page) => {
      await chooseGame(page, "Chomp");
      await reaches(page, "chomp");
      await page.goBack();
    },
    "a new position and Back": async (page) => {
      await type(page, "Heaps", "8 8");
      await page.waitForURL(/heaps=\[8,8\]/);
      await page.goBack();
    },
    "Restart and Back": async (page) => {
      await press(page, "Restart");
      await movesPlayed(page, 0);
      await page.goBack();
    },
    "the other language": async (page) => {
      await press(page, "中文");
      await press(page, "English");
    },
    "its address in a new tab": (page) => page.goto(page.url().replace("visit=", "again=")),
  };

  for (const [name, detour] of Object.entries(DETOURS)) {
    it(`between two people goes on after ${name}`, async () => {
      const page = await site.open(nim(3, 5, 7));
      await twoPeople(page);
      await press(page, "Take 3 from heap A");
      await movesPlayed(page, 1);
      await detour(page);
      await sees(page, ".slip", "Threw away a win");
      assert.match((await movesPlayed(page, 1))[0], /^First player Take 3 from heap A/);
      await headline(page, "Second player to move");
    });

    it(`keeps its winner after ${name}`, async () => {
      const page = await site.open(nim(2));
      await press(page, "Take 2 from heap A");
      await headline(page, "You win!");
      await detour(page);
      assert.deepEqual(await movesPlayed(page, 1), ["You Take 2 from heap A"]);
      await headline(page, "You win!");
    });
  }

  it("names no winner if nobody has moved", async () => {
    const page = await site.open(nim(0));
    await headline(page, "No moves are left");
  });

  it("keeps who made each move, and who won, when the players change", async () => {
    const page = await site.open(nim(1, 1, 1));
    await press(page, "Take 1 from heap A");
    await movesPlayed(page, 2);
    await twoPeople(page);
    await press(page, "Take 1 from heap C");
    const moves = await movesPlayed(page, 3);
    assert.deepEqual(
      moves.map((move) => move.split(" Take")[0]),
      ["You", "Server", "First player"],
    );
    for (const players of ["You go second", "Server against itself", "You go first"]) {
      await press(page, players);
      await headline(page, "First player wins");
      assert.deepEqual(await movesPlayed(page, 3), moves);
    }
  });

  it("drops the server's move if a person takes its side meanwhile", async () => {
    const page = await site.open(nim(3, 5, 7));
    const reply = await holdBack(page, "play", ({ move }) => !move);
    await press(page, "You go second");
    await reply.arrived;
    await twoPeople(page);
    reply.release();
    await press(page, "Take 1 from heap C");
    assert.deepEqual(await movesPlayed(page, 1), ["First player Take 1 from heap C"]);
  });

  it("starts the typed position when Misère is ticked", async () => {
    const page = await site.open(nim(3));
    await page.getByLabel("Heaps").fill("1 1");
    await page.getByLabel("Misère").check();
    await addressEnds(page, "heaps=[1,1]&misere=true");
    await page.getByLabel("Heaps").fill("x");
    await page.getByLabel("Misère").click();
    await page.locator(".field-heaps .failure").waitFor();
    assert.ok(await page.getByLabel("Misère").isChecked());
  });

  it("takes no move under the old convention while a change of it waits for the server", async () => {
    const page = await site.open(nim(1));
    await reaches(page, "[1]");
    await page.route("**/moves", (route) => route.abort());
    await page.getByLabel("Misère").check();
    await page.locator("#outage .failure").waitFor();
    await page.getByRole("button", { name: "Take 1 from heap A" }).click({ force: true });
    await page.unroute("**/moves");
    await sees(page, ".status", "Your move Misère:");
    await movesPlayed(page, 0);
  });

  it("keeps a half-typed move through the server's reply, and a typed position through a change of language", async () => {
    const page = await site.open(nim(1000, 2000, 3));
    const reply = await holdBack(page, "play", ({ move }) => !move);
    await press(page, "Take 1 from heap C");
    await reply.arrived;
    const box = page.getByRole("group", { name: "Heap A" }).getByLabel("Take");
    await box.fill("12");
    await page.getByLabel("Heaps").fill("4 5");
    reply.release();
    await movesPlayed(page, 2);
    assert.equal(await box.inputValue(), "12");
    await press(page, "中文");
    assert.equal(await page.locator("[name=heaps]").inputValue(), "4 5");
  });

  it("takes a double click as one move", async () => {
    const page = await site.open(nim(9, 9));
    await twoPeople(page);
    await page.locator(".all-moves summary").click();
    const first = page.locator(".all-moves .choice").first();
    await first.hover();
    await page.mouse.down();
    await page.mouse.up();
    await sees(page, ".all-moves .choice", "Take 8 from heap A");
    await page
      .locator(".all-moves .choice", { hasText: "Take 9 from heap A" })
      .waitFor({ state: "detached" });
    await first.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await press(page.locator(".board"), "Take 2 from heap B");
    assert.match((await movesPlayed(page, 2))[1], /^Second player Take 2 from heap B/);
  });

  it("takes a held Enter as one move", async () => {
    const page = await site.open(nim(9, 9));
    await twoPeople(page);
    await page.getByRole("button", { name: "Take 1 from heap A" }).focus();
    await page.keyboard.down("Enter");
    await movesPlayed(page, 1);
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await press(page, "Take 2 from heap B");
    assert.match((await movesPlayed(page, 2))[1], /^Second player Take 2 from heap B/);
  });

  it("keeps its board and a waiting move through another view and language, while the server is away", async () => {
    const page = await site.open(nim(3, 5, 7));
    await reaches(page, "[3,5,7]");
    await page.route(/\/(solve|moves|play|batch)$/, (route) => route.abort());
    await press(page, "Take 3 from heap A");
    for (const name of ["Learn", "Play"]) await page.getByRole("link", { name, exact: true }).click();
    await press(page, "中文");
    await sees(page, ".heap .tag", "C 7");
    await page.unrouteAll();
    await press(page.locator("#outage"), "重试");
    assert.match((await movesPlayed(page, 2))[0], /从 A 堆取走 3 颗/);
  });

  it("is found again, with its hints and what was typed, after a reload in another view", async () => {
    const page = await site.open(nim(3, 5, 7));
    await twoPeople(page);
    await press(page, "Take 3 from heap A");
    await movesPlayed(page, 1);
    await page.getByLabel("Hints").check();
    await page.getByLabel("Heaps").fill("4 4");
    await page.getByRole("link", { name: "Learn" }).click();
    await page.locator(".learn").waitFor();
    await page.reload();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await movesPlayed(page, 1);
    assert.ok(await page.getByLabel("Hints").isChecked());
    assert.equal(await page.getByLabel("Heaps").inputValue(), "4 4");
  });

  it("goes on while the browser refuses to write its history, as WebKit does past 100 times in 10 s", async () => {
    const page = await site.open(nim(3, 5, 7));
    const refuseWrites = (refusing) =>
      page.evaluate((on) => {
        for (const write of ["pushState", "replaceState"]) {
          delete globalThis.history[write];
          if (on)
            globalThis.history[write] = () => {
              throw new DOMException("Attempt to use it more than 100 times per 10 seconds", "SecurityError");
            };
        }
      }, refusing);
    await reaches(page, "[3,5,7]");
    await refuseWrites(true);
    await press(page, "Take 3 from heap A");
    await movesPlayed(page, 2);
    await page.reload();
    await movesPlayed(page, 2);
    await refuseWrites(true);
    await chooseGame(page, "Chomp");
    await reaches(page, "chomp");
    await refuseWrites(false);
    await addressEnds(page, "chomp?rows=[5,5,5]");
    await page.goBack();
    await movesPlayed(page, 2);
  });

  it("gets a sensible move from a server that cannot work the position out, and says so", async () => {
    const json = { code: "time_limit", reason: "time" };
    const page = await site.open(nim(3));
    await reaches(page, "[3]");
    await page.route(/\/(play|solve)$/, (route) => {
      const { move, heaps } = route.request().postDataJSON();
      return move || heaps[0] < 3
        ? route.continue()
        : route.fulfill({ status: 422, contentType: "application/problem+json", json });
    });
    // Taking all leaves the fewest replies, but loses at a glance.
    await follow(page, `${nim(3)}&misere=true&players="sp"`);
    await sees(page, ".status", /Take 2 from heap A\..*may not be the best/);
    await page.reload();
    await sees(page, ".history .unsure", "May not be the best");
  });
});
