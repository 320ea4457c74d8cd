// Random small positions of every game, through every operation, against a search written from the rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { assertHas, startClient } from "./client.js";
import { randomSource } from "./oracle/random.js";
import {
  GAME_NAMES,
  KINDS,
  allowedWinningMoves,
  canJudge,
  components,
  keyOf,
  legalMoves,
  randomRequest,
  slowestMove,
  valuedPositions,
  weightOf,
} from "./oracle/rules.js";
import { search } from "./oracle/search.js";

const { server, ask, answers, refuses } = await startClient();
const otherServer = await startClient();
const ROUNDS = Number(process.env.ROUNDS ?? 20);
const OMISSIONS = [["values"], ["move"], ["values", "move"]];

const grundyValues = (request) =>
  request.misere ? null : valuedPositions(request).map((position) => search(position).grundy);

async function checkSolve(request, { verdict, grundy, canCycle, moves }) {
  const answer = await ask("/solve", request);
  const winning = moves.filter((play) => play.for_mover === "win");
  const allowed = canCycle ? winning : allowedWinningMoves(request, winning);
  const expected = allowed.find(({ move }) => isDeepStrictEqual(move, answer.winning_move)) ?? allowed[0];
  const { grundy_note, ...rest } = answer;
  assert.deepEqual(rest, {
    game: request.game,
    convention: request.misere ? "misere" : "normal",
    verdict,
    game_over: moves.length === 0,
    grundy,
    grundy_values: grundyValues(request),
    winning_move: expected?.move ?? null,
    after: expected?.after ?? null,
  });
  assert.equal(typeof grundy_note, grundy === null ? "string" : "undefined");
  return answer;
}

async function checkMoves(random, request, { verdict, moves }) {
  const shown = ({ move, for_mover, grundy_after }) => ({ move, for_mover, grundy_after });
  const componentCount = components(request).length;
  for (const [only, wanted] of [["all"], ["winning", "win"], ["losing", "lose"]]) {
    const passing = moves.filter((play) => !wanted || play.for_mover === wanted);
    const whole = await ask("/moves", { ...request, only, limit: 10000 });
    assertHas(whole, { verdict, count: passing.length, more: false });
    assert.deepEqual(whole.moves, passing.map(shown));

    const component = random.pick([null, random.below(componentCount)]);
    const within = passing.filter((play) => component === null || play.component === component);
    const [offset, limit] = [random.between(0, within.length + 1), random.between(0, 3)];
    await answers(
      "/moves",
      { ...request, only, component, offset, limit },
      {
        count: within.length,
        more: offset + limit < within.length,
        moves: within.slice(offset, offset + limit).map(shown),
      },
    );
  }
}

async function checkPlay(random, request, { verdict, moves }, answer) {
  if (moves.length === 0) return refuses("/play", request, { code: "illegal_move", reason: "game_over" });
  const { move, after } = random.pick(moves);
  const given = await ask("/play", { ...request, move });
  assert.deepEqual([given.move, given.after], [move, after]);
  assert.deepEqual(given.answer, await ask("/solve", { ...request, ...after }));

  const own = await ask("/play", request);
  assertHas(
    moves.find((play) => isDeepStrictEqual(play.move, own.move)),
    { after: own.after, for_mover: verdict },
  );
  if (verdict === "win") assert.deepEqual(own.move, answer.winning_move);
}

// Few random positions are lost, so this also looks at those that play can reach. Gives how many it checked.
async function checkSlowestMoves(random, { lostPositions }) {
  const chosen = [...lostPositions.slice(0, 2), ...random.sample(lostPositions.slice(2), 2)];
  for (const position of chosen) {
    const { move, after } = await ask("/play", position);
    const slowest = slowestMove(position);
    assert.deepEqual({ position, move, after }, { position, move: slowest.move, after: slowest.after });
  }
  return chosen.length;
}

// A move of another position of the same game is accepted exactly when it is legal in this one too.
async function checkStrayMove(random, request, { moves }) {
  const stray = random.pick(legalMoves(randomRequest(random, request.game)))?.move;
  if (!stray || !canJudge(request, stray)) return;
  const body = { ...request, move: stray, solve: false };
  if (moves.some(({ move }) => isDeepStrictEqual(move, stray))) await answers("/play", body, { move: stray });
  else await refuses("/play", body, { code: "illegal_move" });
}

// Follows winning_move against every defence. No position may come back, or the game need never end.
async function checkProgress(request, line = [], ended = new Set()) {
  const key = JSON.stringify(request);
  assert.ok(!line.includes(key), `winning_move goes round in a circle: ${line.join(" ")}`);
  if (ended.has(key)) return;
  const { verdict, after, game_over } = await ask("/solve", request);
  assert.equal(verdict, "win");
  const next = { ...request, ...after };
  for (const reply of game_over ? [] : legalMoves(next))
    await checkProgress({ ...next, ...reply.after }, [...line, key], ended);
  ended.add(key);
}

function assertOmits(answer, omit, whole) {
  const expected = { ...whole };
  if (omit.includes("move")) Object.assign(expected, { winning_move: null, after: null });
  if (omit.includes("values")) {
    assert.equal(typeof answer.grundy_note, "string");
    Object.assign(expected, { grundy: null, grundy_values: null, grundy_note: answer.grundy_note });
  }
  assert.deepEqual(answer, expected);
}

