// Makes the games' and operations' parts of openapi.yaml from what a running server says of them in /games,
// which comes from the same declarations that read their requests.
// Run as a program (scripts/openapi), it rewrites the file.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import prettier from "prettier";
import { Document, isCollection, parse, visit } from "yaml";
import { startServer } from "./http/server.js";
import { answerName, generatedSchemas, mapValues, ref, typeName } from "./openapi-schemas.js";

const FILE = fileURLToPath(new URL("../openapi.yaml", import.meta.url));
const GENERATED = /^( *)(# Generated (\w+):.*\n)[^]*?^(?= *# End of generated)/gm;
const ERRORS = { 400: "Unreadable", 413: "BodyTooLarge", 422: "Refused", 500: "Internal", 503: "Busy" };

// The example of an answer is what the server gives for that of the request.
async function exampleOf({ route, example }, server, headers) {
  const response = await server.request("POST", route, { body: example, headers });
  assert.equal(response.status, 200, `The example of ${route} is refused: ${response.text}`);
  return response.json ?? response.text;
}

const json = (schema, example) => ({ "application/json": { schema: ref(schema), example } });

const post = ({ name, example }, heading, description, content) => ({
  post: {
    ...heading,
    requestBody: { required: true, content: json(`${typeName(name)}Request`, example) },
    responses: {
      200: { description, content },
      ...mapValues(ERRORS, (response) => ({ $ref: `#/components/responses/${response}` })),
    },
  },
});

async function gamePath(game, server) {
  const type = typeName(game.name);
  return post(
    game,
    { operationId: `solve${type}`, tags: ["Games"], summary: game.title, description: game.summary },
    "The verdict, the Grundy values and a winning move.",
    json(`${type}Answer`, await exampleOf(game, server)),
  );
}

async function operationPath(operation, server) {
  const { name, id, title, summary, takes, misere, csv } = operation;
  const scope = `For the games that list \`${name}\` in \`GET /games\`${misere ? "" : ", under normal play"}.`;
  const sentences = [takes === "rules" && scope, summary, csv && "Send `Accept: text/csv` for CSV."];
  const content = json(answerName(name), await exampleOf(operation, server));
  if (csv)
    content["text/csv"] = {
      schema: { type: "string", description: csv },
      example: await exampleOf(operation, server, { accept: "text/csv" }),
    };
  const description = sentences.filter(Boolean).join(" ");
  return post(
    operation,
    { operationId: id, tags: ["Operations"], summary: title, description },
    "The answer.",
    content,
  );
}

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
  const { games, operations } = (await server.get("/games")).json;
  const paths = {};
  for (const game of games) paths[game.route] = await gamePath(game, server);
  for (const operation of operations) paths[operation.route] = await operationPath(operation, server);
  const byHand = parse(source.replace(GENERATED, "")).components.schemas;
  const schemas = Object.fromEntries(
    Object.entries(generatedSchemas(games, operations)).filter(([name]) => !(name in byHand)),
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
