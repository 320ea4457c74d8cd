// The command line and the environment.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { environment, program, startServer } from "./server.js";
import { MIB, metrics, withServer } from "./wire.js";

const run = (flags, env) =>
  spawnSync(program, flags, { env: environment(env), encoding: "utf8", timeout: 30000 });

function assertOneLineError({ status, stdout, stderr }, expectedStatus, pattern) {
  assert.deepEqual([status, stdout], [expectedStatus, ""], stderr);
  assert.match(stderr, /^grundyd: [^\n]+\n$/);
  assert.match(stderr, pattern);
}

it("shows its version", () => {
  assert.match(run(["--version"]).stdout, /^grundyd \d+\.\d+\.\d+\n$/);
});

it("has the same flags in --help and in the manual", () => {
  const flags = (text, pattern) => [...text.matchAll(pattern)].map(([, flag]) => flag).sort();
  const manual = readFileSync(new URL("../../docs/reference/program.md", import.meta.url), "utf8").split(
    "## grundyd ask",
  )[0];
  const listed = flags(run(["--help"], { GRUNDYD_PORT: "bad" }).stdout, /^ {2}(--[a-z-]+)/gm);
  assert.ok(listed.includes("--cache-mb"));
  assert.deepEqual(flags(manual, /^\| `(--[a-z-]+)/gm), listed);
});

it("says in one line what is wrong with a setting", () => {
  const cases = [
    [["--prot", "1"], /unknown option '--prot'.*--port/],
    [["--m", "3"], /'--m' is ambiguous.*--max-connections, --memory-mb, --max-heap$/m],
    [["--c=3"], /'--c' is ambiguous/],
    [["--port"], /--port needs a value/],
    [["--port", "65536"], /--port .* 0 to 65535, not '65536'/],
    [["--port", "80\n80"], /--port/],
    [["--threads=0"], /--threads/],
    [["--workers", "1.5"], /--workers must be a whole number/],
    [["--cache-mb", "-1"], /--cache-mb/],
    [["--memory-mb", "1G"], /--memory-mb/],
    [["--time-limit", "nan"], /--time-limit/],
    [["--time-limit", "0"], /--time-limit/],
    [["--host", ""], /--host/],
    [["--cors-origin", "https://example.org/"], /--cors-origin/],
    [["--cors-origin", "https://a\r\nX: y"], /--cors-origin/],
    [[], /GRUNDYD_CACHE_MB .*'lots'/, { GRUNDYD_CACHE_MB: "lots" }],
    [[], /GRUNDYD_ACCESS_LOG/, { GRUNDYD_ACCESS_LOG: "maybe" }],
    [[], / PORT /, { PORT: "http" }],
  ];
  for (const [flags, pattern, env] of cases) assertOneLineError(run(flags, env), 2, pattern);
});

it("prefers a flag to the environment, and GRUNDYD_PORT to PORT", async () => {
  const env = { GRUNDYD_CACHE_MB: "7", GRUNDYD_MEMORY_MB: "bad", GRUNDYD_PORT: "0", PORT: "bad" };
  const check = async (server) => {
    const figures = await metrics(server);
    assert.deepEqual([figures.cache_limit_bytes, figures.memory_limit_bytes], [7 * MIB, 99 * MIB]);
  };
  await withServer(["--memory-mb=99"], check, { env });
});

it("takes PORT, past the GRUNDYD_PORT that Kubernetes makes up", async () => {
  const env = { GRUNDYD_PORT: "tcp://127.0.0.1:8080", PORT: "0" };
  await withServer([], (server) => assert.notEqual(server.port, 8080), { env });
});

it("follows the CPUs that it may use", async () => {
  const cpu = /^Cpus_allowed_list:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))[1];
  const check = async (server) => {
    const { threads, workers } = await metrics(server);
    assert.deepEqual([threads, workers], [1, 2]);
  };
  await withServer([], check, { command: ["taskset", "-c", cpu, program] });
});

it("fits its connections to the limit on open files", async () => {
  const check = async (server) => assert.ok((await metrics(server)).connections_limit < 1000);
  await withServer(["--threads", "2"], check, { command: ["prlimit", "--nofile=100:1000", program] });
});

it("refuses a port that is in use", () =>
  withServer([], (server) => assertOneLineError(run(["--port", `${server.port}`]), 1, /already in use/)));

it("checks a server's health", async () => {
  const server = await startServer();
  const check = () => run(["--healthcheck"], { PORT: `${server.port}` });
  const whileUp = check();
  await server.stop();
  assert.equal(whileUp.status, 0);
  assertOneLineError(check(), 1, /refused/);
});
