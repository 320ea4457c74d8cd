// Each view, in the Firefox that is $FIREFOX or on PATH. Playwright drives only its own build, hence Puppeteer.
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { startServer } from "../http/server.js";
import { located } from "./browser.js";
import { modules } from "./modules.js";

describe("Firefox", () => {
  let server, browser, page;
  const faults = [];
  const open = (hash) => page.goto(`${server.url}/?${encodeURIComponent(hash)}#v1/${hash}`);
  const shows = (selector, text = "") =>
    page.waitForFunction(
      (where, wanted) =>
        [...globalThis.document.querySelectorAll(where)].some((each) => each.textContent.includes(wanted)),
      {},
      selector,
      text,
    );

  before(async () => {
    const executablePath = located(process.env.FIREFOX ?? "firefox-esr");
    [server, browser] = await Promise.all([
      startServer(),
      puppeteer.launch({ browser: "firefox", executablePath }),
    ]);
    page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    page.on("pageerror", (error) => faults.push(error.message));
  });
  afterEach(() => assert.deepEqual(faults.splice(0), []));
  after(() => Promise.all([browser?.close(), server?.stop()]));

  it("plays against the server, and keeps the match through a reload", async () => {
    await open("play/nim");
    await page.locator('[aria-label="Take 4 from heap C"]').click();
    await shows(".history li", "Server");
    await page.reload();
    await shows(".history li", "You Take 4 from heap C");
  });

  it("draws every board with its explanation", async () => {
    await open("play");
    for (const { name, words } of Object.values(modules)) {
      await page.evaluate((hash) => (globalThis.location.hash = hash), `#v1/play/${name}`);
      await shows("h1", words().title);
      await shows(".why .verdict");
      assert.ok(await page.$eval(".board button", (button) => button.offsetWidth > 0), name);
    }
  });

  it("explores a line and a map", async () => {
    await open("explore/custom");
    await shows(".pattern", "G(2q) = q");
    await open("explore/wythoff");
    await shows(".legend", "0: losing");
  });

  it("checks a lesson's exercise", async () => {
    await open("learn/nim");
    await page.locator('.exercise [aria-label="Take 1 from heap B"]').click();
    await shows(".exercise .verdict", "Right.");
  });
});
