import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  addressEnds,
  chooseGame,
  follow,
  playLink,
  press,
  reaches,
  sees,
  twoPeople,
  useSite,
} from "./browser.js";
import { modules } from "./modules.js";

/** Offers the server's Nim under a name that the page has never heard, with `source` as its module. */
const withNewerGame = (source) => async (page) => {
  await page.route("**/games", async (route) => {
    const { games } = await (await route.fetch()).json();
    const newer = { ...games.find(({ name }) => name === "nim"), name: "newer", title: "Newer" };
    await route.fulfill({ json: { games: [...games, newer] } });
  });
  await page.route(/\/(solve|moves|play)$/, (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), game: "nim" } }),
  );
  if (!source) return;
  await page.route("**/web/games/index.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\nexport const newer = ${source};` });
  });
};

describe("games", () => {
  const site = useSite();
  const newerLink = playLink({ game: "newer", heaps: [2] });

  it("has modules only for games that the server offers", async () => {
    const { games } = (await site.server.get("/games")).json;
    const strays = Object.keys(modules).filter((name) => !games.some((game) => game.name === name));
    assert.deepEqual(strays, []);
  });

  it("starts every game, and plays its first listed move", async () => {
    const { games } = (await site.server.get("/games")).json;
    const page = await site.open();
    await twoPeople(page);
    for (const { name, title } of games) {
      await follow(page, playLink({ game: name }));
      await sees(page, "h1", modules[name]?.words().title ?? title);
      if (modules[name]?.board) await page.locator(".all-moves summary").click();
      const move = page.locator(".all-moves .choice").first();
      const text = await move.textContent();
      assert.doesNotMatch(text, /undefined|NaN|\[object/, name);
      await move.click();
      await page.locator(".history li").waitFor();
    }
  });

  it("words every field, and reads back its own starting and random positions", async () => {
    const { games } = (await site.server.get("/games")).json;
    const page = await site.open("", { locale: "zh-CN" });
    for (const { name, fields } of games.filter((game) => modules[game.name])) {
      await follow(page, playLink({ game: name }));
      await page.locator(".verdict").waitFor();
      const labels = await page.locator(".setup label").allTextContents();
      assert.deepEqual(
        fields.filter((field) => labels.includes(field.name)),
        [],
        name,
      );
      for (const button of [
        page.getByRole("button", { name: "随机局面", exact: true }),
        page.locator(".setup .primary"),
      ]) {
        const [answer] = await Promise.all([page.waitForResponse("**/solve"), button.click()]);
        assert.equal((await answer.json()).game_over, false, name);
      }
    }
  });

  it("offers the moves that a slack or a factor allows", async () => {
    const page = await site.open(playLink({ game: "wythoff", slack: 1, heaps: [3, 4] }));
    await twoPeople(page);
    await sees(page, ".heading", "may differ by up to 1");
    await press(page, "Take 1 from A, 2 from B, to (2, 2)");
    await reaches(page, "[2,2]");
    await follow(page, playLink({ game: "fibonacci-nim", factor: 3, heap: 20 }));
    await press(page, "Take 2");
    await sees(page, ".allowance", "Take at most 6");
  });

  it("plays a game that has no module from the list of moves", async () => {
    const page = await site.open(newerLink, {}, withNewerGame());
    await sees(page, "h1", "Newer");
    await press(page.locator(".all-moves"), "heap 0, take 2, leaves [0]");
    await sees(page, ".status", "You win!");
  });

  it("needs no more of a module than its words", async () => {
    const source = `{ name: "newer", words: () => ({ title: "Worded", rule: "Take some." }) }`;
    const page = await site.open(newerLink, {}, withNewerGame(source));
    await sees(page, "h1", "Worded");
    await sees(page, ".plain", "heaps[2]");
    await press(page.locator(".all-moves"), "heap 0, take 2, leaves [0]");
    await sees(page, ".status", "You win!");
  });

  it("lets a module word and read a shared field in its own way, for its own game only", async () => {
    const source = `{
      name: "newer",
      words: () => ({
        title: "Tallies",
        rule: "",
        fields: {
          heaps: { label: "Strokes", help: "One each.", presets: [{ title: "Few", texts: { heaps: "I III" } }] },
        },
      }),
      codecs: {
        heaps: {
          read: (text) => text.split(" ").map(({ length }) => length),
          write: (heaps) => heaps.map((heap) => "I".repeat(heap)).join(" "),
        },
      },
    }`;
    const page = await site.open(newerLink, {}, withNewerGame(source));
    assert.equal(await page.getByLabel("Strokes").inputValue(), "II");
    await sees(page, ".field-heaps .help", "One each.");
    await press(page, "Few");
    await addressEnds(page, "heaps=[1,3]");
    await chooseGame(page, "Nim");
    assert.equal(await page.getByLabel("Heaps").inputValue(), "3, 6, 9");
  });
});
