// Drives the real page, served by the real server, in the Chromium that is $CHROMIUM or on PATH.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { writeLink } from "../../src/web/lib/link.js";
import { startServer } from "../http/server.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, name));
  return chromium.launch({ executablePath: places.find(existsSync), args: ["--disable-gpu"] });
}

export const playLink = ({ game, ...fields }) => writeLink({ view: "play", subject: game, fields });

/**
 * Call inside describe(). Whatever a test does, a script error or a breach of the Content-Security-Policy
 * (such as a request to another host) fails it.
 */
export function useSite() {
  let browser, usualPage;
  const faults = [];

  async function newPage(options) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 900 },
      locale: "en-GB",
      reducedMotion: "reduce",
      ...options,
    });

    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    return page;
  }

  let visits = 0;
  const site = {
    /** A tab costs more than most tests, so those without `options` share one, loaded afresh. */
    async open(hash = "", options = {}, prepare = async () => {}) {
      const page = Object.keys(options).length > 0 ? await newPage(options) : (usualPage ??= await newPage());
      await prepare(page);
      await page.goto(`${site.server.url}/?visit=${++visits}${hash}`);
      return page;
    },
  };
  before(async () => {
    [site.server, browser] = await Promise.all([startServer(), launch()]);
  });
  afterEach(async () => {
    const others = browser.contexts().filter((context) => context !== usualPage?.context());
    await Promise.all(others.map((context) => context.close()));
    await usualPage?.unrouteAll({ behavior: "ignoreErrors" });
    await usualPage?.evaluate(() => globalThis.localStorage.clear());
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser.close(), site.server.stop()]));
  return site;
}

/** Follows a link without loading the page again. */
export const follow = (page, hash) =>
  page.evaluate(
    (target) =>
      new Promise((resolve) => {
        globalThis.addEventListener("hashchange", () => setTimeout(resolve), { once: true });
        globalThis.location.hash = target;
      }),
    hash,
  );

/** Waits until something that `selector` matches shows `text`. */
export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Waits until the address ends with `text`. */
export const addressEnds = (page, text) =>
  page.waitForFunction((end) => decodeURIComponent(globalThis.location.hash).endsWith(end), text);

export const choosePlayer = (page, side, player) =>
  page.getByRole("radiogroup", { name: side }).getByLabel(player).check();

export const twoPeople = (page) => choosePlayer(page, "Second player", "Person");

export async function type(page, label, text) {
  const box = page.getByLabel(label, { exact: true });
  await box.fill(text);
  await box.press("Control+Enter");
}

/** Holds back the requests to `route` that `wanted` picks by body, until `release` is called. */
export async function holdBack(page, route, wanted) {
  let arrive, release;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${route}`, async (request) => {
    if (wanted(request.request().postDataJSON())) {
      arrive();
      await released;
    }
    await request.continue().catch(() => {}); // the page may have cancelled it
  });
  return { arrived, release };
}
