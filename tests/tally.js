// Prints "N passed, N failed" for the meson test logs named as arguments, counting single test cases.
// A skip counts as a failure, and so does a missing log.
import { existsSync, readFileSync } from "node:fs";

const count = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

let [passed, failed] = [0, 0];
for (const log of process.argv.slice(2)) {
  const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
  if (lines.length === 0) {
    console.log(`No tests ran for ${log}`);
    failed++;
  }
  for (const { name, result, stdout = "" } of lines.map((line) => JSON.parse(line))) {
    const cmockaPasses = stdout.match(/^\[ +OK \]/gm)?.length ?? 0;
    const cases = cmockaPasses + count(stdout, /^# pass (\d+)/m);
    const misses = count(stdout, /^# fail (\d+)/m) + count(stdout, /^# skipped (\d+)/m);
    const isGood = result === "OK" && misses === 0;
    if (!isGood) console.log(`${result === "OK" ? "SKIP" : result} ${name} (${log})`);
    passed += isGood ? Math.max(cases, 1) : cases;
    failed += isGood ? 0 : Math.max(misses, 1);
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
