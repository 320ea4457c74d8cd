// Peak resident memory under requests chosen to use as much as they can, and the time to refuse others.
import { setTimeout as sleep } from "node:timers/promises";
import { MIB, connect, head, metrics, paddedNim, rawPost, until, withServer } from "../http/wire.js";
import { LARGE_REQUESTS } from "./large_requests.js";
import { peakMiB, printHeading, printRow, residentMiB, seededRandom, times, untilWarm } from "./measure.js";

const MIX_SECONDS = 20;
const random = seededRandom(2);
const repeated = (count, text) => `[${Array(count).fill(text)}]`;
const encode = ([path, body]) => [path, Buffer.from(typeof body === "string" ? body : JSON.stringify(body))];
const bigTable = '{"game":"nim","to":4194303}';

/** Short requests that ask for much. */
const EXPANDING = {
  exponents: ["/nim", `{"heaps":${repeated(100000, "1e9999")}}`],
  "batch over a shared position": [
    "/batch",
    `{"game":"nim","heaps":${repeated(100000, 7)},"positions":${repeated(200000, "{}")}}`,
  ],
  "moves of huge heaps": ["/moves", '{"game":"split","heaps":[1e9999],"limit":10000}'],
  "too many values": ["/nim", `{"heaps":${repeated(9000000, 0)}}`],
  "table past the limit": ["/table", '{"game":"nim","to":1e12}'],
  "heap past the limit": ["/sg/octal", '{"code":"grundy","heaps":[1e12]}'],
};

const GREEDY = [
  ...Object.values(LARGE_REQUESTS).map((make, i, all) => make(i === all.length - 1 ? 200000 : 1000000)),
  ...Object.values(EXPANDING),
  ["/nim", `{"heaps":${repeated(3000, "1e9999")}}`],
  ["/nim", `{"heaps":${repeated(3900000, "{}")}}`],
  ["/sg/sum", `{"parts":${repeated(500000, '{"game":"nim","heaps":[1]}')}}`],
  ["/sg/octal", { code: "kayles", heaps: times(40, (i) => 100 + i), misere: true }],
  ["/sg/custom", { rules: ["(a,b) -> (a-1,b)", "(a,b) -> (a,b-1)"], pieces: [[30000, 30000]] }],
  ["/table", bigTable],
].map(encode);

/** Sends a request and reads only its status. */
async function ask(server, [path, body]) {
  const { socket, closed } = await connect(
    server,
    `POST ${path} HTTP/1.0\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  let status = "lost";
  socket.removeAllListeners("data").once("data", (text) => (status = text.split(" ")[1]));
  socket.write(body);
  await closed;
  return status;
}

async function askInParallel(server, clients, isOver, next) {
  const statuses = {};
  const client = async () => {
    while (!isOver()) {
      const status = await ask(server, next());
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (status === "503") await sleep(200);
    }
  };
  await Promise.all(times(clients, client));
  return statuses;
}

// Sets with a member this large have long tables, and seldom a period within them.
function askForRuleSets(server, count, largestHeap) {
  const set = () => [1 + random(50), 50 + random(500), 500 + random(5000), 5000 + random(20000)];
  const next = () => (count--, encode(["/sg/subtraction", { set: set(), heaps: [random(largestHeap)] }]));
  return askInParallel(server, 4, () => count <= 0, next);
}

function askGreedily(server) {
  const end = Date.now() + MIX_SECONDS * 1000;
  return askInParallel(
    server,
    12,
    () => Date.now() > end,
    () => GREEDY[random(GREEDY.length)],
  );
}

async function everythingAtOnce(server) {
  await askForRuleSets(server, 3000, 500000);
  const clients = [];
  const halfHeaders = `POST /nim HTTP/1.1\r\nX-Padding: ${"x".repeat(15000)}`;
  while (clients.length < 8000) clients.push(await connect(server, halfHeaders));
  for (let i = 0; i < 4; i++) {
    const [upload, reader] = [await connect(server), await connect(server, rawPost("/table", bigTable))];
    upload.socket.write(head("POST /nim", `Content-Length: ${32 * MIB}`));
    upload.socket.write(paddedNim(20 * MIB));
    reader.socket.pause();
    clients.push(upload, reader);
  }
  const statuses = await askGreedily(server);
  clients.forEach(({ socket }) => socket.destroy());
  return statuses;
}

const SCENARIOS = [
  ["5,000 rule sets", ["--cache-mb", "64"], (server) => askForRuleSets(server, 5000, 300000)],
  ["20,000 small rule sets", ["--cache-mb", "16"], (server) => askForRuleSets(server, 20000, 5000)],
  ["largest requests", [], askGreedily],
  ["largest requests", ["--workers", "16"], askGreedily],
  [
    "those, a full cache, 8,000 stalled clients",
    ["--workers", "16", "--idle-timeout", "600"],
    everythingAtOnce,
  ],
];

printHeading("load", "flags", "idle MiB", "peak", "afterwards", "of which cache", "statuses");
for (const [name, flags, load] of SCENARIOS)
  await withServer(flags, async (server) => {
    await untilWarm(server);
    const idle = residentMiB(server);
    const statuses = Object.entries(await load(server)).map(([status, count]) => `${count} × ${status}`);
    await until(async () => (await metrics(server)).memory_bytes === 0);
    await sleep(1500); // free pages go back to the system once a second
    const figures = [idle, peakMiB(server), residentMiB(server), (await metrics(server)).cache_bytes / MIB];
    printRow(name, flags.join(" "), ...figures.map(Math.round), statuses.join(", "));
  });

console.log();
printHeading("request that expands", "status", "ms");
await withServer([], async (server) => {
  for (const [name, request] of Object.entries(EXPANDING)) {
    const [encoded, start] = [encode(request), performance.now()];
    printRow(name, await ask(server, encoded), Math.round(performance.now() - start));
  }
});
