// The schemas of openapi.yaml that belong to games and operations, made from the entries of /games.
//
// Two rules keep them fit for generators of clients. No field has a `default`, which openapi-typescript takes to
// mean that it is always there. And no `allOf` names a union with a `discriminator`, which would be read as
// inheritance; so the unions that requests are built from tell their members apart by a `const` alone.

// In an answer these fields of a move index a list, so they are always JSON numbers.
const INDEXES = ["heap", "token", "step", "edge", "falls", "coin", "cells", "row"];
// The requests that hold more than one game's rules or position: what they extend, and the types of the fields
// that they read for themselves. A field without a type here has one in a base.
const SPECIAL_REQUESTS = {
  batch: {
    bases: ["BatchEntry"],
    positions: { type: "array", items: { $ref: "#/components/schemas/BatchEntry" } },
  },
  play: { bases: ["GameWithMove", "AnswerOptions"] },
  solve: { bases: ["GameRequest", "AnswerOptions"] },
};
// The fields of answers that `answerSchemas` gives a type for each game.
const TYPED_BY_GAME = {
  solve: ["winning_move", "after"],
  moves: ["moves"],
  play: ["move", "after", "answer"],
};
// The formulas that are the solver's and no game's.
const OTHER_FORMULAS = { misere_nim: "MisereNimFormula", ferguson: "MisereNimFormula" };
// An operation's own fields stand beside a game's. JSON Schema allows that anyway, but Redocly must be told.
const OPEN = { unevaluatedProperties: true };

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const typeName = (name) => name.replace(/(?:^|[-_])(\w)/g, (_, letter) => letter.toUpperCase());
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

export const answerName = (operation) => (operation === "solve" ? "Answer" : `${typeName(operation)}Answer`);

const distinct = (items) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
const anyOf = (schemas) => (schemas.length === 1 ? schemas[0] : { anyOf: schemas });
const orNull = (schema) => anyOf([schema, { type: "null" }]);
const word = (value) => ({ type: "string", const: value });
const isSum = (game) => game.name === "sum";
const nameOf = (game, suffix) => typeName(game.name) + suffix;
const refTo = (game, suffix) => ref(nameOf(game, suffix));
const inRole = (game, role) => game.fields.filter((field) => field.role === role);

const object = (properties, required = Object.keys(properties)) => ({
  type: "object",
  ...(required.length > 0 && { required }),
  properties,
});
const extending = (bases, ...own) => ({ allOf: bases.map(ref), ...object(...own) });

/** `members` maps each value of the property to the name of a schema. */
function discriminated(propertyName, members) {
  const mapping = mapValues(members, (name) => ref(name).$ref);
  return { oneOf: distinct(Object.values(members)).map(ref), discriminator: { propertyName, mapping } };
}

// A schema with a title becomes a reference, and is added to `named`. A list keeps its `maxItems` only if that is
// part of its form, as in a pair: the limits on size do not bind answers.
function published({ title, description, ...schema }, named) {
  const result = { ...schema };
  if (!schema.minItems) delete result.maxItems;
  if (schema.anyOf) result.anyOf = schema.anyOf.map((one) => published(one, named));
  if (schema.properties) result.properties = mapValues(schema.properties, (one) => published(one, named));
  for (const keyword of ["items", "additionalProperties"])
    if (schema[keyword]) result[keyword] = published(schema[keyword], named);
  if (title && Object.keys(result).length > 0) named[title] = result;
  const isInteger = schema.type?.includes("integer");
  const name = title ?? (isInteger && (schema.minimum === undefined ? "Integer" : "Natural"));
  return { description, ...(name ? { maximum: schema.maximum, ...ref(name) } : result) };
}

const asIndexes = (schema) =>
  schema.items ? { ...schema, items: asIndexes(schema.items) } : { ...schema, ...ref("Count") };

const requiredOf = (fields) => fields.filter((field) => field.required).map((field) => field.name);

