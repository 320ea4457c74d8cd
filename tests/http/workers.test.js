// The worker pool, the memory budget, and clients that leave.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import net from "node:net";
import { availableParallelism } from "node:os";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS, MIB, NIM, connect, head, metrics, paddedNim, rawPost } from "./wire.js";
import { until, untilMetric, withServer } from "./wire.js";

const ONE_PATIENT_WORKER = ["--workers", "1", "--time-limit", "300"];

async function occupyWorker(server) {
  const client = await connect(server, rawPost(...ENDLESS));
  await untilMetric(server, "workers_busy", 1);
  return client;
}

function assertBusy({ status, headers, text }, reason) {
  assert.deepEqual([status, headers["retry-after"]], [503, "1"]);
  assert.deepEqual([JSON.parse(text).code, JSON.parse(text).reason], ["busy", reason]);
}

it("answers cheap requests and refuses costly ones while the workers and queue are full", () =>
  withServer([...ONE_PATIENT_WORKER, "--queue", "1"], async (server) => {
    const working = await occupyWorker(server);
    const queued = server.post("/nim", paddedNim(MIB)); // cheap, but too large to parse on an event loop
    await untilMetric(server, "queue_length", 1);
    assertBusy(await server.post(...ENDLESS), "queue");
    assert.equal((await server.post("/nim", NIM)).json.grundy, 12);
    assert.equal((await server.get("/readyz")).status, 200);
    working.socket.resetAndDestroy();
    assert.equal((await queued).json.grundy, 12);
  }));

it("turns away a request that has waited too long for a worker", () =>
  withServer(["--workers", "1", "--time-limit", "0.3"], async (server) => {
    const answers = await Promise.all(Array.from({ length: 20 }, () => server.post(...ENDLESS)));
    assert.deepEqual(new Set(answers.map(({ json }) => json.code)), new Set(["time_limit", "busy"]));
  }));

const WAYS_TO_LEAVE = {
  "reset their connections": (socket) => socket.resetAndDestroy(),
  "closed, as curl and browsers do": (socket) => socket.destroy(),
  "stopped sending, and closed later": (socket) => socket.end().once("data", () => socket.destroy()),
};

for (const [way, leave] of Object.entries(WAYS_TO_LEAVE))
  it(`drops the work of clients that have ${way}, queued or begun`, () =>
    withServer(ONE_PATIENT_WORKER, async (server) => {
      const working = await occupyWorker(server);
      const queued = await connect(server, rawPost(...ENDLESS));
      await untilMetric(server, "queue_length", 1);
      leave(queued.socket);
      await untilMetric(server, "queue_length", 0);
      leave(working.socket);
      await untilMetric(server, `requests_total{route="${ENDLESS[0]}",status="499"}`, 2);
      await untilMetric(server, "memory_bytes", 0);
      assert.equal((await metrics(server)).worker_jobs_total, 1);
    }));

it("sends no interim response to an HTTP/1.0 client, and takes its closing for leaving", () =>
  withServer(ONE_PATIENT_WORKER, async (server) => {
    const client = await connect(server, rawPost(...ENDLESS).replace("HTTP/1.1", "HTTP/1.0"));
    client.socket.end();
    assert.deepEqual(await client.closed, []);
  }));

const finalStatuses = async (client) =>
  (await client.closed).map(({ status }) => status).filter((status) => status !== 100);

it("answers a client that has closed only its sending side", () =>
  withServer(["--time-limit", "0.7"], async (server) => {
    for (const [request, expected] of [
      [rawPost("/nim", NIM), 200],
      [rawPost("/nim", paddedNim(MIB)), 200],
      [rawPost(...ENDLESS), 422],
    ]) {
      const client = await connect(server, request);
      client.socket.end();
      assert.deepEqual(await finalStatuses(client), [expected]);
    }
  }));

it("answers such a client behind a relay", () =>
  withServer(["--time-limit", "0.7"], async (server) => {
    const relay = net.createServer({ allowHalfOpen: true }, (near) =>
      near.pipe(net.connect({ port: server.port, host: "127.0.0.1", allowHalfOpen: true })).pipe(near),
    );
    await once(relay.listen(0, "127.0.0.1"), "listening");
    const client = await connect(relay.address(), rawPost(...ENDLESS));
    client.socket.end();
    assert.deepEqual(await finalStatuses(client), [422]);
    relay.close();
  }));

it("lets another request work while one only waits for a table", () =>
  withServer(["--workers", "2", "--time-limit", "300"], async (server) => {
    const twins = [await occupyWorker(server), await connect(server, rawPost(...ENDLESS))];
    await untilMetric(server, "table_waits", 1);
    assert.equal((await server.post("/nim", paddedNim(MIB))).json.grundy, 12);
    for (const { socket } of twins) socket.resetAndDestroy();
    await untilMetric(server, "workers_busy", 0);
    await untilMetric(server, "table_waits", 0);
  }));

