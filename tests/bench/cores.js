// What idle cores add to a search, by the clock, and what their help costs other requests.
// usage: scripts/bench cores [ROWSxCOLUMNS]...   Nothing else should run on the machine.
import assert from "node:assert/strict";
import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { NIM, connect, paddedNim, rawPost, untilMetric, withServer } from "../http/wire.js";
import { median, printHeading, printRow, times, untilWarm } from "./measure.js";

const ROUNDS = 3;
const LONG_SECONDS = 15;
const PROBES = 2000;
const CORES = availableParallelism();

const cram = (size) => {
  const [rows, columns] = size.split("x").map(Number);
  return [`Cram, ${rows} by ${columns}`, "/cram", { board: { rows, columns } }];
};

function queens(side) {
  const attacks = (a, b) => {
    const [down, across] = [Math.floor(b / side) - Math.floor(a / side), Math.abs((b % side) - (a % side))];
    return a < b && (down === 0 || across === 0 || down === across);
  };
  const squares = times(side * side, (square) => square);
  const edges = squares.flatMap((a) => squares.filter((b) => attacks(a, b)).map((b) => [a, b]));
  return [`Node Kayles, queens on ${side} by ${side}`, "/node-kayles", { edges }];
}

async function withWorkers(workers, body) {
  let result;
  await withServer(["--workers", `${workers}`, "--time-limit", "280"], async (server) => {
    await untilWarm(server);
    result = await body(server);
  });
  return result;
}

async function timed(server, route, body) {
  const start = performance.now();
  const { status, json } = await server.post(route, body);
  assert.equal(status, 200);
  return { seconds: (performance.now() - start) / 1000, json };
}

async function compare([name, route, request]) {
  const [alone, helped] = [[], []];
  const solve = (workers) => withWorkers(workers, (server) => timed(server, route, JSON.stringify(request)));
  while (alone.length < ROUNDS && !(alone[0] > LONG_SECONDS)) {
    const [one, all] = [await solve(1), await solve(CORES)];
    assert.deepEqual(all.json, one.json);
    alone.push(one.seconds);
    helped.push(all.seconds);
  }
  const ratio = median(alone) / median(helped);
  printRow(name, median(alone).toFixed(2), median(helped).toFixed(2), ratio.toFixed(2));
  return ratio;
}

// One request at a time, with pauses, so that the client itself takes little of a core.
async function latencies(server, body) {
  const milliseconds = [];
  while (milliseconds.length < PROBES) {
    milliseconds.push(1000 * (await timed(server, "/nim", body)).seconds);
    await sleep(1);
  }
  milliseconds.sort((a, b) => a - b);
  return [0.5, 0.99].map((share) => milliseconds[Math.floor(share * PROBES)].toFixed(2));
}

async function probe(name, load) {
  await withWorkers(CORES, async (server) => {
    const client = load && (await connect(server, rawPost(...load)));
    await untilMetric(server, "workers_busy", load ? 1 : 0);
    printRow(name, ...(await latencies(server, NIM)), ...(await latencies(server, paddedNim(20000))));
    client?.socket.resetAndDestroy();
  });
}

console.log(`The load was ${loadavg()[0].toFixed(2)} at the start.\n`);
printHeading("search", "seconds on 1 core", `on ${CORES}`, "times faster");
const sizes = process.argv.slice(2);
const searches =
  sizes.length > 0 ? sizes.map(cram) : [...["5x8", "4x11", "5x9", "3x16"].map(cram), queens(12)];
let product = 1;
for (const search of searches) product *= await compare(search);
console.log(`\nGeometric mean: ${(product ** (1 / searches.length)).toFixed(2)} times faster\n`);

if (sizes.length === 0) {
  printHeading("meanwhile", "cheap request, p50 ms", "p99", "request for a worker, p50 ms", "p99");
  await probe("nothing");
  await probe("a table, on one core", ["/sg/octal", '{"code":"0.007","heaps":[30000000]}']);
  await probe("a search, on all cores", ["/cram", '{"board":{"rows":7,"columns":7}}']);
}
