// openapi.yaml, and checks of values against its schemas.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";
import { mapValues } from "../openapi-schemas.js";

export const source = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8");
export const document = parse(source);

/** What a $ref points to; anything else as it is. */
export const resolved = (node) =>
  node?.$ref?.split("/").reduce((parent, name) => (name === "#" ? document : parent[name]), null) ?? node;

// The published schemas leave room for later releases. Without that room they describe today's server exactly.
function tightened(schema) {
  const { unevaluatedProperties, ...result } = schema;
  if (schema["x-extensible-enum"]) result.enum = schema["x-extensible-enum"];
  if (schema.properties) result.properties = mapValues(schema.properties, closed);
  if (schema.items) result.items = closed(schema.items);
  for (const keyword of ["allOf", "anyOf", "oneOf"])
    if (schema[keyword]) result[keyword] = schema[keyword].map(tightened);
  return result;
}

// A base schema may only describe a field, and leave its type to the schemas that extend it.
const isOnlyWords = (schema) => Object.keys(schema).join() === "description";
const closed = (schema) =>
  isOnlyWords(schema) ? schema : { ...tightened(schema), unevaluatedProperties: false };

// A function from a schema and a value to the value's faults, as text; "" if it has none.
function checker(adaptComponent, adaptRoot) {
  const ajv = new Ajv({ strictTypes: false, strictTuples: false, inlineRefs: false });
  ajv.addVocabulary(["components", "discriminator", "x-extensible-enum"]);
  ajv.addSchema({ components: { schemas: mapValues(document.components.schemas, adaptComponent) } }, "api");
  const compiled = new Map();
  return (schema, value) => {
    const text = JSON.stringify(adaptRoot(schema)).replaceAll('"#/', '"api#/');
    if (!compiled.has(text)) compiled.set(text, ajv.compile(JSON.parse(text)));
    const validate = compiled.get(text);
    return validate(value) ? "" : JSON.stringify(validate.errors);
  };
}

const unchanged = (schema) => schema;
export const faultsAsPublished = checker(unchanged, unchanged);
export const faultsWhenClosed = checker(tightened, closed);

export function assertFits(schema, value) {
  const faults = faultsAsPublished(schema, value) || faultsWhenClosed(schema, value);
  assert.ok(faults === "", `${JSON.stringify(value)} does not fit ${JSON.stringify(schema)}: ${faults}`);
}
