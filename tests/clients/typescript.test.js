// Generates TypeScript clients from the served openapi.yaml, compiles programs with them strictly, and runs those.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { parse } from "yaml";
import { pages } from "../docs/pages.js";
import { startClient } from "../http/client.js";
import { typeName } from "../openapi-schemas.js";

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: "ES2022",
    module: "NodeNext",
    types: [],
    skipDefaultLibCheck: true,
  },
};

const { server } = await startClient();
const contract = (await server.get("/openapi.yaml")).text;
const sourceOf = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

// A TypeScript block in the docs uses openapi-typescript, and has its output in the next block.
const recipes = pages.flatMap(({ name, blocks }) =>
  blocks.flatMap((block, i) =>
    block.language === "ts" ? { name, ...block, output: blocks[i + 1].code } : [],
  ),
);

const GENERATORS = {
  "openapi-typescript": {
    command: ["openapi-typescript", "openapi.yaml", "-o", "grundyd.d.ts"],
    typesFile: "./client.js",
    typesOf: (path) => [`BodyOf<"${path}">`, `AnswerOf<"${path}">`],
    recipes,
  },
  "hey-api": {
    command: ["openapi-ts", "-i", "./openapi.yaml", "-o", "generated"],
    typesFile: "./generated/types.gen.js",
    typesOf: (_, name) => [`${name}Data["body"]`, `${name}Response`],
    recipes: [],
  },
};

const RESULTS = {
  readme: { take: 4, from: 9, after: [3, 6, 5] },
  gameNarrows: [
    [
      [0, 0],
      [0, 1],
    ],
    "##",
  ],
  kindNarrows: ["nim", 3, [0], 11, true, "nonzero"],
  partsNarrow: [
    [1, 1],
    [null, "squares"],
  ],
  afterIsARequest: [
    [[1], "win"],
    [[2], "win"],
  ],
  errorsAreTyped: [["win", "negative"], "bad_rule", 4],
  proofsAreTyped: ["n % 3 == 0", 2, 3, 18, 3],
};

// Compiles only if every route's example request, and its answer, have that route's types.
function examplesProgram({ typesFile, typesOf }) {
  const exampleOf = ({ content }) => JSON.stringify(content["application/json"].example);
  const checks = Object.entries(parse(contract).paths).flatMap(([path, { post }]) => {
    if (!post) return [];
    const [body, answer] = typesOf(path, typeName(post.operationId));
    return [
      `(${exampleOf(post.requestBody)}) satisfies types.${body};`,
      `(${exampleOf(post.responses[200])}) satisfies types.${answer};`,
    ];
  });
  return [`import type * as types from "${typesFile}";`, ...checks].join("\n");
}

function createProject(files) {
  const directory = mkdtempSync(join(tmpdir(), "grundyd-client-"));
  after(() => rmSync(directory, { recursive: true }));
  symlinkSync(MODULES, join(directory, "node_modules"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  const run = (script, ...words) =>
    promisify(execFile)(process.execPath, [script, ...words], { cwd: directory }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => assert.fail(`${script} failed:\n${stdout}${stderr}`),
    );
  return {
    run,
    runTool: (name, ...words) => run(join(MODULES, ".bin", name), ...words),
    load: (name) => createRequire(import.meta.url)(join(directory, name)),
  };
}

for (const [name, generator] of Object.entries(GENERATORS)) {
  const project = createProject({
    "tsconfig.json": JSON.stringify(TSCONFIG),
    "openapi.yaml": contract,
    "client.ts": sourceOf(`${name}.ts`),
    "program.ts": sourceOf("program.ts"),
    "examples.ts": examplesProgram(generator),
    ...Object.fromEntries(
      generator.recipes.map(({ code }, i) => [
        `recipe${i}.mts`,
        code.replaceAll("http://127.0.0.1:8080", server.url),
      ]),
    ),
  });

  test(`a client from ${name} compiles strictly`, async (context) => {
    await project.runTool(...generator.command);
    await project.runTool("tsc");
    const api = project.load("client.js").connect(server.url);
    const { mistakes, ...parts } = project.load("program.js");

    for (const [part, run] of Object.entries(parts))
      await context.test(`${name}: ${part}`, async () => assert.deepEqual(await run(api), RESULTS[part]));
    await context.test(`${name}: the server refuses what the types do`, async () => {
      for (const { error } of await Promise.all(mistakes(api))) assert.equal(error?.code, "bad_field");
    });
    for (const [i, recipe] of generator.recipes.entries())
      await context.test(`the example at ${recipe.name}:${recipe.line} is true`, async () =>
        assert.equal(await project.run(`recipe${i}.mjs`), recipe.output),
      );
  });
}
