// Small requests beside a libmicrohttpd server that returns the same bytes without looking at the request.
// The servers take turns on CPU 0, and wrk has CPU 1. Arguments: [rounds] [connection counts...]
import { dirname, join } from "node:path";
import { program, startServer } from "../http/server.js";
import { NIM } from "../http/wire.js";
import { cpuSeconds, median, printHeading, printRow, untilWarm, wrk } from "./measure.js";

const REQUESTS = {
  "/nim": NIM,
  "/sg/subtraction": '{"set":[2,5,7],"heaps":[100,1000,12345]}',
  "/wythoff": '{"heaps":[120,345]}',
};
const [rounds = 5, ...chosenCounts] = process.argv.slice(2).map(Number);
const fixedBody = join(dirname(program), "../tests/fixed_body");
const pinned = (name) => ({ command: ["taskset", "-c", "0", name] });

async function measure(server, path, connections) {
  const before = cpuSeconds(server);
  const seconds = connections > 1000 ? 3 : 1; // connecting takes a part of the time
  const { rate, requests } = await wrk(server.url + path, REQUESTS[path], { connections, seconds, cpu: "1" });
  return { rate, cost: ((cpuSeconds(server) - before) / requests) * 1e6 };
}

const server = await startServer([], pinned(program));
await untilWarm(server);
printHeading("route", "connections", "requests/s", "fixed body", "ratio", "CPU µs/request", "fixed body");
for (const [path, body] of Object.entries(REQUESTS)) {
  const yardstick = await startServer([(await server.post(path, body)).text], pinned(fixedBody));
  for (const connections of chosenCounts.length > 0 ? chosenCounts : [1, 128, 256, 5000]) {
    const pairs = [];
    while (pairs.length < rounds)
      pairs.push([await measure(server, path, connections), await measure(yardstick, path, connections)]);
    const both = (key, digits) =>
      [0, 1].map((i) => median(pairs.map((pair) => pair[i][key])).toFixed(digits));
    const ratio = median(pairs.map(([ours, fixed]) => ours.rate / fixed.rate));
    printRow(path, connections, ...both("rate", 0), ratio.toFixed(2), ...both("cost", 2));
  }
  await yardstick.stop();
}
await server.stop();
