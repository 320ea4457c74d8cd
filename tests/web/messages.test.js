// What has happened is in view, and is said in the reader's terms and language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { failures as english } from "../../src/web/lang/en/failures.js";
import { failures as chinese } from "../../src/web/lang/zh/failures.js";
import {
  exploreLink,
  follow,
  isInView,
  movesPlayed,
  playLink,
  press,
  reaches,
  sees,
  useSite,
} from "./browser.js";
import { modules } from "./modules.js";

const SCREENS = {
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true },
};
const scrollToEnd = (page) => page.evaluate(() => globalThis.scrollTo(0, 1e6));

describe("messages", () => {
  const site = useSite();

  for (const [screen, options] of Object.entries(SCREENS)) {
    it(`show an outage on a ${screen}, and play goes on by itself afterward`, async () => {
      const page = await site.open("", options);
      const busy = { status: 503, contentType: "application/problem+json", json: { code: "busy" } };
      await reaches(page, "[3,6,9]");
      await page.route("**/play", (route) => route.abort());
      await press(page, "Take 4 from heap C");
      await sees(page, "#outage", "The server cannot be reached.");
      await isInView(page, "#outage .failure");
      await scrollToEnd(page);
      await isInView(page, "#outage .failure");
      await page.route("**/play", (route) => route.fulfill(busy));
      await sees(page, "#outage", "The server is busy.");
      await page.unroute("**/play");
      await movesPlayed(page, 2);
      assert.equal(await page.locator("#outage").textContent(), "");
    });

    it(`show that a request hangs on a ${screen}, and let it be sent again`, async () => {
      const page = await site.open("", options);
      await page.route("**/play", () => {}, { times: 1 });
      await press(page, "Take 4 from heap C");
      await sees(page, "#outage", "Waiting for the server…");
      await isInView(page, "#outage .failure");
      await press(page, "Try again");
      await movesPlayed(page, 2);
    });

    it(`show a win on a ${screen}, and no verdict beside it`, async () => {
      const page = await site.open(playLink({ game: "nim", heaps: [40] }), options);
      await page.locator(".all-moves summary").click();
      await press(page, "Next page");
      await press(page.locator(".all-moves"), "Take 40 from heap A");
      await sees(page, ".status", "You win!");
      await isInView(page, ".status strong");
      assert.equal(await page.locator(".verdict:visible").count(), 0);
      await sees(page, ".why", "whoever moved last has won");
    });

    it(`show an exercise's feedback, and a refusal, on a ${screen}`, async () => {
      const page = await site.open("#v1/learn/sums", options);
      await press(page.locator(".exercise"), "Take 1 from heap B");
      await isInView(page, ".exercise .verdict");
      await follow(page, "#v1/play/graph");
      await page.getByLabel("Arrows").fill("a->b a->c");
      await press(page, "Start");
      await sees(page, ".field-edges .failure", "two names with only a space between");
      await isInView(page, ".field-edges .failure");
    });
  }

  it("say that the server is away before the page has loaded", async () => {
    const page = await site.open("", {}, (blank) => blank.route("**/games", (route) => route.abort()));
    await sees(page, "#outage", "The server cannot be reached.");
    await page.unroute("**/games");
    await sees(page, ".status", "Your move");
  });

  const REFUSALS = [
    ["play/subtraction", "set", "0, 2", "“0” is too small here."],
    ["play/subtraction", "set", "1,3,4,...", "Dots cannot stand for"],
    ["play/nim", "heaps", "1.000", "“1.000” has a separator. Write digits only, such as 1000."],
    ["play/nim", "heaps", "1, 000", "could be one number or several"],
    ["play/graph", "tokens", "乙", "The graph has no node “乙”."],
    ["play/node-kayles", "edges", "a - b, ａ - c", "“ａ” and “a” differ in full-width characters."],
    ["play/custom", "rules", "(w,h) -> (w,m)", "Line 1, column 13: The marked name"],
    [
      "play/custom",
      "rules",
      "(w,h) -> (w-1,h)\n\n(w,h) -> (w,h/0)",
      "Line 3, column 14: This rule divides by 0",
    ],
    ["play/custom", "pieces", "(1e19, 2)", "which goes up to 9,223,372,036,854,775,807."],
    ["play/cram", "board", "..\n.", "is not as long as the first"],
    ["explore/nim", "to", "100,000", "Write digits only, such as 100000."],
  ];

  for (const locale of ["en-GB", "zh-CN"])
    it(`word a refusal by its box, in ${locale} alone`, async () => {
      const page = await site.open("", { locale });
      for (const [view, field, text, inEnglish] of REFUSALS) {
        await follow(page, `#v1/${view}`);
        await page.locator(`[name=${field}]`).fill(text);
        await page.locator(`[name=${field}]`).press("Control+Enter");
        const note = page.locator(`.field-${field} .failure`);
        await note.waitFor();
        const said = await note.innerText();
        if (locale === "en-GB") assert.ok(said.includes(inEnglish), said);
        assert.doesNotMatch(
          said.replace(/\b(for|let|if)\b/g, ""),
          locale === "en-GB" ? /\w\[\d|\/batch|Rule 0/ : /[a-z]{3}/i,
        );
      }
    });

  const POWER = "(n) -> (n-k) for k in 1..10^2";
  const rules = ["(n) -> (n-1)", POWER];
  const powerLinks = [
    playLink({ game: "custom", rules, pieces: [20] }),
    playLink({ game: "custom", rules, pieces: [20], moves: [["pp", { rule: 0 }]], players: "pp" }),
    playLink({ game: "sum", parts: [{ game: "custom", rules, pieces: [20] }] }),
    exploreLink({ game: "custom", rules, to: 50 }),
  ];

  for (const [locale, advice] of [
    ["en-GB", /Line 2, column 28: .*pow\(a, b\) for a power.*xor\(a, b\)/],
    ["zh-CN", /2.*28.*乘方请写 pow\(a, b\).*xor\(a, b\)/],
  ])
    it(`stand beside the whole text of a link's rule whose ^ may be a power, in ${locale}`, async () => {
      for (const link of powerLinks) {
        const page = await site.open(link, { locale });
        await sees(page, ".field-rules .failure", advice);
        await isInView(page, ".field-rules .failure");
        assert.equal(await page.locator(".field-rules textarea").inputValue(), rules.join("\n"), link);
      }
    });

  it("have a sentence in each language for every reason that a reader can meet", () => {
    const guide = readFileSync(new URL("../../docs/reference/errors.md", import.meta.url), "utf8");
    const rows = guide.slice(guide.indexOf("| 422 `bad_field`"), guide.indexOf("| 422 `time_limit`"));
    const reasons = rows
      .trim()
      .split("\n")
      .flatMap((row) => row.split("|")[2].match(/\w+/g));
    assert.ok(reasons.includes("recurrence"));
    for (const words of [english, chinese])
      assert.deepEqual(
        reasons.filter((reason) => !words.reasons[reason]),
        [],
      );
  });

  it("state the rule of every game and preset in a sentence", async () => {
    const page = await site.open();
    for (const { name, words } of Object.values(modules)) {
      assert.match(words().rule, /^[A-Z].{20,}\.$/, name);
      const presets = Object.values(words().fields ?? {}).flatMap((field) => field.presets ?? []);
      if (presets.length === 0 || name === "graph") continue;
      await follow(page, playLink({ game: name }));
      const sentences = new Set();
      for (const { title } of presets) {
        await Promise.all([page.waitForResponse("**/solve"), press(page.locator(".chips"), title)]);
        await page.locator(".arena:not(.leaving)").waitFor();
        sentences.add(await page.locator(".heading p").textContent());
      }
      assert.equal(sentences.size, presets.length, name);
    }
  });
});
