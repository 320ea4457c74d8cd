import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import {
  addressEnds,
  chooseGame,
  follow,
  holdBack,
  isInView,
  press,
  sees,
  type,
  useSite,
} from "./browser.js";

describe("exploring", () => {
  const site = useSite();

  it("wraps a typed rule's values at their proved period, and downloads them", async () => {
    const page = await site.open("#v1/explore/subtraction");
    await type(page, "Allowed takes", "4，3，1");
    await sees(page, ".period.proved", "Period 7, proved.");
    const row = await page.locator(".values tbody tr:nth-child(2) td").allTextContents();
    assert.deepEqual(row, [..."0101232"]);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
    const lines = (await readFile(await download.path(), "utf8")).trim().split(/\r?\n/);
    assert.deepEqual([lines.length, lines[0], lines[6]], [122, "heap,grundy", "5,3"]);
  });

  it("marks the exceptions before a period starts", async () => {
    const page = await site.open("#v1/explore/octal?code=%22kayles%22&to=200");
    await sees(page, ".period.proved", "G(n + 12) = G(n) from n = 71 on.");
    assert.equal(await page.locator(".values .exception").count(), 14);
  });

  it("tells an apparent period from a proved one, and from none", async () => {
    const page = await site.open("#v1/explore/custom");
    await sees(page, ".period", "No period found.");
    await type(page, "Rules", "(n) -> (n-k) for k in 1..2 if popcount(n) != 40");
    await sees(page, ".period.apparent", "Period 3, apparent only.");
  });

  it("draws two-number rules as a heat map that the keyboard can read", async () => {
    const page = await site.open("#v1/explore/wythoff?to=40");
    await sees(page, ".progress", "1,681 values.");
    for (const key of ["ArrowRight", "ArrowUp", "ArrowUp"]) await page.locator(".heat-map").press(key);
    await sees(page, ".readout", "G(1, 2) = 0");
    await chooseGame(page, "Your rules");
    await page.getByLabel("Up to").fill("12");
    await press(page, "Euclid");
    await sees(page, ".progress", "169 values.");
    await page.locator(".heat-map").waitFor();
  });

  it("explores coins on a line or a grid, and Euclid’s game", async () => {
    const page = await site.open("#v1/explore/coins");
    await page.locator('.values [title="G(7) = 8"]').waitFor();
    await press(page, "Corners");
    await sees(page, ".progress", "10,201 values.");
    await chooseGame(page, "Euclid’s game");
    await sees(page, ".progress", "625 values.");
  });

  it("shows no wrong number for a value that is too large to hold", async () => {
    const page = await site.open("#v1/explore/coins?turn={}&to=40");
    await page.locator(`.values [title="G(30) = ${2 ** 30}"]`).waitFor();
    assert.equal(await page.locator(".values td", { hasText: "?" }).count(), 10);
  });

  it("holds a million values in a small page", async () => {
    const page = await site.open("#v1/explore/subtraction?set=[1,3,4]&to=1000000");
    await sees(page, ".progress", /^Cancel1,000,001 values\.$/);
    await page.getByLabel("Go to heap").fill("1000000");
    await page.locator('.values [title="G(1000000) = 1"]').waitFor();
    assert.ok((await page.locator("main *").count()) < 1000);
  });

  it("shows progress, and keeps what it has when cancelled", async () => {
    let rest;
    const page = await site.open("#v1/explore/octal?code=%22grundy%22&to=100000", {}, async (opening) => {
      rest = await holdBack(opening, "table", ({ from }) => from > 2000);
    });
    await rest.arrived;
    await sees(page, ".progress", "3,072 of 100,001 values…");
    await press(page, "Cancel");
    await sees(page, ".progress", "Stopped after 3,072 of 100,001 values.");
    assert.ok(await page.locator(".plot").isVisible());
  });

  it("puts errors by their fields", async () => {
    const page = await site.open("#v1/explore/custom");
    await type(page, "Rules", "(n) -> (m)");
    await page.locator(".field-rules .failure").waitFor();
    await type(page, "Up to", "1e9");
    await sees(page, ".field-to .failure", "This table can go up to 4,194,303.");
    await page.getByLabel("Up to").fill("5000");
    await type(page, "Rules", "(n, m) -> (n-1");
    await sees(page, ".field-rules .failure", "cannot be read");
    await type(page, "Rules", "(n, m) -> (n-1, m)");
    await sees(page, ".field-to .failure", "This table can go up to 2,047.");
  });

  it("names the rule and the range of its results, and marks them once the boxes change", async () => {
    const page = await site.open("#v1/explore/subtraction?set=[1,3,4]&to=50");
    await sees(page, ".caption", "Allowed takes 1, 3, 4 · sizes 0 to 50");
    await type(page, "Allowed takes", "1,3,4,...");
    await sees(page, ".field-set .failure", "Dots cannot stand for");
    for (const part of [".output", ".theorem"])
      await sees(page, `${part} .doubt:visible`, "The boxes have changed.");
    await type(page, "Allowed takes", "0");
    await sees(page, ".field-set .failure", "too small");
    assert.equal(await page.locator(".period, .plot, .download").count(), 0);
    await page.goBack();
    await sees(page, ".period.proved", "Period 7");
    assert.equal(await page.getByLabel("Allowed takes").inputValue(), "1, 3, 4");
    await page.getByLabel("Misère").check();
    await sees(page, ".theorem h2", "under misère play");
    assert.equal(await page.locator(".doubt:visible").count(), 0);
  });

  it("says how much of an unfinished table its CSV holds", async () => {
    let rest;
    const page = await site.open("#v1/explore/octal?code=%22grundy%22&to=100000", {}, async (opening) => {
      rest = await holdBack(opening, "table", ({ from }) => from > 2000);
    });
    await rest.arrived;
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download CSV of 0 to 3,071 only"),
    ]);
    assert.equal(download.suggestedFilename(), "grundy_octal_grundy_0-3071.csv");
    assert.equal((await readFile(await download.path(), "utf8")).trim().split("\n").length, 3073);
  });

  it("keeps a typed rule through the gallery, the other language and another view", async () => {
    const page = await site.open("#v1/explore/custom");
    await page.getByLabel("Rules", { exact: true }).fill("(n) -> (n-");
    await chooseGame(page, "Your rules");
    await chooseGame(page, "Wythoff");
    await page.locator(".heat-map").waitFor();
    await page.goBack();
    await press(page, "中文");
    assert.equal(await page.locator("[name=rules]").inputValue(), "(n) -> (n-");
  });

  it("marks a guess as one, and counts the losing positions", async () => {
    const page = await site.open("#v1/explore/custom");
    await sees(page, ".guess", "A guess, not a proof.");
    assert.deepEqual(await page.locator(".pattern li").allTextContents(), ["G(2q) = q", "G(2q + 1) = G(q)"]);
    await press(page, "Guess its value");
    await sees(page, ".guess .reply", "= 500000000000000000.");
    await follow(page, "#v1/explore/nim?from=1&to=7");
    await press(page, "Count");
    await sees(page, ".count .reply", "42 of 343 positions lose.");
    await page.getByLabel("Number of heaps").fill("4");
    assert.equal(await page.locator(".count .reply").textContent(), "");
  });

  it("shows misère outcomes", async () => {
    const page = await site.open("#v1/explore/subtraction?set=[1,2,3]&to=9");
    await page.getByLabel("Misère").check();
    await sees(page, ".figure", "Misère outcomes");
    assert.equal((await page.locator(".values tbody td").allTextContents()).join(""), "WLWWWLWWWL");
  });

  it("draws a fine pattern in the colours of its legend, with a close-up to read", async () => {
    const rules = '["(a,b) -> (a-1,b)","(a,b) -> (a,b-1)"]';
    const page = await site.open();
    for (const to of [200, 400]) {
      await follow(page, `#v1/explore/custom?rules=${rules}&to=${to}`);
      await sees(page, ".tally", `of these ${((to + 1) ** 2).toLocaleString("en")}.`);
      await page.locator(".close-up td").first().waitFor();
      assert.deepEqual(await page.locator(".legend span").allTextContents(), ["0: losing", "1"]);
      // Half of the map has the red of a losing pair, 255, and half that of the value 1, 28.
      const red = await page
        .locator(".heat-map canvas, canvas.heat-map")
        .first()
        .evaluate((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 3, 60, 60);
          return data.reduce((sum, channel, at) => sum + (at % 4 ? 0 : channel), 0) / 3600;
        });
      assert.ok(Math.abs(red - (255 + 28) / 2) < 15, `${red}`);
    }
  });

  it("writes the server's CSV without asking the server again", async () => {
    const page = await site.open();
    for (const [hash, request] of [
      ["coins?turn={}&from=25&to=70", { game: "coins", turn: {}, from: 25, to: 70 }],
      ["wythoff?from=2&to=9", { game: "wythoff", from: [2, 2], to: [9, 9] }],
      ['octal?code="0.07"&to=20&misere=true', { game: "octal", code: "0.07", to: 20, misere: true }],
    ]) {
      await follow(page, `#v1/explore/${hash}`);
      await page.locator(".tally").waitFor();
      await page.route("**/table", (route) => route.abort());
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
      await page.unroute("**/table");
      const { text } = await site.server.post("/table", request, { Accept: "text/csv" });
      assert.equal(await readFile(await download.path(), "utf8"), text);
    }
  });

  it("shows the quick part of a slow table", async () => {
    const json = { code: "time_limit", reason: "time" };
    const page = await site.open('#v1/explore/octal?code="0.07"&misere=true', {}, (blank) =>
      blank.route("**/table", (route) =>
        route.request().postDataJSON().to < 20
          ? route.continue()
          : route.fulfill({ status: 422, contentType: "application/problem+json", json }),
      ),
    );
    await sees(page, ".progress", "Stopped after 20 of 201 values.");
    await page.getByLabel("Go to heap").fill("50");
    await sees(page, ".grid", "only as far as 19");
  });

  it("keeps the row length, the page, the marked heap and the count in its link", async () => {
    const page = await site.open("#v1/explore/subtraction?set=5&to=200");
    await sees(page, ".caption", "Allowed takes 5");
    await page.getByLabel("Row length").fill("5");
    await page.getByLabel("Go to heap").fill("201");
    await sees(page, ".grid", "Write a whole number from 0 to 200.");
    await page.getByLabel("Go to heap").fill("67");
    await page.locator('.chosen[title="G(67) = 1"]').waitFor();
    await press(page, "Next page");
    await page.getByLabel("Number of heaps").fill("2");
    await press(page, "Count");
    await addressEnds(page, "row_length=5&at=67&page=125&heap_count=2&ordered=true");
    const isAsLeft = async () => {
      await sees(page, ".count .reply", "of 40,401 positions lose");
      await sees(page, ".pager", "125–184");
    };
    await type(page, "Allowed takes", "2");
    await sees(page, ".period", "Period 4");
    await page.goBack();
    await isAsLeft();
    await page.goto(page.url().replace("visit=", "again="));
    await isAsLeft();
  });

  it("marks the chosen pair, with its value in view on a laptop", async () => {
    const page = await site.open("#v1/explore/wythoff?to=100&at=[60,90]", {
      viewport: { width: 1280, height: 640 },
    });
    await sees(page, ".readout", "G(60, 90) =");
    await isInView(page, ".readout");
    await page.locator(".heat-map").click({ position: { x: 300, y: 380 } });
    await isInView(page, ".readout");
    await isInView(page, ".close-up");
    const [marker, map] = await Promise.all(
      [".marker", ".heat-map"].map((each) => page.locator(each).boundingBox()),
    );
    assert.ok(
      Math.hypot(marker.x + marker.width / 2 - map.x - 300, marker.y + marker.height / 2 - map.y - 380) < 5,
    );
    assert.equal(
      await page.locator(".close-up .chosen").getAttribute("title"),
      await page.locator(".readout").textContent(),
    );
  });

  it("draws the few losing pairs of a large map in the colour of its legend", async () => {
    const page = await site.open("#v1/explore/wythoff?to=400");
    await sees(page, ".tally", "of these 160,801.");
    const orange = await page.locator(".heat-map").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff20b0ff).length;
    });
    assert.ok(orange > 700, `${orange}`);
  });

  it("says when a guess gives no value", async () => {
    const page = await site.open("#v1/explore/custom");
    await page.locator(".pattern").waitFor();
    await page.route("**/guess", (route) => route.fulfill({ json: { values: [null] } }));
    await press(page, "Guess its value");
    await sees(page, ".guess .reply", "The guess gives no value");
  });
});