// `omit` may send the server another way, but changes nothing beside the fields that it names.
async function checkOmit(random, request, { moves }, answer) {
  for (const omit of OMISSIONS) assertOmits(await ask("/solve", { ...request, omit }), omit, answer);

  const omit = random.pick(OMISSIONS);
  const listing = { ...request, only: random.pick(["all", "winning", "losing"]), limit: 10000 };
  const expected = await ask("/moves", listing);
  if (omit.includes("values")) for (const entry of expected.moves) entry.grundy_after = null;
  assert.deepEqual(await ask("/moves", { ...listing, omit }), expected);

  if (moves.length === 0) return;
  for (const move of [null, random.pick(moves).move]) {
    const whole = await ask("/play", { ...request, move });
    const played = await ask("/play", { ...request, move, omit });
    assert.deepEqual([played.move, played.after], [whole.move, whole.after]);
    assertOmits(played.answer, omit, whole.answer);
  }
}

// `distance` adds its fields and chooses the move, and changes nothing else.
async function checkDistance(random, request, { verdict, distance, moves }, answer) {
  const keeping = moves.filter((play) => play.for_mover === verdict);
  const choose = verdict === "win" ? Math.min : Math.max;
  const length = choose(...keeping.map((play) => play.distance_after));
  const best = keeping.find((play) => play.distance_after === length);
  const winning = verdict === "win" ? best : null;
  const expected = {
    ...answer,
    distance,
    winning_move: winning?.move ?? null,
    after: winning?.after ?? null,
  };
  const timed = { ...request, distance: true };
  assert.deepEqual(await ask("/solve", timed), expected);
  const omit = random.pick(OMISSIONS);
  assertOmits(await ask("/solve", { ...timed, omit }), omit, expected);

  const listed = await ask("/moves", { ...timed, limit: 10000 });
  assertHas(
    listed.moves,
    moves.map(({ move, for_mover, distance_after }) => ({ move, for_mover, distance_after })),
  );
  if (moves.length === 0) return expected;
  const { move } = verdict === "draw" ? await ask("/play", request) : best;
  await answers("/play", timed, { move, answer: { distance: verdict === "draw" ? null : distance - 1 } });
  return expected;
}

async function checkBatch(random, requests, singles) {
  assert.deepEqual((await ask("/batch", { positions: requests })).answers, singles);

  // Another server has another cache, which must not change the choice among winning moves. It meets the
  // positions with `omit` first, so that no value is there for it to fall back on.
  const shared = random.pick(OMISSIONS);
  const positions = requests.map((request) => ({ ...request, omit: random.pick([null, ...OMISSIONS]) }));
  const omitting = (await otherServer.ask("/batch", { omit: shared, positions })).answers;
  for (const [i, { omit }] of positions.entries()) assertOmits(omitting[i], omit ?? shared, singles[i]);
  const backwards = await otherServer.ask("/batch", { positions: [...requests].reverse() });
  assert.deepEqual(backwards.answers.reverse(), singles);
}

async function checkPosition(random, request) {
  const truth = search(request);
  const answer = await checkSolve(request, truth);
  await checkMoves(random, request, truth);
  await checkPlay(random, request, truth, answer);
  await checkStrayMove(random, request, truth);
  await checkOmit(random, request, truth, answer);
  if (truth.canCycle && truth.verdict === "win") await checkProgress(request);
  const timed = await checkDistance(random, request, truth, answer);
  return { answer, timed, lostCount: await checkSlowestMoves(random, truth) };
}

test("the search knows every game that the server does", async () => {
  const { games } = (await server.get("/games")).json;
  assert.deepEqual(games.map((game) => game.name).sort(), [...GAME_NAMES].sort());
});

test("the search tells positions apart by a field that their game does not merge", () => {
  for (const game of GAME_NAMES) {
    const request = randomRequest(randomSource(game), game);
    assert.notEqual(keyOf({ ...request, novel: [1, 2] }), keyOf({ ...request, novel: [2, 1] }), game);
    if (game === "sum") continue;
    const inSum = (novel) => keyOf({ game: "sum", parts: [{ ...request, novel }] });
    assert.notEqual(inSum([0, 1]), inSum([1]), `${game} in a sum`);
  }
});

test("positions that the search merges have the same options", () => {
  const optionKeys = (request) =>
    new Set(legalMoves(request).map(({ after }) => keyOf({ ...request, ...after })));
  let mergedCount = 0;
  for (const game of GAME_NAMES) {
    const random = randomSource(game);
    for (const request of random.list(10, 10, () => randomRequest(random, game))) {
      const firstByKey = new Map();
      for (const { after } of legalMoves(request)) {
        const position = { ...request, ...after };
        const first = firstByKey.get(keyOf(position));
        if (first) {
          assert.deepEqual(optionKeys(position), optionKeys(first), JSON.stringify([position, first]));
          mergedCount++;
        } else firstByKey.set(keyOf(position), position);
      }
    }
  }
  assert.ok(mergedCount > 0);
});

for (const game of KINDS) {
  for (const misere of [false, true]) {
    test(`${game} agrees with a search of whole positions${misere ? " under misère play" : ""}`, async () => {
      const random = randomSource(misere ? `misere ${game}` : game);
      const rounds = weightOf(game) * ROUNDS;
      const requests = random.list(rounds, rounds, () => ({ ...randomRequest(random, game), misere }));
      const [singles, timedSingles] = [[], []];
      let lostTotal = 0;
      for (const request of requests) {
        const failed = (cause) => Promise.reject(new Error(`${JSON.stringify(request)}\n${cause.stack}`));
        const { answer, timed, lostCount } = await checkPosition(random, request).catch(failed);
        singles.push(answer);
        timedSingles.push(timed);
        lostTotal += lostCount;
      }
      await checkBatch(random, requests, singles);
      assert.deepEqual((await ask("/batch", { distance: true, positions: requests })).answers, timedSingles);
      assert.ok(lostTotal >= Math.floor(rounds / 10), `only ${lostTotal} lost positions were met`);
    });
  }
}