function countHelpers({ child }) {
  const isHelper = (id) => {
    try {
      return readFileSync(`/proc/${child.pid}/task/${id}/comm`, "utf8") === "helper\n";
    } catch {
      return false; // it has just ended
    }
  };
  return readdirSync(`/proc/${child.pid}/task`).filter(isHelper).length;
}

it(
  "lends an idle worker's core to a search until another request needs it",
  { skip: availableParallelism() < 2 },
  () =>
    withServer(["--workers", "2", "--time-limit", "300"], async (server) => {
      const search = await connect(server, rawPost("/cram", '{"board":{"rows":7,"columns":7}}'));
      await until(() => countHelpers(server) === 1);
      const other = await connect(server, rawPost(...ENDLESS));
      await untilMetric(server, "workers_busy", 2);
      await until(() => countHelpers(server) === 0);
      other.socket.resetAndDestroy();
      await untilMetric(server, "workers_busy", 1);
      await until(() => countHelpers(server) === 1);
      search.socket.resetAndDestroy();
      await untilMetric(server, "memory_bytes", 0);
      await until(() => countHelpers(server) === 0);
    }),
);

it("shortens the time limit for a client that prefers to wait less, and never lengthens it", async () => {
  const limitFor = async (server, Prefer) => (await server.post(...ENDLESS, { Prefer })).json.detail;
  await withServer(ONE_PATIENT_WORKER, async (server) => {
    for (const preference of [
      "respond-async, WAIT=0.1",
      "wait = 0.1",
      'wait="0.1"; x',
      'a="b, wait=9", wait=0.1, wait=8',
      ["a", "wait=0.1"],
    ])
      assert.match(await limitFor(server, preference), /time limit of 0.1 s/, `${preference}`);
  });
  await withServer(["--time-limit", "0.2"], async (server) => {
    for (const preference of [
      "wait=1000",
      "wait=0",
      "wait=-1",
      "wait=nan",
      "await=0.1",
      "waits=0.1",
      "a; wait=0.1",
      ",,",
    ])
      assert.match(await limitFor(server, preference), /time limit of 0.2 s/, preference);
  });
});

it("gives each of many clients its own answer", () =>
  withServer(["--threads", "3", "--workers", "3"], async (server) => {
    const askInTurn = async (_, client) => {
      for (let round = 0; round < 10; round++) {
        const heap = 1000 * client + round;
        const body = `{"heaps":[${heap}]}`.padEnd((client + round) % 2 ? 20000 : 0);
        assert.equal((await server.post("/nim", body)).json.grundy, heap);
      }
    };
    await Promise.all(Array.from({ length: 30 }, askInTurn));
    await untilMetric(server, "memory_bytes", 0);
  }));

// The first client's answers back up until one is stuck half sent.
it("keeps answers of one size apart while one of them is stuck", () =>
  withServer(["--threads", "1"], async (server) => {
    const count = 20000;
    const request = (heap) => rawPost("/nim", `{"heaps":[${Array(31).fill(heap)}]}`);
    const stuck = await connect(server, request(1111111).repeat(count));
    stuck.socket.pause();
    const answered = async () => (await metrics(server))['requests_total{route="/nim",status="200"}'];
    await until(answered);
    await until(async () => (await answered()) === (await sleep(200).then(answered)));
    assert.ok((await answered()) < count);
    const other = await connect(server, request(2222222));
    assert.equal(JSON.parse((await other.response()).text).grundy, 2222222);
    stuck.socket.resume().write(head("GET /healthz", "Connection: close"));
    const texts = (await stuck.closed).slice(0, -1).map(({ text }) => text);
    assert.deepEqual([texts.length, new Set(texts).size], [count, 1]);
  }));

it("counts bodies as they arrive, and keeps room for small requests", () =>
  withServer(["--memory-mb", "64"], async (server) => {
    const start = head("POST /nim", `Content-Length: ${30 * MIB}`);
    const uploads = await Promise.all([1, 2, 3, 4].map(() => connect(server, start)));
    assert.equal((await server.post("/nim", paddedNim(4 * MIB))).status, 200);
    await untilMetric(server, "memory_bytes", 0);

    uploads[0].socket.write(paddedNim(29 * MIB));
    await until(async () => (await metrics(server)).memory_bytes >= 29 * MIB);
    assertBusy(await server.post("/nim", paddedNim(4 * MIB)), "memory");
    assert.equal((await server.post("/nim", NIM)).status, 200);

    for (const { socket } of uploads) socket.destroy();
    await untilMetric(server, "memory_bytes", 0);
  }));

it("refuses a body that the budget could never hold", () =>
  withServer(["--memory-mb", "4"], async (server) => {
    const { status, json } = await server.post("/nim", paddedNim(5 * MIB));
    assert.deepEqual([status, json.code, json.limit], [422, "too_large", 4 * MIB]);
  }));
