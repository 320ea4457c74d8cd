// grundyd ask: the server's answers, from the command line.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { assertHas, startClient } from "./client.js";
import { environment, program } from "./server.js";
import { ENDLESS, MIB, NIM, paddedNim, until } from "./wire.js";

const { server } = await startClient();
const directory = mkdtempSync(join(tmpdir(), "grundyd-ask-"));
after(() => rmSync(directory, { recursive: true }));

const ask = (words, input = "", env = {}) =>
  spawnSync(program, ["ask", ...words], {
    input,
    env: environment(env),
    encoding: "utf8",
    maxBuffer: 64 * MIB,
  });
const linesOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function problemOf({ status, stdout, stderr }) {
  assert.deepEqual([status, stdout], [1, ""]);
  return JSON.parse(stderr);
}

test("every game's example gets the server's answer, byte for byte", async () => {
  const { text, json } = await server.get("/games");
  assert.equal(ask(["/games"]).stdout, text);
  for (const { route, example } of json.games) {
    const body = JSON.stringify(example);
    assertHas(ask([route, body]), { status: 0, stderr: "", stdout: (await server.post(route, body)).text });
  }
});

test("a body comes from an argument, a file or standard input, in UTF-8 or UTF-16", () => {
  const file = join(directory, "two words.json");
  writeFileSync(file, Buffer.from(`\ufeff${NIM}\r\n`, "utf16le"));
  for (const answer of [
    ask(["nim", NIM]),
    ask(["/nim", `@${file}`]),
    ask(["/nim"], NIM),
    ask(["/nim", "@-"], NIM),
  ])
    assert.equal(JSON.parse(answer.stdout).grundy, 12);
});

test("a problem is the server's, on standard error", async () => {
  for (const body of ['{"heaps":[-1]}', "{", ""])
    assert.deepEqual(problemOf(ask(["/nim"], body)), (await server.post("/nim", body)).json);
  assertHas(problemOf(ask(["/nimm", NIM])), { code: "not_found", suggestion: "/nim" });
  assertHas(problemOf(ask(["/nim"], paddedNim(32 * MIB + 1))), { code: "body_too_large" });
});

test("a bad command line has status 2", () => {
  for (const [words, message] of [
    [[], /needs a route/],
    [["/nim", "{", "}"], /one argument too many/],
    [["/nim", NIM, "--port", "1"], /only for the server/],
    [["/nim", NIM, "--cvs"], /nearest is --csv/],
    [["/table", "--csv", "--lines"], /--csv cannot go with --lines/],
    [["/nim", `@${join(directory, "absent")}`], /cannot read .*absent/],
    [["/nim", `@${directory}`], /cannot read/],
    [["/nim", NIM, "--max-heap", "2^33"], /--max-heap/],
  ])
    assertHas(ask(words), { status: 2, stdout: "", stderr: message });
});

test("--csv gives the server's CSV", async () => {
  const body = '{"game":"octal","code":"kayles","to":9}';
  assert.equal(
    ask(["/table", "--csv", body]).stdout,
    (await server.post("/table", body, { Accept: "text/csv" })).text,
  );
});

test("several requests without --lines are pointed to it", () => {
  assertHas(problemOf(ask(["/nim"], '{"heaps":[1]}\n{"heaps":[2]}\n')), {
    reason: "trailing_text",
    line: 2,
    detail: /add --lines/,
  });
});

test("--lines answers each line that is not empty, and fails if any does", () => {
  const text = `\ufeff${NIM}\r\n\r\n \n{"heaps":\n{"heaps":[1]}`;
  for (const input of [text, Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
    const { status, stdout } = ask(["/nim", "--lines"], input);
    assertHas(linesOf(stdout), [{ grundy: 12 }, { error: { code: "bad_json" } }, { grundy: 1 }]);
    assert.equal(status, 1);
  }
  const { stdout } = ask(["/nim", "--lines"], `${paddedNim(33 * MIB)}\n${NIM}\n`);
  assertHas(linesOf(stdout), [{ error: { code: "body_too_large" } }, { grundy: 12 }]);
  assertHas(ask(["/nim", "--lines"], ""), { status: 0, stdout: "" });
});

test("--lines answers a line before the next is sent", async () => {
  const child = spawn(program, ["ask", "/nim", "--lines"], { env: environment() });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const heap of [4, 5]) {
    child.stdin.write(`{"heaps":[${heap}]}\n`);
    assert.equal(JSON.parse((await lines.next()).value).grundy, heap);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});

test("a time limit advises asking again only where the lines share a cache", () => {
  const [route, body] = ENDLESS;
  assertHas(problemOf(ask([route, body, "--time-limit", "0.5"])), { code: "time_limit", resumable: false });
  assertHas(linesOf(ask([route, "--lines", "--time-limit", "0.5"], body).stdout), [
    { error: { resumable: true } },
  ]);
});

test("--max-heap moves the table limit, in both directions", () => {
  const squares = (heap) => JSON.stringify({ set: "squares", heaps: [heap] });
  assert.equal(ask(["/sg/subtraction", squares(1000), "--max-heap", "1e3"]).status, 0);
  const refusal = problemOf(ask(["/sg/subtraction", squares(1001)], "", { GRUNDYD_MAX_HEAP: "1000" }));
  assertHas(refusal, { code: "too_large", limit: 1000, detail: /--max-heap/ });

  // Below the far member, this is the game of taking 1.
  const body = JSON.stringify({ set: [1, 2 ** 25 + 2], heaps: [2 ** 25 + 1, 2 ** 25 + 2] });
  assertHas(problemOf(ask(["/sg/subtraction", body])), { code: "too_large", limit: 2 ** 25 });
  assertHas(JSON.parse(ask(["/sg/subtraction", body, "--max-heap", "2^26"]).stdout), {
    grundy_values: [1, 2],
  });
});

test("too little memory for a table names the setting, and an amount that is enough", () => {
  const words = ["/sg/subtraction", JSON.stringify({ set: [1, 9_000_000], heaps: [9_000_000] })];
  const { reason, detail } = problemOf(ask([...words, "--memory-mb", "8"]));
  assert.equal(reason, "memory");
  const [, enough] = /--memory-mb (\d+)/.exec(detail);
  assert.equal(JSON.parse(ask([...words, "--memory-mb", enough]).stdout).grundy, 2);
});

test("a terminal sees the progress of long work, and Ctrl-C ends it", async () => {
  const command = `exec '${program}' ask ${ENDLESS[0]} '${ENDLESS[1]}'`;
  const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    env: environment({ SHELL: "/bin/sh" }),
  });
  let screen = "";
  terminal.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  try {
    await until(() => /heap \d+ of 30000000 \(\d+%\), 0:\d\d, \d+ MiB/.test(screen));
  } finally {
    terminal.stdin.write("\x03");
  }
  assert.deepEqual(await once(terminal, "close"), [130, null]);
});

test("the manual has the flags of ask --help", () => {
  const manual = readFileSync(new URL("../../docs/reference/program.md", import.meta.url), "utf8");
  const flags = [...ask(["--help"]).stdout.matchAll(/^ {2}(--[a-z-]+)/gm)].map(([, flag]) => flag);
  assert.ok(flags.includes("--lines"));
  for (const flag of flags) assert.ok(manual.includes(`\`${flag}`), flag);
});
