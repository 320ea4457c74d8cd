// The Play view: pick a game, set a position, play it out.

import { hasBoard } from "../boards/index.js";
import { keyword, lowerKeys } from "../boards/written.js";
import { say } from "../lang/index.js";
import { record, visit } from "../lib/address.js";
import { fieldsOf, games, openingGame, ruleSentence } from "../lib/catalogue.js";
import { button, fill, h, onChange } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { gameHeading } from "../lib/gallery.js";
import { icon } from "../lib/icons.js";
import { siftFields } from "../lib/link.js";
import { shareBar } from "../lib/share.js";
import { card, failureNote, toggle } from "../lib/widgets.js";
import { createAllMoves } from "./all-moves.js";
import { createArena } from "./arena.js";
import { historyList } from "./history.js";
import { createPlayers } from "./players.js";
import { startingPosition } from "./positions.js";
import { habits, Referee } from "./referee.js";
import { createSetup } from "./setup.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Link } from "../lib/link.js" */
/** @import { Position, View } from "../lib/types.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {Position} position
 * @param {boolean} misere
 * @returns {Position}
 */
function under(position, misere) {
  const copy = { ...position };
  delete copy.misere;
  return misere ? { ...copy, misere } : copy;
}

/**
 * The server takes a part's names in any letter case, but the boards look them up.
 * @param {any} part
 */
function plainPart(part) {
  if (!part || typeof part !== "object" || Array.isArray(part)) return part;
  const fields = lowerKeys(part);
  // A name that is given twice is left for the server to refuse.
  if (Object.keys(fields).length < Object.keys(part).length) return part;
  return typeof fields.game === "string" ? { ...fields, game: keyword(fields.game) } : fields;
}

/**
 * @param {Match} match
 * @returns {Link}
 */
const linkTo = ({ start: { game, ...fields }, moves, players }) => ({
  view: "play",
  subject: game,
  fields,
  moves,
  players,
});

/**
 * @param {Link} link
 * @returns {View}
 */
export function playView(link) {
  const game = link.subject || openingGame("play");
  const names = fieldsOf(game).map(({ name }) => name);
  const { known, notice } = siftFields(link.fields, [...names, "misere"]);
  const given = names.some((name) => name in known);
  if (Array.isArray(known.parts)) known.parts = known.parts.map(plainPart);
  const first = { game, ...(!given && startingPosition(game)), ...known };

  const share = shareBar(() => referee.turn?.request);
  const referee = Referee.open(
    first,
    { players: habits.players, ...link },
    (match, isNew) => {
      habits.players = match.players;
      record(linkTo(match), isNew);
      share.reset();
    },
    draw,
  );
  const heading = gameHeading(games, game, (other) => {
    const start = under(startingPosition(other), misere.input.checked);
    visit(linkTo({ start, moves: [], players: referee.match.players }));
  });
  const setup = createSetup(
    referee.pending?.start ?? first,
    (typed) => referee.start(under(typed, misere.input.checked)),
    () => referee.turn?.position,
  );
  // A match has one convention, so a change starts another, from whatever is in the boxes.
  const misere = toggle(say.play.misere, () => setup.submit().then(draw));
  const random = button({ onclick: setup.deal }, icon("dice"), say.play.random);
  const arena = createArena(referee, { moreButtons: [random, setup.byHand], moreToggles: misere.element });
  const players = createPlayers(referee);
  const allMoves = createAllMoves(arena.play, (move) => referee.play(move));
  const history = h("div", { class: "history" });
  const alert = h("div", { role: "alert" });

  /** @param {unknown} error */
  function report(error) {
    const failure = failureOf(error);
    if (failure?.code === "bad_moves") fill(alert, failureNote(failure));
    else if (failure) setup.report(failure);
  }

  const showStart = onChange((/** @type {Position} */ start) => {
    heading.rule.textContent = ruleSentence(start);
    fill(alert, null);
  });

  // Some faults in a field come to light only when the position is solved.
  const blameField = onChange((/** @type {Failure | null} */ failure) => {
    if (failure?.pointer && !failure.outOfReach) setup.report(failure);
  });

  function draw() {
    const { match, turn, turns, pending } = referee;
    element.classList.toggle("empty", !turn);
    misere.input.checked = (pending?.start ?? match.start).misere === true;
    players.draw();
    if (!turn) return;
    showStart(match.start);
    arena.draw();
    allMoves.show(turn, habits.hints ? turn.hints : null);
    blameField(turns[0].failure);
    fill(history, historyList(match, turns));
  }

  const settings = h("div", { class: "settings" }, setup.element, players.element);
  const element = h(
    "div",
    { class: "play" },
    heading.element,
    alert,
    h(
      "div",
      { class: "columns" },
      h("div", { class: "column" }, setup.workbench, arena.element, settings, allMoves.element),
      h(
        "div",
        { class: "column aside" },
        arena.why,
        card(say.play.history, "record", history),
        share.element,
      ),
    ),
  );

  allMoves.element.open = !hasBoard(game);
  referee.load().catch(report);
  return {
    element,
    notice,
    close() {
      arena.close();
      allMoves.close();
    },
  };
}
