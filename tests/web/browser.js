// Drives the real page, served by the real server, in the Chromium that is $CHROMIUM or on PATH.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { writeLink } from "../../src/web/lib/link.js";
import { startServer } from "../http/server.js";
import { until } from "../http/wire.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** The path of a program, which may be given by name. */
export const located = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.resolve(folder, name))
    .find(existsSync);

const launch = () =>
  chromium.launch({
    executablePath: located(process.env.CHROMIUM ?? "chromium-headless-shell"),
    args: ["--disable-gpu"],
  });

/** The body of each page's last request to /solve. */
const solved = new WeakMap();

export const playLink = ({ game, ...fields }) => writeLink({ view: "play", subject: game, fields });
export const exploreLink = ({ game, ...fields }) => writeLink({ view: "explore", subject: game, fields });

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
    page.on("request", (request) => request.url().endsWith("/solve") && solved.set(page, request.postData()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    return page;
  }

  let visits = 0;
  const site = {
    /** A tab costs more than most tests, so those without `options` share one, loaded afresh. */
    async open(hash = "", options = {}, prepare = async () => {}) {
      const page = Object.keys(options).length > 0 ? await newPage(options) : (usualPage ??= await newPage());
      solved.delete(page);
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

/** Waits until the position on the board, as the page last asked the server to solve it, has `text` in its JSON. */
export const reaches = (page, text) => until(() => solved.get(page)?.includes(text));

export const twoPeople = (page) => press(page, "Two people");

export async function chooseGame(page, title) {
  await page.locator(".opener").click();
  await page.locator(".gallery button").getByText(title, { exact: true }).click();
}

/** The moves played, once there are this many. */
export async function movesPlayed(page, count) {
  await page.locator(".arena .status strong").waitFor();
  await until(async () => (await page.locator(".history li").count()) === count);
  return page.locator(".history li").allTextContents();
}

/** Waits until all of what `selector` matches lies within the window, and nothing covers its middle. */
export const isInView = (page, selector) =>
  until(() =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const { innerWidth, innerHeight, document } = globalThis;
        const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const fits = top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
        return fits && element.contains(uppermost);
      }),
  );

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
