// The sum of any games of the catalogue: a move is made in exactly one part.
import { SINGLE_GAMES } from "./catalogue.js";
import { firstLeast, replaced } from "./lists.js";

const rulesOf = (part) => SINGLE_GAMES[part.game];
const WEIGHTED_NAMES = Object.entries(SINGLE_GAMES).flatMap(([name, game]) => Array(game.weight).fill(name));

// Grows with the catalogue, so that each game is a part as often however many there are.
export const weight = Math.ceil(WEIGHTED_NAMES.length / 4);

export const randomFields = (random) => ({
  parts: random.list(2, 2, () => {
    const game = random.pick(WEIGHTED_NAMES);
    return { game, ...SINGLE_GAMES[game].randomFields(random, 1) };
  }),
});

export function legalMoves({ parts }) {
  const shown = parts.map((part) => ({ ...part, ...rulesOf(part).normalFields(part) }));
  return parts.flatMap((part, index) =>
    rulesOf(part)
      .legalMoves(part)
      .map(({ move, after }) => ({
        component: index,
        move: { part: index, game: part.game, move },
        after: { parts: replaced(shown, index, [{ ...part, ...after }]) },
      })),
  );
}

export const components = ({ parts }) => parts;

export const mergedFields = ({ parts }) => ({
  parts: parts.map((part) => ({ ...part, ...rulesOf(part).mergedFields(part) })),
});

// Each part offers its own slowest move, and the one that takes the fewest stones is made.
export function slowest({ parts }, plays) {
  const offers = parts.flatMap((part, index) => {
    const ownPlays = rulesOf(part).legalMoves(part);
    if (ownPlays.length === 0) return [];
    const own = rulesOf(part).slowest(part, ownPlays);
    const play = plays.filter(({ component }) => component === index)[ownPlays.indexOf(own)];
    return [{ play, stones: rulesOf(part).stonesTaken(part, own) }];
  });
  return firstLeast(offers, ({ stones }) => stones).play;
}

export const canJudge = ({ parts }, { part, game, move }) =>
  parts[part].game !== game || SINGLE_GAMES[game].canJudge(parts[part], move);
