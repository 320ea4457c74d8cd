// Clients that are idle, slow or too many.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "./server.js";
import { ENDLESS, MIB, NIM, connect, head, metrics, paddedNim, rawPost } from "./wire.js";
import { until, untilMetric, withServer } from "./wire.js";

const IMPATIENT = ["--idle-timeout", "1"];

async function assertDripIsCut(server, start) {
  const { socket, closed } = await connect(server, start);
  const drip = setInterval(() => socket.write("x"), 50);
  const responses = await closed;
  clearInterval(drip);
  assert.deepEqual(responses, []);
  assert.equal((await metrics(server)).connections_expired_total, 1);
}

describe("deadlines", { concurrency: true, timeout: 120000 }, () => {
  it("closes a connection that is silent, before a request or after one", () =>
    withServer(IMPATIENT, async (server) => {
      const [silent, served] = [await connect(server), await connect(server, rawPost("/nim", NIM))];
      assert.deepEqual([(await silent.closed).length, (await served.closed).length], [0, 1]);
    }));

  it("closes a connection that drips its headers", () =>
    withServer(IMPATIENT, (server) => assertDripIsCut(server, "POST /nim HTTP/1.1\r\nX-Slow: ")));

  it("closes a connection that drips its body", () =>
    withServer(IMPATIENT, (server) => assertDripIsCut(server, head("POST /nim", "Content-Length: 9999"))));

  it("waits for an upload that keeps a fair pace", () =>
    withServer(IMPATIENT, async (server) => {
      const [body, pieceSize] = [paddedNim(10 * MIB), MIB / 2];
      const client = await connect(server, head("POST /nim", `Content-Length: ${body.length}`));
      for (let start = 0; start < body.length; start += pieceSize, await sleep(100))
        client.socket.write(body.subarray(start, start + pieceSize));
      assert.equal((await client.response()).status, 200);
    }));

  it("does not count its own work against the client", () =>
    withServer([...IMPATIENT, "--time-limit", "2.5"], async (server) =>
      assert.equal((await server.post(...ENDLESS)).json.code, "time_limit"),
    ));

  it("holds an unread answer against the budget, and then gives up on it", () =>
    withServer([...IMPATIENT, "--time-limit", "100"], async (server) => {
      const { socket } = await connect(server, rawPost("/table", '{"game":"nim","to":2000000}'));
      socket.pause();
      await untilMetric(server, 'requests_total{route="/table",status="200"}', 1);
      assert.ok((await metrics(server)).memory_bytes > 10 * MIB);
      await untilMetric(server, "memory_bytes", 0);
      socket.destroy();
    }));

  it("refuses connections past the limit until one closes, but stays healthy", () =>
    withServer(["--max-connections", "3"], async (server) => {
      const held = [await connect(server), await connect(server), await connect(server)];
      const { headers, json } = await server.post("/nim", NIM);
      assert.deepEqual([json.code, json.reason, json.limit], ["busy", "connections", 3]);
      const { socket } = await connect(server, head("HEAD /games"));
      const reply = (await socket.toArray()).join("");
      assert.match(reply, /^HTTP\/1.1 503 [^{]*\r\n\r\n$/);
      assert.ok(Math.abs(Date.parse(/^Date: (\w{3}, .* GMT)/m.exec(reply)[1]) - Date.now()) < 60_000);
      assert.deepEqual([headers["retry-after"], headers["access-control-allow-origin"]], ["1", "*"]);
      assert.equal((await server.get("/healthz")).status, 200);
      assert.equal((await server.get("/readyz")).status, 503);
      held[0].socket.write(rawPost("/nim", NIM));
      assert.equal((await held[0].response()).status, 200);
      for (const { socket } of held) socket.destroy();
      await until(async () => (await metrics(server)).connections_refused_total >= 2);
    }));

  it("refuses a new client when idle ones hold every file that it may open", () =>
    withServer(
      ["--threads", "2", "--idle-timeout", "1000"],
      async (server) => {
        const idle = [];
        while (idle.length < 100) idle.push(await connect(server));
        assert.equal((await server.post("/nim", NIM)).json.reason, "connections");
        assert.equal((await server.get("/healthz")).status, 200);
        for (const { socket } of idle) socket.destroy();
        await until(async () => (await server.post("/nim", NIM)).status === 200);
      },
      { command: ["prlimit", "--nofile=64:64", program] },
    ));

  it("frees the place of a client that closes in the middle of a request", () =>
    withServer(["--max-connections", "20", "--idle-timeout", "1000"], async (server) => {
      const whole = rawPost("/nim", NIM);
      const chunked = head("POST /nim", "Transfer-Encoding: chunked") + '11\r\n{"he';
      for (const part of [
        whole.slice(0, -13),
        whole.slice(0, 25),
        "P",
        chunked,
        whole + whole.slice(0, -13),
      ]) {
        for (let i = 0; i < 60; i++) {
          const { socket } = await connect(server);
          socket.end(part, () => socket.destroy());
        }
        await untilMetric(server, "connections", 1); // the one that asks
      }
    }));
});