// `propertiesOf` turns a list of fields into the `properties` of a schema.
function requestSchemas(game, propertiesOf, ruleOperations) {
  const tag = { game: word(game.name) };
  const rules = inRole(game, "rule");
  return {
    Fields: object(propertiesOf(game.fields), requiredOf(game.fields)),
    Request: extending([nameOf(game, "Fields"), "AnswerOptions"], tag, []),
    Game: { ...extending([nameOf(game, "Fields")], tag), ...OPEN },
    ...(ruleOperations.some((operation) => game.operations.includes(operation)) && {
      Rules: { ...object({ ...tag, ...propertiesOf(rules) }, ["game", ...requiredOf(rules)]), ...OPEN },
    }),
    ...(!isSum(game) && { PartialMove: object(propertiesOf(game.move_fields), []) }),
  };
}

function answerSchemas(game, propertiesOf) {
  const tag = { game: word(game.name) };
  const [move, after] = [refTo(game, "Move"), refTo(game, "Position")];
  const wholeMove = () =>
    Object.entries(propertiesOf(game.move_fields)).map(([name, schema]) => [
      name,
      INDEXES.includes(name) ? asIndexes(schema) : schema,
    ]);
  return {
    Position: object(propertiesOf(inRole(game, "position"))),
    ...(!isSum(game) && {
      Move: object(Object.fromEntries(wholeMove())),
      MoveInSum: object({ part: ref("Count"), ...tag, move }),
    }),
    Answer: extending(["AnswerBase"], { ...tag, winning_move: orNull(move), after: orNull(after) }),
    MovesAnswer: extending(["MovesAnswerBase"], {
      ...tag,
      moves: { type: "array", items: extending(["MoveScore"], { move }) },
    }),
    PlayAnswer: extending(["PlayAnswerBase"], { ...tag, move, after, answer: orNull(refTo(game, "Answer")) }),
  };
}

function requestUnions(games, ruleOperations) {
  const simple = games.filter((game) => !isSum(game));
  const rulesUnion = (operation) => ({
    description: `A game that \`/${operation}\` takes, with its rule fields.`,
    oneOf: games.filter((game) => game.operations.includes(operation)).map((game) => refTo(game, "Rules")),
  });
  return {
    GameName: { type: "string", enum: games.map((game) => game.name) },
    GameRequest: {
      description: "A game's name with its rule fields and position fields.",
      oneOf: games.map((game) => refTo(game, "Game")),
    },
    GameWithMove: {
      description: "A `GameRequest`, and perhaps enough fields of a move to fit one legal move and no other.",
      oneOf: games.map((game) => extending([nameOf(game, "Game")], { move: refTo(game, "PartialMove") }, [])),
    },
    PartialMove: anyOf(simple.map((game) => refTo(game, "PartialMove"))),
    ...Object.fromEntries(ruleOperations.map((name) => [`${typeName(name)}Rules`, rulesUnion(name)])),
  };
}

function answerUnions(games) {
  const simple = games.filter((game) => !isSum(game));
  const byGame = (members, suffix) =>
    discriminated("game", Object.fromEntries(members.map((game) => [game.name, nameOf(game, suffix)])));
  return {
    Part: byGame(simple, "Game"),
    SumMove: byGame(simple, "MoveInSum"),
    Move: anyOf(games.map((game) => refTo(game, "Move"))),
    Answer: byGame(games, "Answer"),
    MovesAnswer: byGame(games, "MovesAnswer"),
    PlayAnswer: byGame(games, "PlayAnswer"),
  };
}

// An entry of a batch may take any field from the request around it, so its type cannot depend on the game.
function anyGameFields(games, schemaOf) {
  const fields = games.flatMap((game) => game.fields);
  const withName = (name) => distinct(fields.filter((field) => field.name === name).map(schemaOf));
  const properties = Object.fromEntries(fields.map(({ name }) => [name, anyOf(withName(name))]));
  return {
    description: "The rule fields and position fields of all games. Each game takes only its own.",
    ...object({ game: ref("GameName"), ...properties }, []),
  };
}

