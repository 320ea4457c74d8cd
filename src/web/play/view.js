// The Play view: pick a game, set a position, play it out.

import { hasBoard } from "../boards/index.js";
import { positionFields } from "../input/game-fields.js";
import { createForm } from "../input/group.js";
import { say } from "../lang/index.js";
import { games, gameWords, openingGame } from "../lib/catalogue.js";
import { button, fill, h, onChange } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { setAddress, shareBar } from "../lib/share.js";
import { card, gamePicker, toggle } from "../lib/widgets.js";
import { createAllMoves } from "./all-moves.js";
import { createArena } from "./arena.js";
import { historyList } from "./history.js";
import { Match } from "./match.js";
import { playersCard } from "./players.js";
import { randomPosition, startingPosition } from "./positions.js";

/** @import { Failure } from "../lib/failure.js" */
/** @import { Link } from "../lib/link.js" */
/** @import { Position, View } from "../lib/types.js" */

// Outlives the view, so that a look at a lesson or a change of language does not end the game.
const match = new Match();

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
 * @param {Link} link
 * @returns {View}
 */
export function playView({ subject, fields }) {
  /** @type {ReturnType<typeof createForm>} */
  let form;
  const heading = h("div", { class: "heading" });
  const setup = h("div");
  const history = h("div", { class: "history" });
  const picker = gamePicker(games, (game) => begin(under(startingPosition(game), misere.input.checked)));
  const misere = toggle(say.play.misere, (on) => vary((start) => under(start, on)));
  const random = button({ onclick: () => vary(randomPosition) }, icon("dice"), say.play.random);
  const arena = createArena(match, random, misere.element);
  const allMoves = createAllMoves(arena.play, (move) => match.play(move));
  const share = shareBar(() => match.turn?.request);

  /** @param {Position} position */
  function showSetup(position) {
    const submit = h("button", { class: "primary" }, say.setup.start);
    form = createForm("setup", positionFields(position), startTyped, submit);
    fill(setup, form.element);
    misere.input.checked = position.misere === true;
  }

  /** @param {Position} typed */
  async function startTyped(typed) {
    await match.start(under(typed, misere.input.checked));
    // On a phone the board is far above; but a note by a box must not be scrolled away unread.
    if (!setup.querySelector(".doubt, .failure")) arena.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Position} position */
  async function begin(position) {
    showSetup(position);
    showGame(position.game);
    try {
      await match.start(position);
    } catch (error) {
      const failure = failureOf(error);
      if (!failure) return;
      if (match.turn?.position.game !== position.game) match.clear();
      draw();
      form.report(failure);
      form.element.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {(start: Position) => Position} change */
  function vary(change) {
    if (match.turn) begin(change(match.turns[0].position));
  }

  const showGame = onChange((/** @type {string} */ game) => {
    const { title, rule } = gameWords(game);
    fill(heading, [h("h1", {}, title), h("p", {}, rule)]);
    picker.show(game);
    allMoves.element.open = !hasBoard(game);
  });

  const showAddress = onChange((/** @type {Position} */ { game, ...rest }) => {
    setAddress({ view: "play", subject: game, fields: rest });
    share.reset();
  });

  // Some faults in a field come to light only when the position is solved.
  const blameField = onChange((/** @type {Failure | null} */ failure) => {
    if (failure?.pointer) form.report(failure);
  });

  function draw() {
    const { turn } = match;
    element.classList.toggle("empty", !turn);
    if (!turn) return;
    arena.draw();
    allMoves.show(turn.position, match.hints && Boolean(turn.hinted));
    showAddress(turn.position);
    blameField(match.turns[0].failure);
    fill(history, historyList(match));
  }

  const element = h(
    "div",
    { class: "play" },
    picker.element,
    heading,
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "column" },
        arena.element,
        h("div", { class: "settings" }, card(say.setup.position, "position", setup), playersCard(match)),
        allMoves.element,
      ),
      h(
        "div",
        { class: "column aside" },
        arena.why,
        card(say.play.history, "record", history),
        share.element,
      ),
    ),
  );

  if (!subject && match.turn) {
    showSetup(match.turns[0].position);
    showGame(match.turn.position.game);
    match.watch(draw);
  } else {
    match.clear();
    match.watch(draw);
    const given = Object.keys(fields).length > 0;
    begin(given ? { ...fields, game: subject } : startingPosition(subject || openingGame("play")));
  }

  return {
    element,
    close() {
      match.watch(null);
      allMoves.close();
    },
  };
}
