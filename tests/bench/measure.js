// What the server's benchmarks share. They read Linux's /proc.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeading(...cells) {
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

/** A seeded source of integers below a bound. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const readProc = (server, file) => readFileSync(`/proc/${server.child.pid}/${file}`, "utf8");
const statusMiB = (server, key) => new RegExp(`${key}:\\s*(\\d+)`).exec(readProc(server, "status"))[1] / 1024;
export const residentMiB = (server) => statusMiB(server, "VmRSS");
export const peakMiB = (server) => statusMiB(server, "VmHWM");
export const resetPeak = (server) => writeFileSync(`/proc/${server.child.pid}/clear_refs`, "5");

const threads = (server) => readdirSync(`/proc/${server.child.pid}/task`);

/** The CPU time of the server's living threads. */
export const cpuSeconds = (server) =>
  threads(server).reduce((sum, id) => sum + parseInt(readProc(server, `task/${id}/schedstat`)) / 1e9, 0);

/** Waits until the usual tables have been computed. */
export async function untilWarm(server) {
  const isWarmer = (id) => {
    try {
      return readProc(server, `task/${id}/comm`) === "warmer\n";
    } catch {
      return false; // it has just ended
    }
  };
  while (threads(server).some(isWarmer)) await sleep(10);
}

/** Posts `body` with wrk, which runs on `cpu` if one is given. Rejects if any request failed. */
export async function wrk(url, body, { connections, seconds, cpu }) {
  const directory = mkdtempSync(join(tmpdir(), "grundyd-wrk-"));
  const script = join(directory, "post.lua");
  writeFileSync(
    script,
    `wrk.method = "POST"
     wrk.body = [==[${body}]==]
     function done(summary, latency)
       local e = summary.errors
       print(summary.requests, summary.duration, latency:percentile(50), latency:percentile(99),
             e.connect + e.read + e.write + e.status + e.timeout)
     end`,
  );
  const command = ["wrk", "-t1", `-c${connections}`, `-d${seconds}`, "--timeout", "10", "-s", script, url];
  const [name, ...flags] = cpu === undefined ? command : ["taskset", "-c", cpu, ...command];
  const { stdout } = await promisify(execFile)(name, flags).finally(() =>
    rmSync(directory, { recursive: true }),
  );
  const [requests, microseconds, p50, p99, errors] = stdout.trim().split("\n").at(-1).split("\t").map(Number);
  if (errors > 0) throw new Error(`wrk saw failures:\n${stdout}`);
  return { requests, rate: (requests / microseconds) * 1e6, p50: p50 / 1000, p99: p99 / 1000 };
}
