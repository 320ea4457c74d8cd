// SIGTERM and SIGINT.
import assert from "node:assert/strict";
import { it } from "node:test";
import { startServer } from "./server.js";
import { ENDLESS, NIM, connect, rawPost, until, untilMetric } from "./wire.js";

const untilNotReady = (server) => until(async () => (await server.get("/readyz")).status === 503);

it("exits with 0 at once after starting, having said only where it listened", async () => {
  for (const signal of ["SIGTERM", "SIGINT"]) {
    const server = await startServer();
    server.child.kill(signal);
    assert.equal(await server.exited, 0);
    assert.deepEqual(server.output, { stdout: "", stderr: `listening on http://127.0.0.1:${server.port}\n` });
  }
});

it("turns /readyz off and answers the work that is in flight or queued", async () => {
  const server = await startServer(["--workers", "1", "--time-limit", "2"]);
  const working = server.post(...ENDLESS);
  await untilMetric(server, "workers_busy", 1);
  const queued = server.post("/nim", NIM.padEnd(20000));
  await untilMetric(server, "queue_length", 1);
  server.child.kill("SIGTERM");
  await untilNotReady(server);
  assert.equal((await working).json.code, "time_limit");
  assert.equal((await queued).json.grundy, 12);
  assert.equal(await server.exited, 0, server.output.stderr);
});

it("waits for an upload, but not for an idle connection", async () => {
  const server = await startServer(["--idle-timeout", "1000"]);
  const idle = await connect(server);
  const upload = await connect(server, rawPost("/nim", NIM, "Expect: 100-continue").slice(0, -NIM.length));
  await upload.response();
  server.child.kill("SIGTERM");
  await idle.closed;
  await assert.rejects(server.get("/healthz"), { code: "ECONNREFUSED" });
  upload.socket.write(NIM);
  const [, answer] = await upload.closed;
  assert.deepEqual([answer.status, answer.headers.connection], [200, "close"]);
  assert.equal(await server.exited, 0, server.output.stderr);
});

it("goes on serving through --drain-delay, unless SIGINT insists", async () => {
  const server = await startServer(["--drain-delay", "1000", "--time-limit", "1000"]);
  const working = await connect(server, rawPost(...ENDLESS));
  await untilMetric(server, "workers_busy", 1);
  server.child.kill("SIGTERM");
  await untilNotReady(server);
  assert.equal((await server.get("/healthz")).status, 200);
  assert.equal((await server.post("/nim", NIM)).json.grundy, 12);
  server.child.kill("SIGINT");
  assert.deepEqual(await working.closed, []);
  assert.equal(await server.exited, 0, server.output.stderr);
});
