import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { describe, it } from "node:test";
import { promisify } from "node:util";
import { follow, press, reaches, sees, twoPeople, useSite } from "./browser.js";
import { samples } from "./link-samples.js";

const clipboard = (page) => page.evaluate(() => globalThis.navigator.clipboard.readText());
const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };

describe("the page", () => {
  const site = useSite();

  it("opens every saved link", async () => {
    const page = await site.open();
    for (const { hash, shows } of samples) {
      await follow(page, hash);
      await sees(page, "main", shows);
    }
  });

  it("shares the position as it stands", async () => {
    const page = await site.open("", withClipboard);
    await twoPeople(page);
    await press(page, "Take 4 from heap C");
    await reaches(page, "[3,6,5]");
    await press(page, "Copy link");
    await sees(page, ".copied", "Copied.");
    const student = await site.open(new URL(await clipboard(page)).hash);
    await sees(student, ".verdict", "The player to move loses.");
    assert.deepEqual(await student.locator(".heap .tag").allTextContents(), ["A 3", "B 6", "C 5"]);
  });

  it("copies a curl command that works", async () => {
    const page = await site.open("", withClipboard);
    await press(page, "Copy as curl");
    await sees(page, ".copied", "Copied.");
    const { stdout } = await promisify(execFile)("sh", ["-c", await clipboard(page)], {
      env: { PATH: process.env.PATH },
    });
    assert.deepEqual(JSON.parse(stdout).winning_move, { heap: 2, take: 4, leaves: [5] });
  });

  it("says what is wrong with a link", async () => {
    const page = await site.open("#v1/play/nim?heaps=[3,");
    await sees(page, ".failure", "That link is damaged");
    await page.locator(".stone").first().waitFor();
    await follow(page, "#v1/play/nim?heaps=[3,-1]");
    await page.locator(".field-heaps .failure").waitFor();
    assert.equal(await page.getByLabel("Heaps").inputValue(), "3, -1");
  });

  it("drops nothing from a link in silence", async () => {
    const page = await site.open("#v1/play/nim?heaps=[1]&misre=true");
    await sees(page, ".failure", "The link has “misre”");
    await follow(page, "#v1/play/nim?misere=true");
    await sees(page, ".status", "Misère:");
    await follow(page, "#v1/explore/nim?from=5&to=9&misere=true");
    await sees(page, ".caption", /sizes 5 to 9.*Misère:/);
    await follow(page, '#v1/play/sum?parts=[{"GAME":"Nim","Heaps":[3]}]');
    await sees(page, ".part .tag", "A 3");
    await follow(page, "#v1/explore/graph");
    await sees(page, ".failure", "A table needs a game whose pieces are one number or two.");
    await follow(page, "#v1/learn/nim?heaps=[1]");
    await sees(page, ".failure", "The link has “heaps”");
    await follow(page, '#v1/play/nim?heaps=[2]&moves=[["pp",{"take":1}],["pp",{"take":5}]]&players="pp"');
    await sees(page, ".failure", "Move 2 of that link cannot be played");
  });

  it("follows the browser's language and theme, and remembers a change without ending the game", async () => {
    const page = await site.open("", { locale: "zh-CN", colorScheme: "dark" });
    const root = page.locator("html");
    await press(page, "从 C 堆取走 4 颗");
    await sees(page, ".history li:nth-child(2)", "电脑");
    assert.deepEqual(
      [await root.getAttribute("lang"), await root.getAttribute("data-theme")],
      ["zh-Hans", "dark"],
    );
    await press(page, "English");
    await press(page, "Dark theme");
    await sees(page, ".history", "You Take 4 from heap C");
    await page.reload();
    await sees(page, ".status", "Your move");
    assert.deepEqual(
      [await root.getAttribute("lang"), await root.getAttribute("data-theme")],
      ["en", "light"],
    );
  });

  it("offers to try again after a time limit only if that goes on", async () => {
    const json = { code: "time_limit", reason: "time", detail: "Too long.", resumable: true };
    const page = await site.open("", {}, (blank) =>
      blank.route("**/solve", (route) =>
        route.fulfill({ status: 422, contentType: "application/problem+json", json }),
      ),
    );
    await sees(page, ".why .failure", "Trying again goes on from there.");
    json.resumable = false;
    await press(page, "Try again");
    await sees(page, ".why .failure", "Try something smaller.");
    assert.equal(await page.locator(".why .failure button").count(), 0);
  });
});
