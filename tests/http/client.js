// Requests whose outcome a test takes for granted, and comparison with part of an answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import http from "node:http";
import { after } from "node:test";
import { startServer } from "./server.js";

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// `actual` without the fields that `expected` does not name, and with texts that match in place of patterns.
function narrowed(actual, expected) {
  if (expected instanceof RegExp)
    return typeof actual === "string" && expected.test(actual) ? expected : actual;
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, i) => narrowed(item, expected[i]));
  if (!isRecord(actual) || !isRecord(expected)) return actual;
  return Object.fromEntries(
    Object.keys(expected).map((name) => [name, narrowed(actual[name], expected[name])]),
  );
}

/** Like deepEqual, but objects may have further fields, and a RegExp stands for any text that it matches. */
export function assertHas(actual, expected) {
  assert.deepEqual(narrowed(actual, expected), expected);
}

const GUIDE = readFileSync(new URL("../../docs/reference/errors.md", import.meta.url), "utf8");

/** Starts a server that lasts as long as the test file. */
export async function startClient(flags = ["--time-limit", "120"]) {
  const server = await startServer(flags);
  const agent = new http.Agent({ keepAlive: true });
  after(() => {
    agent.destroy();
    return server.stop();
  });
  const post = (path, body, headers) => server.request("POST", path, { body, headers, agent });

  async function ask(path, body) {
    const { status, text, json } = await post(path, body);
    assert.equal(status, 200, text);
    return json;
  }

  return {
    server,
    post,
    /** The answer to a request that must succeed. */
    ask,
    answers: async (path, body, expected) => assertHas(await ask(path, body), expected),
    /** The request must fail with a well-formed problem that has the expected fields. */
    async refuses(path, body, expected) {
      const { status, headers, text, json } = await post(path, body);
      assert.equal(status, expected.code === "bad_json" ? 400 : 422, text.slice(0, 500));
      assert.equal(headers["content-type"], "application/problem+json");
      assertHas(json, {
        type: `urn:grundyd:problem:${json.code}`,
        status,
        title: /\w/,
        detail: /\w/,
        reason: /^[a-z_]+$/,
        ...expected,
      });
      assert.ok(
        GUIDE.includes(`\`${json.reason}\``),
        `docs/reference/errors.md does not list the reason ${json.reason}`,
      );
    },
    csv: async (body) => (await post("/table", body, { accept: "text/csv" })).text,
  };
}
