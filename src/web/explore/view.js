// The Explore view: type a rule, see its Grundy values.

import { createField } from "../input/field.js";
import { gameField } from "../input/game-fields.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { gameNamed, games, gameWords, moduleOf, openingGame } from "../lib/catalogue.js";
import { button, fill, h } from "../lib/dom.js";
import { countable } from "../lib/exact.js";
import { Failure } from "../lib/failure.js";
import { grouped } from "../lib/notation.js";
import { setAddress, shareBar } from "../lib/share.js";
import { card, gamePicker } from "../lib/widgets.js";
import { createResults } from "./results.js";
import { Survey } from "./survey.js";

/** @import { Link } from "../lib/link.js" */
/** @import { Fields, View } from "../lib/types.js" */

// By the number of axes: what one /table answer can hold, since the CSV is one answer.
const FURTHEST = { 1: 2 ** 22 - 1, 2: 2 ** 11 - 1 };

/** @type {Omit<Link, "view"> | undefined} What was last explored, to come back to. */
let latest;

/**
 * @param {Fields} rules
 * @returns {1 | 2}
 */
const axesOf = (rules) =>
  moduleOf(rules.game)?.tableAxes?.(rules) ?? (gameNamed(rules.game)?.table_axes === 2 ? 2 : 1);

/** @param {string} game */
const ruleFields = (game) => gameNamed(game)?.fields.filter(({ role }) => role === "rule") ?? [];

/** @param {string} game */
const startingFields = (game) =>
  moduleOf(game)?.exploreStart ?? {
    ...Object.fromEntries(ruleFields(game).map(({ name }) => [name, gameNamed(game)?.example[name]])),
    to: 100,
  };

/** @param {Survey} survey */
function progressText({ running, failure, rows, to, rowSize }) {
  const [done, all] = [grouped(rows * rowSize), grouped((to + 1) * rowSize)];
  if (rows <= to) return running ? say.explore.progress(done, all) : say.explore.stopped(done, all);
  return running && !failure ? say.explore.seekingPeriod : say.explore.finished(all);
}

/**
 * @param {Link} link
 * @returns {View}
 */
export function exploreView(link) {
  /** @type {Survey | undefined} */
  let survey;
  /** @type {ReturnType<typeof createResults> | undefined} */
  let results;
  // A graph's table has no range to plot.
  const explorable = games.filter((game) => game.table_axes > 0);
  const picker = gamePicker(explorable, (game) => open(game, startingFields(game)));
  const heading = h("div", { class: "heading" });
  const setup = h("div");
  const output = h("div", { class: "output" });
  const bar = h("progress", { "aria-label": say.explore.progressLabel });
  const progress = h("span", { role: "status" });
  const cancel = button({ onclick: () => survey?.cancel() }, say.page.cancel);
  const running = h("div", { class: "running", hidden: true }, bar, cancel);
  const share = shareBar(() => survey && { route: "table", body: survey.request(0, survey.to) });

  /** @param {Survey} shown */
  function draw(shown) {
    if (shown !== survey) return;
    if (!shown.running && running.contains(document.activeElement)) setup.querySelector("textarea")?.focus();
    running.hidden = !shown.running;
    bar.value = shown.rows / (shown.to + 1);
    progress.textContent = shown.failure && shown.rows === 0 ? "" : progressText(shown);
    if (shown.rows > 0) results ??= createResults(shown);
    // Until there is something new to show, the old pictures stay and keep the page still.
    if (results ? !output.contains(results.element) : !shown.running) fill(output, results?.element);
    results?.draw();
  }

  function stop() {
    survey?.cancel();
    results?.close();
    survey = results = undefined;
  }

  /**
   * @param {string} game
   * @param {Fields} fields
   */
  async function explore(game, fields) {
    const { to: asked, ...rest } = fields;
    const rules = { game, ...rest };
    const axes = axesOf(rules);
    const to = countable(asked, FURTHEST[axes]);
    if (to === null)
      throw new Failure({ code: "input", reason: "too_far", pointer: "/to", limit: FURTHEST[axes] });
    stop();
    latest = { subject: game, fields };
    setAddress({ view: "explore", ...latest });
    share.reset();
    const mine = (survey = new Survey(rules, to, axes));
    draw(mine);
    await mine.run(axes === 1 && Boolean(gameNamed(game)?.operations.includes("period")), () => draw(mine));
    draw(mine);
    if (mine === survey && mine.failure) throw mine.failure;
  }

  /**
   * @param {string} game
   * @param {Fields} fields
   */
  function open(game, fields) {
    const controls = Object.fromEntries(
      ruleFields(game).map((field) => [field.name, gameField(game, field, fields[field.name], true)]),
    );
    controls.to = createField({
      name: "to",
      label: say.explore.to,
      help: say.explore.toHelp,
      value: fields.to,
    });
    const submit = h("button", { class: "primary" }, say.explore.compute);
    const form = createForm("setup", createGroup(controls), (typed) => explore(game, typed), submit);
    const { title, rule } = gameWords(game);
    fill(heading, [h("h1", {}, title), h("p", {}, rule)]);
    fill(setup, form.element);
    picker.show(game);
    form.submit();
  }

  const { subject, fields } = link.subject
    ? link
    : (latest ?? { subject: openingGame("explore"), fields: {} });
  open(subject, { ...startingFields(subject), ...fields });
  const side = h(
    "div",
    { class: "column" },
    card(say.explore.rule, "rule", setup, h("div", { class: "progress" }, running, progress)),
    share.element,
  );
  return {
    element: h(
      "div",
      { class: "explore" },
      picker.element,
      heading,
      h("div", { class: "columns" }, side, output),
    ),
    close: stop,
  };
}
