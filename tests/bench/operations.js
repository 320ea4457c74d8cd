// What a batch saves over single requests, and what the heaviest uses of the other operations cost.
// Arguments: [batch] [graph] [heavy]
import assert from "node:assert/strict";
import http from "node:http";
import { withServer } from "../http/wire.js";
import { cpuSeconds, median, printHeading, printRow, seededRandom, times, untilWarm } from "./measure.js";

const ROUNDS = 3;
const POSITIONS = 10_000;
const random = seededRandom(1);

// Sends the bodies one after another on one connection. Answers are read but not parsed, and each round has
// a new server, so that only the usual tables are cached.
async function measure(path, requests) {
  const bodies = requests.map((request) => Buffer.from(JSON.stringify(request)));
  const [cpu, wall] = [[], []];
  while (cpu.length < ROUNDS)
    await withServer([], async (server) => {
      await untilWarm(server);
      const agent = new http.Agent({ keepAlive: true });
      const [cpuBefore, wallBefore] = [cpuSeconds(server), performance.now()];
      for (const body of bodies) await send(server.url + path, body, agent);
      wall.push(performance.now() - wallBefore);
      cpu.push(1000 * (cpuSeconds(server) - cpuBefore));
      agent.destroy();
    });
  return { cpu: median(cpu), wall: median(wall) };
}

async function send(url, body, agent) {
  const response = await new Promise((resolve, reject) =>
    http.request(url, { method: "POST", agent }, resolve).on("error", reject).end(body),
  );
  assert.equal(response.statusCode, 200);
  for await (const chunk of response) assert.ok(!chunk.includes('{"error"'), "an entry of the batch failed");
}

const ratios = (a, b) => ["cpu", "wall"].map((clock) => (a[clock] / b[clock]).toFixed(1));
const milliseconds = ({ cpu, wall }) => [cpu.toFixed(0), wall.toFixed(0)];
const microsecondsEach = ({ cpu, wall }) => [cpu, wall].map((time) => ((1000 * time) / POSITIONS).toFixed(1));

async function batchAgainstSingles() {
  const heaps = (count, bound) => () => ({ heaps: times(count, () => random(bound)) });
  const cases = [
    ["Nim, 3 heaps", { game: "nim" }, heaps(3, 1e9)],
    ["Wythoff", { game: "wythoff" }, heaps(2, 1e9)],
    ["subtraction, 3 heaps", { game: "subtraction", set: [2, 5, 7] }, heaps(3, 1e9)],
    ["Kayles, 3 heaps", { game: "octal", code: "kayles" }, heaps(3, 1e9)],
  ];
  printHeading(
    "µs for each position",
    "single, CPU",
    "wall",
    "batch, CPU",
    "wall",
    "times cheaper, CPU",
    "wall",
  );
  for (const [name, rules, position] of cases) {
    const positions = times(POSITIONS, position);
    const single = await measure(
      "/solve",
      positions.map((fields) => ({ ...rules, ...fields })),
    );
    const batch = await measure("/batch", [{ ...rules, positions }]);
    printRow(name, ...microsecondsEach(single), ...microsecondsEach(batch), ...ratios(single, batch));
  }
}

async function queriesOnOneGraph() {
  const nodes = 100_000;
  const edges = times(5 * nodes, (i) => [i % nodes, (i % nodes) + 1 + random(1000)]);
  const positions = times(500, () => ({ tokens: times(10, () => random(nodes)) }));
  const one = await measure("/batch", [{ game: "graph", edges, positions: positions.slice(0, 1) }]);
  const all = await measure("/batch", [{ game: "graph", edges, positions }]);
  printHeading("ms", "1 query, CPU", "wall", "500 queries, CPU", "wall", "ratio, CPU", "wall");
  printRow("a graph of 500,000 edges", ...milliseconds(one), ...milliseconds(all), ...ratios(all, one));
}

async function heavyRequests() {
  const heaps = times(1e6, () => random(1e9));
  const cases = [
    ["/moves", "10^6 Nim heaps: count the winning moves", { game: "nim", heaps, only: "winning" }],
    [
      "/moves",
      "10^6 Kayles rows: count the winning moves",
      { game: "octal", code: "kayles", heaps, only: "winning" },
    ],
    ["/moves", "move 10^29 of a Nim heap of 10^30", { game: "nim", heaps: ["1e30"], offset: "1e29" }],
    ["/sg/octal", "misère Kayles, 50", { code: "kayles", heaps: [50], misere: true }],
    ["/sg/octal", "misère Dawson's chess, 50", { code: "dawsons-chess", heaps: [50], misere: true }],
  ];
  printHeading("ms", "CPU", "wall");
  for (const [path, name, request] of cases) printRow(name, ...milliseconds(await measure(path, [request])));
}

// The work should grow as the table does, and as the square of a heap's digits.
async function guesses() {
  const half = { game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2"], max_heap: 100 };
  const cases = [
    [
      "Kayles, to 2^25",
      (share) => ({ game: "octal", code: "kayles", max_heap: Math.floor(2 ** 25 * share) }),
    ],
    ["no pattern, to 2^25", (share) => ({ game: "split", max_heap: Math.floor(2 ** 25 * share) })],
    [
      "100 heaps of 10,000 digits",
      (share) => ({ ...half, at: times(100, () => `${2n ** BigInt(33_000 * share) - 1n}`) }),
    ],
  ];
  printHeading("/guess, ms", "a tenth, CPU", "wall", "all, CPU", "wall", "ratio, CPU", "wall");
  for (const [name, request] of cases) {
    const tenth = await measure("/guess", [request(0.1)]);
    const all = await measure("/guess", [request(1)]);
    printRow(name, ...milliseconds(tenth), ...milliseconds(all), ...ratios(all, tenth));
  }
}

const BENCHMARKS = {
  batch: batchAgainstSingles,
  graph: queriesOnOneGraph,
  heavy: heavyRequests,
  guess: guesses,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)) {
  await BENCHMARKS[name]();
  console.log();
}
