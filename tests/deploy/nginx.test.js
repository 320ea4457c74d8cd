// deploy/nginx.conf in a real nginx before two real replicas. Only its three addresses are changed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { request, startServer } from "../http/server.js";
import {
  ENDLESS,
  MIB,
  NIM,
  connect,
  freePort,
  metrics,
  paddedNim,
  rawPost,
  until,
  untilMetric,
} from "../http/wire.js";

function configuration(port, replicas) {
  const site = readFileSync(new URL("../../deploy/nginx.conf", import.meta.url), "utf8")
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace(/grundyd-(\d):8080/g, (_, number) => `127.0.0.1:${replicas[number - 1].port}`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(" ")}\n${site}}`;
}

function assertBusy({ status, headers, json }) {
  assert.deepEqual([json.code, json.status, headers["retry-after"]], ["busy", status, "1"]);
  assert.equal(headers["access-control-allow-origin"], "*");
  assert.equal(headers["access-control-expose-headers"], "Retry-After");
}

function assertPasses({ status, headers }) {
  assert.deepEqual([status, headers["access-control-allow-origin"]], [204, "*"]);
  assert.match(headers["access-control-allow-headers"], /Content-Type/);
}

describe("nginx", () => {
  let directory, nginx, replicas, url;
  const post = (body, options) => request(`${url}/nim`, { method: "POST", body, ...options });
  const preflight = (options) =>
    post(undefined, { method: "OPTIONS", headers: { "Access-Control-Request-Method": "POST" }, ...options });
  const answered = async (replica) => (await metrics(replica))['requests_total{route="/nim",status="200"}'];

  before(async () => {
    replicas = [await startServer(), await startServer()];
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    directory = mkdtempSync(join(tmpdir(), "grundyd-nginx-"));
    chmodSync(directory, 0o755); // started by root, nginx works as another user
    writeFileSync(join(directory, "nginx.conf"), configuration(port, replicas));
    nginx = spawn(
      "nginx",
      ["-p", directory, "-c", "nginx.conf", "-e", "error.log", "-g", "error_log error.log;"],
      {
        stdio: "inherit",
      },
    );
    await until(() => request(`${url}/healthz`).catch(() => false));
  });

  after(async () => {
    if (nginx.kill()) await once(nginx, "close");
    await Promise.all(replicas.map((replica) => replica.stop()));
    rmSync(directory, { recursive: true });
  });

  it("fails no request while each replica is restarted under load", async () => {
    const failures = [];
    let running = true;
    // Each client has a loopback address of its own, and keeps within that address's rate.
    const client = async (_, number) => {
      const agent = new http.Agent({ keepAlive: true, localAddress: `127.0.1.${number + 1}` });
      for (let heap = 0; running && heap < 5000; heap++, await sleep(10)) {
        const body = `{"heaps":[${heap}]}`.padEnd(heap % 5 ? 0 : 20000); // one in five needs a worker
        const answer = await post(body, { agent }).catch((error) => ({ text: error.message }));
        if (answer.json?.grundy !== heap) failures.push(answer.text);
      }
      agent.destroy();
    };
    const clients = Array.from({ length: 24 }, client);
    const untilUsed = (replica) => until(async () => (await answered(replica)) > 500);
    try {
      for (const index of [0, 1]) {
        await untilUsed(replicas[index]);
        await replicas[index].stop();
        await sleep(300);
        replicas[index] = await startServer(["--port", `${replicas[index].port}`]);
        await untilUsed(replicas[index]);
      }
    } finally {
      running = false;
      await Promise.all(clients);
    }
    assert.deepEqual(failures, []);
  });

  it("passes a body at the limit and refuses a larger one", async () => {
    assert.equal((await post(paddedNim(32 * MIB))).json.grundy, 12);
    const { status, json } = await post(undefined, { headers: { "Content-Length": 32 * MIB + 1 } });
    assert.deepEqual([status, json.code], [413, "body_too_large"]);
  });

  it("limits the rate of one address, and no other's", async () => {
    const agent = new http.Agent({ keepAlive: true, maxSockets: 16, localAddress: "127.0.2.1" });
    const answers = await Promise.all(Array.from({ length: 2000 }, () => post(NIM, { agent })));
    agent.destroy();
    assertBusy(answers.find(({ status }) => status === 429));
    assert.equal((await post(NIM)).status, 200);
  });

  it("lets preflights pass while it limits an address", async () => {
    const agent = new http.Agent({ keepAlive: true, maxSockets: 16, localAddress: "127.0.2.2" });
    const answers = await Promise.all(Array.from({ length: 2000 }, () => preflight({ agent })));
    agent.destroy();
    assert.ok(answers.some(({ headers }) => headers["retry-after"]));
    answers.forEach(assertPasses);
  });

  it("serves the page but hides the metrics", async () => {
    assert.equal((await request(url)).status, 200);
    assert.equal((await request(`${url}/metrics`)).status, 404);
  });

  it("says busy in the API's form when one replica is down and the other is busy, or down too", async () => {
    const port = `${replicas[1].port}`;
    await Promise.all(replicas.map((replica) => replica.stop()));
    replicas = [await startServer(["--port", port, "--workers", "1", "--queue", "0", "--time-limit", "300"])];
    const working = await connect(replicas[0], rawPost(...ENDLESS));
    await untilMetric(replicas[0], "workers_busy", 1);
    for (let turn = 0; turn < 4; turn++) assertBusy(await post(paddedNim(MIB))); // each is tried last in turn
    working.socket.resetAndDestroy();
    await replicas.pop().stop();
    const answer = await post(NIM);
    assertBusy(answer);
    assert.deepEqual([answer.status, answer.json.reason], [503, "replicas"]);
    assertPasses(await preflight());
  });
});
