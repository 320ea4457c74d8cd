// Makes the games' parts of openapi.yaml from what a running server says of them in /games, which comes from
// the same declarations that read their requests. Run as a program (scripts/openapi), it rewrites the file.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import prettier from "prettier";
import { Document, isCollection, parse, visit } from "yaml";
import { startServer } from "./http/server.js";

const FILE = fileURLToPath(new URL("../openapi.yaml", import.meta.url));
const GENERATED = /^( *)(# Generated (\w+):.*\n)[^]*?^(?= *# End of generated)/gm;
const ERRORS = { 400: "Unreadable", 413: "BodyTooLarge", 422: "Refused", 500: "Internal", 503: "Busy" };
// The move of a sum holds another game's, which no declaration describes.
const UNDECLARED = { game: "GameName", move: "PartialMove" };

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const typeName = (name) => name.replace(/(?:^|[-_])(\w)/g, (_, letter) => letter.toUpperCase());
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
const distinct = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
const oneOfThese = (schemas) => (schemas.length === 1 ? schemas[0] : { anyOf: schemas });
const future = (field, names) => ({
  title: "Future",
  "x-future": true,
  properties: { [field]: { not: { enum: names } } },
});

// A schema with a title becomes a reference, and is added to `named`.
function published({ title, ...schema }, named) {
  const { description, ...result } = schema;
  if (schema.anyOf) result.anyOf = schema.anyOf.map((one) => published(one, named));
  if (schema.properties) result.properties = mapValues(schema.properties, (one) => published(one, named));
  for (const keyword of ["items", "additionalProperties"])
    if (schema[keyword]) result[keyword] = published(schema[keyword], named);
  if (title) named[title] = result;
  const isInteger = schema.type?.includes("integer");
  const plain = title
    ? ref(title)
    : isInteger
      ? ref(schema.minimum === undefined ? "Integer" : "Natural")
      : result;
  return description ? { description, ...plain } : plain;
}

function gameSchemas(games) {
  const named = {};
  const schemaOf = (field) => (field.schema ? published(field.schema, named) : ref(UNDECLARED[field.name]));
  const object = (fields, isRequired, first = {}) => ({
    type: "object",
    ...(fields.some(isRequired) && { required: fields.filter(isRequired).map((field) => field.name) }),
    properties: {
      ...first,
      ...Object.fromEntries(
        fields.map((field) => [field.name, { description: field.summary, ...schemaOf(field) }]),
      ),
    },
  });
  const whole = (fields, first) => object(fields, () => true, first);
  const pooled = (description, fields, first = {}) => {
    const withName = (name) => distinct(fields.filter((field) => field.name === name).map(schemaOf));
    const properties = Object.fromEntries(fields.map(({ name }) => [name, oneOfThese(withName(name))]));
    return { description, type: "object", properties: { ...first, ...properties } };
  };
  const each = (suffix, make) =>
    Object.fromEntries(games.map((game) => [typeName(game.name) + suffix, make(game)]));
  const refs = (suffix) => games.map((game) => ref(typeName(game.name) + suffix));
  const inRole = (role) => games.flatMap((game) => game.fields.filter((field) => field.role === role));
  const names = games.map((game) => game.name);
  const formulas = games.flatMap((game) => game.formulas);
  const formulaNames = formulas.map((formula) => formula.name);

  const schemas = {
    GameName: { type: "string", "x-extensible-enum": names },
    ...each("Request", (game) =>
      object(game.fields, (field) => field.required, { game: { const: game.name } }),
    ),
    GameRequest: {
      description: "A game's name with its rule fields and position fields.",
      type: "object",
      required: ["game"],
      properties: { game: ref("GameName") },
      anyOf: [...refs("Request"), future("game", names)],
    },
    RuleFields: pooled(
      "The fields that stay the same throughout a game. Each game takes only its own.",
      inRole("rule"),
      { game: ref("GameName") },
    ),
    PositionFields: pooled("The fields that moves change. Each game has only its own.", inRole("position")),
    ...each("Move", (game) => whole(game.move_fields)),
    Move: { anyOf: [...refs("Move"), { title: "Future", "x-future": true, type: "object" }] },
    PartialMove: pooled(
      "Enough of the fields of the game's `Move` to fit one legal move and no other.",
      games.flatMap((game) => game.move_fields),
    ),
    FormulaStep: {
      description: "A piece's value or outcome follows from its game's own theory.",
      allOf: [ref("ValuedPiece")],
      type: "object",
      required: ["formula"],
      properties: {
        kind: { const: "formula" },
        formula: { type: "string", "x-extensible-enum": formulaNames },
      },
      anyOf: [
        ...formulas.map(({ name, summary, fields }) => ({
          title: typeName(name),
          description: summary,
          ...whole(fields, { formula: { const: name } }),
        })),
        future("formula", formulaNames),
      ],
    },
    Region: {
      anyOf: [
        ...games
          .filter((game) => game.region_fields.length > 0)
          .map((game) => ({ title: typeName(game.name), ...whole(game.region_fields) })),
        { title: "Future", "x-future": true, type: "object" },
      ],
    },
  };
  return { ...named, ...schemas };
}

const gamePath = ({ name, title, summary, limits, example }, answer) => ({
  post: {
    operationId: `solve${typeName(name)}`,
    tags: ["Games"],
    summary: title,
    description: `${summary} Limits: ${limits}`,
    requestBody: {
      required: true,
      content: {
        "application/json": { schema: { allOf: [ref(`${typeName(name)}Request`), ref("Options")] }, example },
      },
    },
    responses: {
      200: {
        description: "The verdict, the Grundy values and a winning move.",
        content: { "application/json": { schema: ref("Answer"), example: answer } },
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
