// What the rules say about a request of any game. catalogue.js describes each function's counterpart.
import { SINGLE_GAMES, withDefaults } from "./catalogue.js";
import * as onLists from "./list-rules.js";
import * as sum from "./sum.js";

const GAMES = { ...SINGLE_GAMES, sum: withDefaults(sum) };

export const GAME_NAMES = Object.keys(GAMES);
/** The games, and custom rules on lists. */
export const KINDS = [...GAME_NAMES, "lists"];
export const weightOf = (kind) => (kind === "lists" ? 3 : GAMES[kind].weight);

/** A request small enough for a search of whole positions. */
export const randomRequest = (random, kind) =>
  kind === "lists"
    ? { game: "custom", ...onLists.randomFields(random, 2) }
    : { game: kind, ...GAMES[kind].randomFields(random, 2) };

export const legalMoves = (request) => GAMES[request.game].legalMoves(request);
export const components = (request) => GAMES[request.game].components(request);
export const valuedPositions = (request) => GAMES[request.game].valuedPositions(request);
export const slowestMove = (request) => GAMES[request.game].slowest(request, legalMoves(request));
export const canJudge = (request, move) => GAMES[request.game].canJudge(request, move);

/** Those of the winning moves that may be `winning_move`, where play cannot cycle. */
export function allowedWinningMoves(request, winning) {
  if (winning.length === 0) return [];
  const [first] = winning;
  const { game } = components(request)[first.component];
  return GAMES[game].anyWinningMove ? winning.filter((play) => play.component === first.component) : [first];
}

/** Equal only for requests that are the same in every field, apart from what their game chooses to merge. */
export const keyOf = (request) =>
  JSON.stringify({ ...request, ...GAMES[request.game].mergedFields(request) });