function stepSchemas(games, propertiesOf) {
  const formulas = games.flatMap((game) => game.formulas);
  const formulaSchema = ({ name, summary, fields }) => ({
    description: summary,
    ...extending(["PieceStep"], { kind: word("formula"), formula: word(name), ...propertiesOf(fields) }),
  });
  const members = Object.fromEntries(formulas.map((formula) => [formula.name, nameOf(formula, "Formula")]));
  return {
    ...Object.fromEntries(formulas.map((formula) => [members[formula.name], formulaSchema(formula)])),
    FormulaStep: {
      description: "A value or an outcome follows from the game's own theory.",
      ...object({ kind: word("formula") }),
      ...discriminated("formula", { ...members, ...OTHER_FORMULAS }),
    },
    Region: anyOf(
      games
        .filter((game) => game.region_fields.length > 0)
        .map((game) => ({ title: nameOf(game, "Region"), ...object(propertiesOf(game.region_fields)) })),
    ),
  };
}

const without = (properties, names) =>
  Object.fromEntries(Object.entries(properties).filter(([name]) => !names.includes(name)));

function operationRequest({ name, takes, misere }, { properties, required }, answerOptions) {
  const usual = { rules: [`${typeName(name)}Rules`], position: ["GameRequest"] }[takes];
  const { bases = usual, ...types } = SPECIAL_REQUESTS[name] ?? {};
  if (!bases) return object(properties, required);
  if (!SPECIAL_REQUESTS[name])
    return extending(
      bases,
      { ...(misere && { misere: { description: misere, ...ref("Misere") } }), ...properties },
      required,
    );
  const own = Object.entries(without(properties, Object.keys(answerOptions))).filter(
    ([, schema]) => Object.keys(schema).join() !== "description",
  );
  const all = { ...Object.fromEntries(own), ...types };
  return Object.keys(all).length > 0 ? extending(bases, all, required) : { allOf: bases.map(ref) };
}

function operationAnswer(name, { properties, required }) {
  const inherited = properties.convention ? ["game", "convention"] : [];
  const typedByGame = TYPED_BY_GAME[name] ?? [];
  const own = without(properties, inherited);
  for (const field of typedByGame) own[field] = { description: own[field].description };
  const schema = object(
    own,
    required.filter((field) => ![...inherited, ...typedByGame].includes(field)),
  );
  return inherited.length > 0 ? { allOf: [ref("Subject")], ...schema } : schema;
}

function operationSchemas(operations, named) {
  const solve = operations.find(({ name }) => name === "solve");
  const { game, convention } = published(solve.answer, named).properties;
  const answerOptions = published(solve.request, named).properties;
  const own = operations.flatMap((operation) => {
    const { name, request, answer } = operation;
    return [
      [`${typeName(name)}Request`, operationRequest(operation, published(request, named), answerOptions)],
      [
        answerName(name) + (TYPED_BY_GAME[name] ? "Base" : ""),
        operationAnswer(name, published(answer, named)),
      ],
    ];
  });
  return {
    OperationName: { type: "string", "x-extensible-enum": operations.map(({ name }) => name) },
    Misere: { description: solve.misere, type: "boolean" },
    AnswerOptions: object({ misere: ref("Misere"), ...answerOptions }, []),
    Subject: object({ game, convention }),
    BatchEntry: { allOf: ["AnyGameFields", "AnswerOptions"].map(ref) },
    ...Object.fromEntries(own),
  };
}

export function generatedSchemas(games, operations) {
  const ruleOperations = operations.filter(({ takes }) => takes === "rules").map(({ name }) => name);
  const named = {};
  const schemaOf = (field) => published(field.schema, named);
  const propertiesOf = (fields) =>
    Object.fromEntries(
      fields.map((field) => [field.name, { ...schemaOf(field), description: field.summary }]),
    );
  const own = games.flatMap((game) =>
    Object.entries({
      ...requestSchemas(game, propertiesOf, ruleOperations),
      ...answerSchemas(game, propertiesOf),
    }).map(([suffix, schema]) => [nameOf(game, suffix), schema]),
  );
  const schemas = {
    ...Object.fromEntries(own),
    ...requestUnions(games, ruleOperations),
    ...answerUnions(games),
    AnyGameFields: anyGameFields(games, schemaOf),
    ...stepSchemas(games, propertiesOf),
    ...operationSchemas(operations, named),
  };
  return { ...named, ...schemas };
}
