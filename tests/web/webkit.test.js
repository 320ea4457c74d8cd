// WebKit's limit on writing the history, in Debian's MiniBrowser. That needs a display, and only WebDriver drives it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, describe, it } from "node:test";
import { request, startServer } from "../http/server.js";
import { freePort, until } from "../http/wire.js";

describe("WebKit", () => {
  let server, driver, session;

  async function command(path, body = {}, method = "POST") {
    const { status, text } = await request(session + path, { method, body });
    assert.equal(status, 200, text);
    return JSON.parse(text).value;
  }
  const run = (script, ...args) =>
    command("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const count = (selector) => run((wanted) => globalThis.document.querySelectorAll(wanted).length, selector);
  const movesPlayed = (moves) => until(async () => (await count(".history li")) === moves);

  async function click(selector) {
    await until(() => count(selector));
    const [id] = Object.values(await command("/element", { using: "css selector", value: selector }));
    await command(`/element/${id}/click`);
  }

  before(async () => {
    const port = await freePort();
    driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      // Only this log says that the browser has crashed: the driver answers "unknown error".
      stdio: ["ignore", "ignore", "inherit"],
      // Mesa's software renderer now and then crashes when freed memory is overwritten, which meson asks for.
      env: { ...process.env, MALLOC_PERTURB_: "0", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    server = await startServer();
    session = `http://127.0.0.1:${port}/session`;
    await until(() => request(`http://127.0.0.1:${port}/status`).catch(() => false));
    session += `/${(await command("", { capabilities: {} })).sessionId}`;
  });
  after(async () => {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
    await server.stop();
  });

  it("plays on when the history may not be written, and keeps the match through Back and a reload", async () => {
    await command("/url", { url: `${server.url}/#v1/play/nim?heaps=[3,5,7]` });
    await until(() => count(".stone"));
    const refusal = await run(() => {
      try {
        for (let write = 0; write < 500; write++)
          globalThis.history.replaceState(globalThis.history.state, "");
      } catch (error) {
        return error.name;
      }
    });
    assert.equal(refusal, "SecurityError");
    await click('[aria-label="Take 3 from heap A"]');
    await movesPlayed(2);
    await click('a[href="#v1/explore"]');
    await until(() => count(".explore"));
    await command("/back");
    await movesPlayed(2);
    await command("/refresh");
    await movesPlayed(2);
    await until(async () => (await run(() => globalThis.location.hash)).includes("moves="));
  });
});
