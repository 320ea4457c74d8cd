import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { NIM, withServer } from "../http/wire.js";

it("has metrics that promtool accepts", () =>
  withServer([], async (server) => {
    await Promise.all([server.post("/nim", NIM), server.post("/nim", "{"), server.get('/"')]);
    const input = (await server.get("/metrics")).text;
    assert.match(input, /_bucket\{/);
    const { status, stderr } = spawnSync("promtool", ["check", "metrics"], { input, encoding: "utf8" });
    assert.deepEqual([status, stderr], [0, ""]);
  }));
