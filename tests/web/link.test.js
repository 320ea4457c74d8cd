import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { lessons } from "../../src/web/learn/lessons.js";
import { curlCommand } from "../../src/web/lib/curl.js";
import { readLink, writeLink } from "../../src/web/lib/link.js";
import { samples } from "./link-samples.js";

describe("links", () => {
  it("reads every saved link as it was meant", () => {
    for (const { hash, link } of samples) assert.deepEqual(readLink(hash), link);
  });

  it("reads what it writes, after a browser has had it", () => {
    for (const { link } of samples)
      assert.deepEqual(readLink(new URL(writeLink(link), "http://a/").hash), link);
  });

  it("keeps the names of lessons", () => {
    const linked = [
      "positions",
      "nim",
      "staircase",
      "mex",
      "sums",
      "subtraction-split",
      "wythoff",
      "misere",
      "coins",
      "hackenbush",
    ];
    for (const name of linked)
      assert.ok(
        lessons.some((lesson) => lesson.name === name),
        name,
      );
  });

  it("tells a damaged link from a newer one", () => {
    for (const hash of ["#nim", "#v1/play/nim?heaps=[3,6", "#v1/play/nim?heaps=%E7", "#v1/play/nim?heaps"]) {
      assert.throws(() => readLink(hash), { code: "bad_link" }, hash);
    }
    assert.throws(() => readLink("#v2/play/nim"), { code: "newer_link" });
  });
});

describe("curl commands", () => {
  it("reach curl unchanged through a shell", () => {
    const body = { tokens: ["it's", '$HOME `id` \\ "', "甲"] };
    const script = `curl() { printf '%s\\n' "$@"; }; ${curlCommand("http://[::1]:8080/solve", body)}`;
    const [url, flag, sent] = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\n");
    assert.deepEqual([url, flag, JSON.parse(sent)], ["http://[::1]:8080/solve", "-d", body]);
  });
});
