// The time from starting the process to its first answer, to a warm cache and to its exit; and idle memory.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../http/server.js";
import { NIM } from "../http/wire.js";
import { median, printHeading, printRow, residentMiB, untilWarm } from "./measure.js";

const ROUNDS = 9;

async function measure() {
  let start = performance.now();
  const server = await startServer();
  assert.equal((await server.post("/nim", NIM)).status, 200);
  const figures = { "first answer, ms": performance.now() - start };
  await untilWarm(server);
  figures["usual tables ready, ms"] = performance.now() - start;
  await sleep(1100); // free pages go back to the system once a second
  figures["idle memory, MiB"] = residentMiB(server);
  await server.stop();

  const young = await startServer();
  start = performance.now();
  await young.stop();
  return { ...figures, "exit on SIGTERM while warming, ms": performance.now() - start };
}

await measure(); // Node's own first request is slow
const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await measure());
printHeading("figure", "median", "worst");
for (const name of Object.keys(rounds[0])) {
  const values = rounds.map((round) => round[name]);
  printRow(name, median(values).toFixed(1), Math.max(...values).toFixed(1));
}
