// Routing, CORS, embedded files and the framing of bodies.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { program, startServer } from "./server.js";
import { MIB, NIM, connect, head, paddedNim, rawPost, untilMetric, withServer } from "./wire.js";

const source = (path) => new URL(`../../${path}`, import.meta.url);

describe("the protocol", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it("suggests the nearest route", async () => {
    const nearest = {
      "/nimm": "/nim",
      "/NIM": "/nim",
      "/nim/": "/nim",
      "/subtraction": "/sg/subtraction",
      "/sum": "/sg/sum",
    };
    for (const [path, suggestion] of Object.entries(nearest)) {
      const { status, headers, json } = await server.post(path, NIM);
      assert.deepEqual([status, json.code, json.suggestion], [404, "not_found", suggestion]);
      assert.equal(headers["content-type"], "application/problem+json");
    }
  });

  it("takes no path for a shorter one, and quotes odd bytes", async () => {
    for (const path of ["/nim%00x", "/%ff%fe", "/%0d%0aX:%20y", "/<b>%22", "/web/../openapi.yaml"]) {
      const { status, json } = await server.post(path, NIM);
      assert.equal(status, 404, path);
      assert.match(json.detail, /^[ !#-;=?-~]+$/);
    }
  });

  it("reads a query, an escape and a whole URL as the same path", async () => {
    for (const path of ["/nim?x=1", "/%6Eim", "http://test/nim"])
      assert.equal((await server.post(path, NIM)).json.grundy, 12, path);
  });

  it("refuses a field in the query string, however it is written", async () => {
    const fields = {
      "/nim?misere=true": "misere",
      "/nim?x=1&MISERE&y=2": "misere",
      "/nim?mis%C3%A8re=true": "misere",
      "/nim?mise%CC%80re=true": "misere",
      "/nim?mis%E8re=true": "misere",
      "/nim?misre=1": "misere",
      "/nim?convention=misere": "misere",
      "/nim?explain=1": "explain",
      "/nim?%20distance%20=1": "distance",
      "/nim?Heaps[0]=1": "heaps",
      "/table?only=losing": "only",
      "/period?maxHeap=9": "max_heap",
      "/staircase?first-step=0": "first_step",
    };
    for (const [path, field] of Object.entries(fields)) {
      const { status, json } = await server.post(path, NIM);
      assert.deepEqual([status, json.reason, json.suggestion], [422, "query_string", field], path);
    }
    for (const query of ["t=1", "_=1", "", "=", "&&", "round=3&nonce=a&utm_source=b", "%ff%00"])
      assert.equal((await server.post(`/nim?${query}`, NIM)).status, 200, query);
  });

  it("serves 8 KiB of small cookies, and answers any larger number", async () => {
    const cookies = (size, each = 20) => `${"a=".padEnd(each - 2, "x")}; `.repeat(size / each).slice(0, -2);
    for (const path of ["/", "/games"])
      assert.equal((await server.get(path, { Cookie: cookies(8192) })).status, 200);
    assert.equal((await server.post("/nim", paddedNim(MIB), { Cookie: cookies(8192, 40) })).status, 200);
    for (let size = 8192; size < 200000; size = Math.floor(size * 1.03)) {
      const client = await connect(server, head("GET /healthz", `Cookie: ${cookies(size)}`));
      assert.ok([200, 400, 431].includes((await client.response()).status), `${size}`);
      client.socket.destroy();
    }
  });

  it("says which methods each route allows", async () => {
    for (const line of execFileSync(program, ["--routes"], { encoding: "utf8" }).trim().split("\n")) {
      const [method, path] = line.split(" ");
      const allowed = method === "GET" ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
      const { status, headers, json } = await server.request(method === "GET" ? "POST" : "GET", path);
      assert.deepEqual([status, json.code, headers.allow], [405, "method_not_allowed", allowed]);
      const options = await server.request("OPTIONS", path);
      assert.deepEqual([options.status, options.headers.allow], [204, allowed]);
    }
  });

  it("answers HEAD with GET's headers", async () => {
    for (const path of ["/", "/games", "/healthz"]) {
      const [get, { status, headers }] = [await server.get(path), await server.request("HEAD", path)];
      assert.deepEqual([status, Number(headers["content-length"])], [200, get.bytes.length]);
    }
  });

  it("lets a page on another origin call it, and read errors", async () => {
    const headers = { Origin: "https://example.org", "Access-Control-Request-Method": "POST" };
    for (const path of ["/nim", "/nimm"]) {
      const preflight = await server.request("OPTIONS", path, { headers });
      assert.equal(preflight.status, 204);
      assert.match(preflight.headers["access-control-allow-methods"], /POST/);
      assert.match(preflight.headers["access-control-allow-headers"], /Content-Type/);
      for (const answer of [preflight, await server.post(path, NIM)])
        assert.equal(answer.headers["access-control-allow-origin"], "*");
    }
  });

  it("lets no page on another origin read the metrics", async () => {
    const headers = { Origin: "https://example.org", "Access-Control-Request-Method": "GET" };
    for (const method of ["GET", "OPTIONS"])
      assert.equal(
        (await server.request(method, "/metrics", { headers })).headers["access-control-allow-origin"],
        undefined,
      );
  });

  it("wants exactly one Host in HTTP/1.1", async () => {
    const once = head("GET /healthz", "Connection: close");
    for (const [request, status] of [
      [once.replace("Host: test\r\n", ""), 400],
      [head("GET /healthz", "host: other"), 400],
      [once.replace("Host: test\r\n", "").replace("1.1", "1.0"), 200],
    ])
      assert.equal((await (await connect(server, request)).closed)[0].status, status, request);
  });

  it("allows only the origin that is set, written as browsers send it", async () => {
    for (const [origin, sent] of [
      ["https://example.org", "https://example.org"],
      ["HTTPS://Example.ORG:443", "https://example.org"],
      ["http://example.org:80", "http://example.org"],
      ["http://example.org:443", "http://example.org:443"],
      ["http://[::1]", "http://[::1]"],
      ["none"],
    ])
      await withServer(["--cors-origin", origin], async (other) => {
        assert.equal((await other.post("/nim", NIM)).headers["access-control-allow-origin"], sent);
        assert.doesNotMatch(other.output.stderr, /warning/);
      });
  });

  it("starts with a warning if no browser sends the origin that is set", () =>
    withServer(["--cors-origin", "https://*.example.org"], (other) =>
      assert.match(other.output.stderr, /warning: no browser sends the origin 'https:\/\/\*\.example\.org'/),
    ));

  it("gives CSV to a client that prefers it", async () => {
    const table = { game: "nim", to: 3 };
    const csv = ["text/csv", "TEXT/CSV; charset=utf-8", "application/json;q=0.5, text/csv"];
    csv.push("text/csv, */*", "text/*", "*/*, application/json ; q = 0", ["*/*;q=0.1", "text/csv;q=0.2"]);
    const json = [
      "*/*",
      "text/csv;q=0",
      "text/csv;q=0.5, application/json",
      "text/csv;q=0.1, */*",
      "text/csvx",
      "text/*, text/csv;q=0",
    ];
    json.push(
      'text/plain;a="b, text/csv"',
      ["application/json", "text/csv;q=0.5"],
      ["text/csv;q=0.5", "application/*"],
    );
    for (const Accept of [...csv, ...json]) {
      const { headers } = await server.post("/table", table, { Accept });
      assert.match(
        headers["content-type"],
        csv.includes(Accept) ? /^text\/csv/ : /^application\/json/,
        `${Accept}`,
      );
    }
  });

  it("serves every file of the page, byte for byte", async () => {
    const types = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };
    const list = (folder) =>
      readdirSync(source(`src/${folder}`), { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? list(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
      );
    for (const file of list("web").filter((name) => name.split(".").at(-1) in types)) {
      const { status, headers, bytes } = await server.get(file === "web/index.html" ? "/" : `/${file}`);
      assert.equal(status, 200, `${file} is not in src/web/meson.build`);
      assert.deepEqual(bytes, readFileSync(source(`src/${file}`)));
      assert.equal(headers["content-type"].split(";")[0], types[file.split(".").at(-1)]);
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.match(headers["content-security-policy"], /^default-src 'self';(?!.*unsafe)/);
    }
    assert.deepEqual((await server.get("/openapi.yaml")).bytes, readFileSync(source("openapi.yaml")));
  });

  it("revalidates a file by its ETag", async () => {
    const { etag } = (await server.get("/")).headers;
    const unchanged = await server.get("/", { "If-None-Match": `"other", W/${etag}` });
    assert.deepEqual([unchanged.status, unchanged.headers.etag], [304, etag]);
    assert.equal((await server.get("/openapi.yaml", { "If-None-Match": etag })).status, 200);
  });

  it("answers pipelined requests in order, past errors and a worker's turn", async () => {
    const requests = [
      rawPost("/nimm", NIM),
      rawPost("/nim", paddedNim(40000)),
      rawPost("/games", NIM),
      rawPost("/nim", "{"),
      rawPost("/nim", NIM, "Connection: close"),
    ];
    const statuses = (await (await connect(server, requests.join(""))).closed).map(({ status }) => status);
    assert.deepEqual(statuses, [404, 200, 405, 400, 200]);
  });

  it("reads a chunked body, after 100 Continue", async () => {
    const client = await connect(
      server,
      head("POST /nim", "Transfer-Encoding: chunked", "Expect: 100-continue"),
    );
    assert.equal((await client.response(0)).status, 100);
    client.socket.write([...NIM].map((character) => `1\r\n${character}\r\n`).join("") + "0\r\n\r\n");
    assert.equal(JSON.parse((await client.response(1)).text).grundy, 12);
    client.socket.destroy();
  });

  it("refuses framing that a proxy might read differently, and reads nothing after it", async () => {
    const cases = [
      ["conflicting_length", "Content-Length: 5", "Content-Length: 6"],
      ["conflicting_length", "Content-Length: 5", "Transfer-Encoding: chunked"],
      ["transfer_encoding", "Transfer-Encoding: gzip"],
      ["transfer_encoding", "Transfer-Encoding: gzip, chunked"],
      ["transfer_encoding", "Transfer-Encoding: chunked", "Transfer-Encoding: chunked"],
      ["content_encoding", "Content-Length: 5", "Content-Encoding: gzip"],
      ["header_name", "Content-Length : 5"],
      ["host", "Host: other"],
    ];
    for (const [reason, ...headers] of cases) {
      const client = await connect(
        server,
        head("POST /nim", ...headers) + "0\r\n\r\n" + head("GET /healthz"),
      );
      const [{ status, headers: answered, text }, ...more] = await client.closed;
      assert.deepEqual(more, [], headers.join());
      if (answered["content-type"]) assert.deepEqual([status, JSON.parse(text).reason], [400, reason]);
      else assert.ok([400, 501].includes(status)); // libmicrohttpd 1.0 refuses some of these itself
    }
  });

  it("takes a body of exactly the limit", async () => {
    assert.equal((await server.post("/nim", paddedNim(32 * MIB))).json.grundy, 12);
  });

  it("refuses a declared length over the limit without waiting for the body", async () => {
    const client = await connect(server, head("POST /nim", `Content-Length: ${32 * MIB + 1}`));
    const [{ status, text }] = await client.closed;
    assert.deepEqual(
      [status, JSON.parse(text).code, JSON.parse(text).limit],
      [413, "body_too_large", 32 * MIB],
    );
  });

  it("lets a client that sends all before it reads see the refusal", async () => {
    const size = 40 * MIB;
    for (const start of [
      head("POST /nim", `Content-Length: ${size}`),
      head("POST /nim", "Transfer-Encoding: chunked") + `${size.toString(16)}\r\n`,
    ]) {
      const { socket, closed } = await connect(server, start);
      socket.allowHalfOpen = true;
      assert.ifError(await new Promise((resolve) => socket.write(paddedNim(size), resolve)));
      socket.end();
      assert.equal((await closed)[0].status, 413);
    }
    await untilMetric(server, "memory_bytes", 0);
  });
});
