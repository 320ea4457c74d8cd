// Loads the games in games/, one module each, named as the game is. They are written from the rules alone,
// share no method with the server, and are meant for small positions.
//
// A module exports these two, and any of the DEFAULTS that do not suit it:
//   randomFields(random, size)  a request's fields; `size` is 2 for a game on its own and 1 in a sum
//   legalMoves(request)         a list of {component, move, after}, in the documented order
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { firstLeast } from "./lists.js";

const DEFAULTS = {
  /** How many times the usual number of random positions the game needs. */
  weight: 1,
  /** The position's components, each as a request of its own. */
  components: (request) => [request],
  /** The positions whose values make up `grundy_values`. */
  valuedPositions(request) {
    return this.components(request);
  },
  /** Position fields as the server shows them in a part of a sum, where that is not as they were given. */
  normalFields: (_request) => ({}),
  /** Position fields without their irrelevant differences, so that a search meets fewer positions. */
  mergedFields: (_request) => ({}),
  /** Whether `winning_move` may be any winning move, and not only the first. */
  anyWinningMove: false,
  /** What a move takes, net. A move in a game without stones counts as one. */
  stonesTaken: (_request, _play) => 1,
  /** Which of its legal moves a lost server makes. */
  slowest(request, plays) {
    return firstLeast(plays, (play) => this.stonesTaken(request, play));
  },
  /** Whether a move from another position must be an `illegal_move` here, unless `legalMoves` lists it. */
  canJudge: (_request, _move) => true,
};

export const withDefaults = (module) => ({ ...DEFAULTS, ...module });

const directory = new URL("games/", import.meta.url);
const names = readdirSync(directory)
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"))
  .sort();

/** Every game but the sum, by name. */
export const SINGLE_GAMES = {};
for (const name of names) SINGLE_GAMES[name] = withDefaults(await import(new URL(`${name}.js`, directory)));
