// What `meson install` puts beside the program: the man page, the completion and the systemd unit.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { program } from "../http/server.js";

const root = mkdtempSync(join(tmpdir(), "grundyd-"));
after(() => rmSync(root, { recursive: true }));
const build = dirname(dirname(program));
const run = (command, flags, options) => execFileSync(command, flags, { encoding: "utf8", ...options });
run("meson", ["install", "-C", build, "--no-rebuild", "--quiet", "--destdir", root]);
const options = JSON.parse(run("meson", ["introspect", "--buildoptions", build]));
const prefix = options.find(({ name }) => name === "prefix").value;
const installed = (path) => join(root, prefix, path);
const flagsIn = (text) => [...new Set([...text.matchAll(/^ +(--[a-z-]+)/gm)].map(([, flag]) => flag))].sort();

test("the man page has every flag, and no fault of its markup", () => {
  const page = spawnSync(
    "groff",
    ["-man", "-ww", "-Tascii", "-P-cbou", installed("share/man/man1/grundyd.1")],
    { encoding: "utf8" },
  );
  assert.equal(page.stderr, "");
  assert.deepEqual(flagsIn(page.stdout), flagsIn(run(program, ["--help"]) + run(program, ["ask", "--help"])));
  assert.match(page.stdout, /--max-heap N\s+largest heap.*\(2\^25\)\s+Environment: GRUNDYD_MAX_HEAP/);
});

function completions(line) {
  const script = `. /usr/share/bash-completion/bash_completion; . "$0"
    COMP_LINE=$1 COMP_POINT=\${#1}; read -ra COMP_WORDS <<<"$1"; [[ $1 != *" " ]] || COMP_WORDS+=("")
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _grundyd "$2"; echo "\${COMPREPLY[*]}"`;
  const file = installed("share/bash-completion/completions/grundyd");
  return run("bash", ["-c", script, file, line, program], { cwd: root }).trim();
}

test("bash completes flags, routes and files", () => {
  writeFileSync(join(root, "request.json"), "");
  for (const [line, expected] of [
    ["grundyd a", "ask"],
    ["grundyd --c", "--cache-mb --cors-origin"],
    ["grundyd --port ", ""],
    ["grundyd --cache-mb 5 ask --c", "--cache-mb --csv"],
    ["grundyd ask --time-limit 5 /sg/su", "/sg/subtraction /sg/sum"],
    ["grundyd ask /nim @req", "@request.json"],
  ])
    assert.equal(completions(line), expected, line);
});

test("systemd accepts the unit, and finds it well confined", () => {
  const unit = join(root, "grundyd.service");
  cpSync(installed("lib/systemd/system/grundyd.service"), unit);
  assert.ok(readFileSync(unit, "utf8").includes(`ExecStart=${prefix}/bin/grundyd\n`));
  writeFileSync(unit, readFileSync(unit, "utf8").replace("ExecStart=", `ExecStart=${root}`));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", "--man=no", unit], { encoding: "utf8" });
  assert.deepEqual([status, stderr], [0, ""]);
  run("systemd-analyze", ["security", "--offline=yes", "--threshold=15", unit]);
});
