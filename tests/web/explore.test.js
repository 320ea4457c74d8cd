import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { chooseGame, follow, holdBack, press, sees, type, useSite } from "./browser.js";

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
  });

  it("names the rule and the range of its results, and marks them once the boxes change", async () => {
    const page = await site.open("#v1/explore/subtraction?set=[1,3,4]&to=50");
    await sees(page, ".caption", "Allowed takes 1, 3, 4 · sizes 0 to 50");
    await type(page, "Allowed takes", "1,3,4,...");
    await sees(page, ".field-set .failure", "Dots cannot stand for");
    await sees(page, ".output .doubt:visible", "The boxes have changed.");
    await type(page, "Allowed takes", "0");
    await sees(page, ".field-set .failure", "too small");
    assert.equal(await page.locator(".period, .plot, .download").count(), 0);
    await page.goBack();
    await sees(page, ".period.proved", "Period 7");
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
});
