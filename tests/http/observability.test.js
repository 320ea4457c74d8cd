// The metrics and the access log.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { startServer } from "./server.js";
import { NIM, connect, head, metrics, until, withServer } from "./wire.js";

it("counts requests by route and status, over all event loops", () =>
  withServer(["--threads", "3"], async (server) => {
    await Promise.all(Array.from({ length: 9 }, () => server.post("/nim", NIM)));
    await Promise.all([server.post("/nim", "{"), server.get("/one"), server.get("/two")]);
    const figures = await metrics(server);
    assert.deepEqual(
      Object.entries(figures).filter(([name]) => name.startsWith("requests_total")),
      [
        ['requests_total{route="/nim",status="200"}', 9],
        ['requests_total{route="/nim",status="400"}', 1],
        ['requests_total{route="unknown",status="404"}', 2],
      ],
    );
    assert.equal(figures['request_duration_seconds_count{route="/nim"}'], 10);
    assert.equal(figures['request_duration_seconds_bucket{route="/nim",le="25"}'], 10);
    assert.ok(figures['request_duration_seconds_sum{route="/nim"}'] > 0);
    assert.equal(figures.worker_jobs_total, 0);
  }));

it("shows the cache at work", () =>
  withServer([], async (server) => {
    const ask = () => server.post("/sg/subtraction", { set: [2, 5, 11], heaps: [1000] });
    await ask();
    const first = await metrics(server);
    await ask();
    assert.ok(first.cache_misses_total > 0 && first.cache_entries > 0 && first.cache_bytes > 0);
    assert.ok((await metrics(server)).cache_hits_total > first.cache_hits_total);
  }));

it("has every metric in the manual", () =>
  withServer([], async (server) => {
    const manual = readFileSync(new URL("../../docs/reference/program.md", import.meta.url), "utf8");
    const names = [...(await server.get("/metrics")).text.matchAll(/^# TYPE grundyd_(\S+)/gm)];
    assert.ok(names.length > 10);
    for (const [, name] of names) assert.ok(manual.includes(`\`${name}\``), name);
  }));

it("logs one line of JSON for each request, whatever its path", async () => {
  const server = await startServer(["--access-log"]);
  const answer = await server.post("/nim", NIM);
  await (
    await connect(server, head('GET /"%0a\\\xff\x1b', "Connection: close"))
  ).closed;
  await server.stop();
  const lines = server.output.stdout.trimEnd().split("\n");
  const [{ time, seconds, ...first }, second, ...more] = lines.map((line) => JSON.parse(line));
  assert.deepEqual(first, {
    client: "127.0.0.1",
    method: "POST",
    path: "/nim",
    status: 200,
    bytes_in: NIM.length,
    bytes_out: answer.bytes.length,
  });
  assert.ok(Math.abs(Date.parse(time) - Date.now()) < 600000 && seconds >= 0);
  assert.deepEqual([second.path, second.status, more], ["/%22%0A%5C%FF%1B", 404, []]);
});

it("outlives the reader of its log", () =>
  withServer(["--access-log"], async (server) => {
    server.child.stdout.destroy();
    for (let i = 0; i < 3; i++) assert.equal((await server.post("/nim", NIM)).status, 200);
  }));

it("drops lines, serves on and still stops when nobody reads its log", async () => {
  const server = await startServer(["--access-log"]);
  server.child.stdout.pause();
  const requests = head(`GET /${"x".repeat(200)}`).repeat(1000) + head("GET /healthz", "Connection: close");
  await until(async () => {
    assert.equal((await (await connect(server, requests)).closed).length, 1001);
    return (await metrics(server)).access_log_dropped_total > 0;
  });
  server.child.kill("SIGTERM");
  assert.deepEqual(await once(server.child, "exit"), [0, null]);
  server.child.stdout.destroy();
});

it("logs a request's own method and path when its headers fill the connection's memory", async () => {
  const server = await startServer(["--access-log"]);
  for (let count = 500; count < 800; count += 2) {
    const client = await connect(
      server,
      head("GET /games", `Cookie: ${"a=1; ".repeat(count)}b=2`, "Connection: close"),
    );
    await client.closed;
  }
  await server.stop();
  const lines = server.output.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(new Set(lines.map(({ method, path }) => `${method} ${path}`)), new Set(["GET /games"]));
});
