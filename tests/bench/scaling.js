// CPU time and peak memory for a request and for one ten times its size. Linear growth is a ratio of 10.
// Argument: a part of the names of the requests to measure.
import assert from "node:assert/strict";
import { withServer } from "../http/wire.js";
import { CUSTOM_REQUESTS, DEEPER_REQUESTS, LARGE_REQUESTS, THEOREM_REQUESTS } from "./large_requests.js";
import { cpuSeconds, median, peakMiB, printHeading, printRow } from "./measure.js";
import { resetPeak, residentMiB, untilWarm } from "./measure.js";

const ROUNDS = 5;

// Each round has a new server, so that nothing is cached.
async function measure([path, request]) {
  const body = JSON.stringify(request);
  const [milliseconds, growth] = [[], []];
  while (growth.length < ROUNDS)
    await withServer([], async (server) => {
      await untilWarm(server);
      resetPeak(server);
      const [cpu, resident] = [cpuSeconds(server), residentMiB(server)];
      const { status, text } = await server.post(path, body);
      assert.equal(status, 200, text);
      milliseconds.push((cpuSeconds(server) - cpu) * 1000);
      growth.push(peakMiB(server) - resident);
    });
  return [median(milliseconds), median(growth)];
}

printHeading("request", "sizes", "CPU ms", "ratio", "peak MiB", "ratio");
const sized = Object.entries(LARGE_REQUESTS).map(([name, make]) => [
  name,
  [name === "batch entries" ? 200000 : 1000000, make],
]);
for (const [name, [limit, make]] of [
  ...sized,
  ...Object.entries({ ...THEOREM_REQUESTS, ...DEEPER_REQUESTS, ...CUSTOM_REQUESTS }),
]) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const tenth = Math.floor(limit / 10);
  const [small, large] = [await measure(make(tenth)), await measure(make(limit))];
  const compare = (i) => [
    `${small[i].toFixed(1)}, ${large[i].toFixed(1)}`,
    large[i] < 1 ? "" : (large[i] / small[i]).toFixed(1),
  ];
  printRow(name, `${tenth}, ${limit}`, ...compare(0), ...compare(1));
}
