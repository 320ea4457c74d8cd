// Good, bad and abandoned requests for ten minutes, or for the seconds given as an argument.
// It fails on a wrong answer, on anything left held at the end, or if memory grows.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS, NIM, connect, head, rawPost, until, untilMetric, withServer } from "../http/wire.js";
import { median, printHeading, printRow, residentMiB, seededRandom, times, untilWarm } from "./measure.js";

const SECONDS = Number(process.argv[2] ?? 600);
const [CLIENTS, PAUSE_MILLISECONDS, ALLOWED_GROWTH_MIB] = [8, 25, 4];
const random = seededRandom(3);
const agent = new http.Agent({ keepAlive: true });
const xor = (values) => values.reduce((a, b) => a ^ b, 0);

function subtractionValues(set, count) {
  const values = new Uint8Array(count);
  for (let heap = 0; heap < count; heap++) {
    let seen = 0;
    for (const take of set) if (take <= heap) seen |= 1 << values[heap - take];
    while (seen & (1 << values[heap])) values[heap]++;
  }
  return values;
}

// Each losing pair starts at the least heap that no earlier pair has, and differs by one more.
const wythoffPartner = [0];
for (let heap = 1, difference = 1; heap < 3000; heap++)
  if (wythoffPartner[heap] === undefined) {
    wythoffPartner[heap] = heap + difference;
    wythoffPartner[heap + difference++] = heap;
  }

async function ask(server, path, body, status = 200) {
  const answer = await server.request("POST", path, { body, agent });
  assert.equal(answer.status, status, answer.text);
  return answer.json;
}

async function checkNim(server, count) {
  const heaps = times(count, () => random(2 ** 30));
  const { grundy, after } = await ask(server, "/nim", { heaps });
  assert.deepEqual([grundy, xor(after?.heaps ?? [])], [xor(heaps), 0]);
}

async function abandon(server, text) {
  const { socket } = await connect(server, text);
  socket.pause();
  await sleep(random(30));
  if (random(2)) socket.resetAndDestroy();
  else socket.destroy();
}

/** Each is [weight, action]. */
const ACTIONS = {
  "small nim": [100, (server) => checkNim(server, 1 + random(5))],
  "large nim": [6, (server) => checkNim(server, 5000 + random(20000))],
  "new subtraction set": [
    60,
    async (server) => {
      const [set, heaps] = [times(4, (i) => 1 + random(10 ** (i + 1))), times(3, () => random(40000))];
      const values = subtractionValues(set, 40000);
      const { grundy_values } = await ask(server, "/sg/subtraction", { set, heaps });
      assert.deepEqual(
        grundy_values,
        heaps.map((heap) => values[heap]),
        `${set}`,
      );
    },
  ],
  "wythoff batch": [
    30,
    async (server) => {
      const pairs = times(1 + random(50), () => random(3000)).map((a) => [a, wythoffPartner[a] + random(2)]);
      const positions = pairs.map((heaps) => ({ heaps }));
      const { answers } = await ask(server, "/batch", { game: "wythoff", positions });
      const expected = pairs.map(([a, b]) => (wythoffPartner[a] === b ? "lose" : "win"));
      assert.deepEqual(
        answers.map(({ verdict }) => verdict),
        expected,
      );
    },
  ],
  "cut JSON": [20, (server) => ask(server, "/nim", NIM.slice(0, random(NIM.length)), 400)],
  "bad field": [20, (server) => ask(server, "/nim", { heaps: [-1 - random(9)] }, 422)],
  "unknown route": [10, (server) => ask(server, `/${random(1e9)}`, NIM, 404)],
  "bad framing": [
    10,
    async (server) => {
      const client = await connect(server, rawPost("/nim", NIM, "Transfer-Encoding: chunked"));
      assert.equal((await client.closed)[0].status, 400);
    },
  ],
  "abandoned upload": [
    10,
    (server) => abandon(server, head("POST /nim", "Content-Length: 500000") + " ".repeat(random(400000))),
  ],
  "abandoned answer": [2, (server) => abandon(server, rawPost("/table", '{"game":"nim","to":200000}'))],
  "abandoned work": [1, (server) => abandon(server, rawPost(...ENDLESS))],
};

async function soak(server) {
  await untilWarm(server);
  const openFiles = () => readdirSync(`/proc/${server.child.pid}/fd`).length;
  const filesAtStart = openFiles();
  const lots = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const counts = Object.fromEntries(lots.map((name) => [name, 0]));
  const samples = [];
  const sampler = setInterval(() => samples.push(residentMiB(server)), 200).unref();
  const end = Date.now() + SECONDS * 1000;
  const client = async () => {
    for (; Date.now() < end; await sleep(PAUSE_MILLISECONDS)) {
      const name = lots[random(lots.length)];
      await ACTIONS[name][1](server);
      counts[name]++;
    }
  };
  await Promise.all(times(CLIENTS, client));
  clearInterval(sampler);
  agent.destroy();

  printHeading("request", "count");
  for (const entry of Object.entries(counts)) printRow(...entry);
  const fifths = times(5, (i) =>
    median(samples.slice((i * samples.length) / 5, ((i + 1) * samples.length) / 5)),
  );
  console.log(
    `\nMedian resident MiB in each fifth of the run: ${fifths.map((size) => size.toFixed(1)).join(", ")}`,
  );
  await untilMetric(server, "memory_bytes", 0);
  await until(() => openFiles() === filesAtStart);
  assert.ok(fifths[4] <= fifths[1] + ALLOWED_GROWTH_MIB, "memory grew");
  console.log("Every answer was right, and nothing is left held.");
}

// A small cache fills early, so that the rest of the run evicts.
await withServer(["--cache-mb", "32"], soak);
