// The latency of cheap requests while the server is idle, computing, or reading the largest bodies.
// The server has CPU 0, which its event loop shares with its workers; wrk has CPU 1.
import { program } from "../http/server.js";
import { MIB, NIM, connect, rawPost, untilMetric, withServer } from "../http/wire.js";
import { printHeading, printRow, times, untilWarm, wrk } from "./measure.js";

const SECONDS = 5;

// Each load returns a function that ends it.
const LOADS = {
  idle: () => () => {},

  async "every worker busy"(server) {
    const occupy = (code) => connect(server, rawPost("/sg/octal", `{"code":"${code}","heaps":[30000000]}`));
    const clients = await Promise.all(["grundy", "0.007", "0.6"].map(occupy));
    await untilMetric(server, "queue_length", 1);
    return () => clients.forEach(({ socket }) => socket.destroy());
  },

  "32 MiB bodies arriving"(server) {
    const heaps = times(1000000, (i) => `1${`${i}`.padStart(29, "0")}`);
    const body = Buffer.from(`{"heaps":[${heaps}]}`.padEnd(32 * MIB));
    let running = true;
    const uploads = (async () => {
      while (running) {
        const client = await connect(server, `POST /nim HTTP/1.0\r\nContent-Length: ${body.length}\r\n\r\n`);
        client.socket.removeAllListeners("data").write(body); // parsing the answer would disturb wrk
        await client.closed;
      }
    })();
    return () => {
      running = false;
      return uploads;
    };
  },
};

async function measure(server, name) {
  await untilWarm(server);
  const endLoad = await LOADS[name](server);
  for (const connections of [1, 64]) {
    const { rate, p50, p99 } = await wrk(`${server.url}/nim`, NIM, {
      connections,
      seconds: SECONDS,
      cpu: "1",
    });
    printRow(name, connections, rate.toFixed(0), p50.toFixed(2), p99.toFixed(2));
  }
  await endLoad();
}

printHeading("load", "connections", "requests/s", "p50 ms", "p99 ms");
for (const name of Object.keys(LOADS))
  await withServer(["--time-limit", "60"], (server) => measure(server, name), {
    command: ["taskset", "-c", "0", program],
  });
