// Runs the docs' examples as written, but for the server's address. An example is a block of code with its
// output in the next block: a curl or `grundyd ask` command, or a JavaScript or Python program. Output that
// is shown as JSON may leave fields out.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertHas, startClient } from "../http/client.js";
import { program } from "../http/server.js";
import { pages } from "./pages.js";

const { server } = await startClient();
const ADDRESS = /(localhost|127\.0\.0\.1):8080/g;
const COMMAND = /curl .*localhost:8080|grundyd ask /;
// The system's Python is the one that has its networkx.
const INTERPRETERS = {
  js: [process.execPath, "--input-type=module", "-e"],
  python: ["/usr/bin/python3", "-c"],
  sh: ["sh", "-c"],
};

async function outputOf({ language, code }) {
  const [interpreter, ...flags] = INTERPRETERS[language];
  const script = code.replace(ADDRESS, new URL(server.url).host);
  const env = { ...process.env, no_proxy: "*", PATH: dirname(program) + delimiter + process.env.PATH };
  return (await promisify(execFile)(interpreter, [...flags, script], { env })).stdout;
}

async function check(block, shown) {
  assert.ok(block.isFollowed, "the example's output must be in the next block");
  const output = await outputOf(block);
  if (shown.language === "json") assertHas(JSON.parse(output), JSON.parse(shown.code));
  else assert.equal(output, shown.code);
}

const isExample = ({ language, code, isFollowed }) =>
  language === "sh"
    ? COMMAND.test(code) && (isFollowed || code.startsWith("curl"))
    : Object.hasOwn(INTERPRETERS, language);

test("the guide, the games and the recipes have examples", () => {
  for (const name of [
    "docs/tour.md",
    "docs/reference/api.md",
    "docs/reference/games.md",
    "docs/guides/recipes.md",
  ])
    assert.ok(pages.find((page) => page.name === name).blocks.some(isExample), name);
});

for (const { name, blocks } of pages)
  for (const [i, block] of blocks.entries())
    if (isExample(block))
      test(`the example at ${name}:${block.line} is true`, () => check(block, blocks[i + 1]));

test("the requests in the README's table are answered", async () => {
  const rows = [
    ...pages.find((page) => page.name === "README.md").prose.matchAll(/\| `(\/\S+)` \| `(.+)` \|/g),
  ];
  assert.ok(rows.length > 0);
  for (const [, path, body] of rows) assert.equal((await server.post(path, body)).status, 200, body);
});

test("the worked example of a game is the one that the unit tests solve", () => {
  const { blocks } = pages.find((page) => page.name === "docs/internals/architecture.md");
  const tested = readFileSync(new URL("../unit/example_game.c", import.meta.url), "utf8");
  assert.equal(blocks.find((block) => block.language === "c").code, tested);
});

test("the rules in the guide's table are accepted", async () => {
  const rows = [
    ...pages
      .find((page) => page.name === "docs/guides/custom-rules.md")
      .prose.matchAll(/\| `(\(.+ -> .+)` \|/g),
  ];
  assert.ok(rows.length > 0);
  for (const [, rule] of rows) {
    const pieces = [/^\(\w\)/.test(rule) ? [7] : [7, 3]];
    assert.equal((await server.post("/sg/custom", { rules: [rule], pieces })).json.game_over, false, rule);
  }
});
