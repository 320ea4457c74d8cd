// Makes the games' parts of openapi.yaml from what a running server says of them in /games, which comes from
// the same declarations that read their requests. Run as a program (scripts/openapi), it rewrites the file.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import prettier from "prettier";
import { Document, isCollection, parse, visit } from "yaml";
import { startServer } from "./http/server.js";
import { gameSchemas, mapValues, ref, typeName } from "./openapi-schemas.js";

const FILE = fileURLToPath(new URL("../openapi.yaml", import.meta.url));
const GENERATED = /^( *)(# Generated (\w+):.*\n)[^]*?^(?= *# End of generated)/gm;
const ERRORS = { 400: "Unreadable", 413: "BodyTooLarge", 422: "Refused", 500: "Internal", 503: "Busy" };

const gamePath = ({ name, title, summary, example }, answer) => ({
  post: {
    operationId: `solve${typeName(name)}`,
    tags: ["Games"],
    summary: title,
    description: summary,
    requestBody: {
      required: true,
      content: {
        "application/json": { schema: ref(`${typeName(name)}Request`), example },
      },
    },
    responses: {
      200: {
        description: "The verdict, the Grundy values and a winning move.",
        content: { "application/json": { schema: ref(`${typeName(name)}Answer`), example: answer } },
      },
      ...mapValues(ERRORS, (response) => ({ $ref: `#/components/responses/${response}` })),
    },
  },
});

// Short lists and maps stay on one line.
function asYaml(value, indent) {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, (_, node) => {
    if (isCollection(node)) node.flow = JSON.stringify(node).length < 70;
  });
  return document.toString({ lineWidth: 0 }).replace(/^(?=.)/gm, indent);
}

/** The text of openapi.yaml with its generated parts made afresh. Schemas written by hand take precedence. */
export async function generate(source, server) {
  const { games } = (await server.get("/games")).json;
  const paths = {};
  for (const game of games)
    paths[game.route] = gamePath(game, (await server.post(game.route, game.example)).json);
  const byHand = parse(source.replace(GENERATED, "")).components.schemas;
  const schemas = Object.fromEntries(
    Object.entries(gameSchemas(games)).filter(([name]) => !(name in byHand)),
  );
  const text = source.replace(
    GENERATED,
    (_, indent, heading, part) => indent + heading + asYaml({ paths, schemas }[part], indent),
  );
  return prettier.format(text, { ...(await prettier.resolveConfig(FILE)), filepath: FILE });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = await startServer();
  writeFileSync(FILE, await generate(readFileSync(FILE, "utf8"), server));
  await server.stop();
}
