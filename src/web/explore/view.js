// The Explore view: type a rule, see its Grundy values or its misère outcomes.

import { asRules, asRulesButton } from "../input/as-rules.js";
import { number } from "../input/codecs.js";
import { createField } from "../input/field.js";
import { gameField } from "../input/game-fields.js";
import { createForm, createGroup } from "../input/group.js";
import { say } from "../lang/index.js";
import { record, visit } from "../lib/address.js";
import { Latest, post } from "../lib/api.js";
import { fieldsOf, gameNamed, games, moduleOf, openingGame } from "../lib/catalogue.js";
import { button, fill, h } from "../lib/dom.js";
import { hasDrafts } from "../lib/drafts.js";
import { failureOf } from "../lib/failure.js";
import { gameHeading } from "../lib/gallery.js";
import { siftFields } from "../lib/link.js";
import { grouped } from "../lib/notation.js";
import { shareBar } from "../lib/share.js";
import { card, toggle } from "../lib/widgets.js";
import { createCensus } from "./census.js";
import { splitMarks } from "./marks.js";
import { createResults } from "./results.js";
import { axesOf, Survey } from "./survey.js";
import { createTheorem } from "./theorem.js";

/** @import { Link } from "../lib/link.js" */
/** @import { Fields, View } from "../lib/types.js" */
/** @import { Marks } from "./marks.js" */

/** @type {Survey | undefined} Coming back to it needs nothing of the server. */
let latestSurvey;

/** @param {string} game */
const startingFields = (game) =>
  moduleOf(game)?.exploreStart ?? {
    ...Object.fromEntries(fieldsOf(game, "rule").map(({ name }) => [name, gameNamed(game)?.example[name]])),
    to: 100,
  };

/** @param {Survey} survey */
function progressText({ running, failure, rows, length, rowSize }) {
  const [done, all] = [grouped(rows * rowSize), grouped(length * rowSize)];
  if (rows < length) return running ? say.explore.progress(done, all) : say.explore.stopped(done, all);
  return running && !failure ? say.explore.seekingPeriod : say.explore.finished(all);
}

/**
 * @param {string} game
 * @param {Fields} fields
 * @param {() => void} submit
 */
function ruleControls(game, fields, submit) {
  const controls = Object.fromEntries(
    fieldsOf(game, "rule").map((field) => [field.name, gameField(game, field, fields)]),
  );
  /** @type {(name: "from" | "to", help: string) => ReturnType<typeof createField>} */
  const bound = (name, help) =>
    createField({
      name,
      key: name,
      codec: number,
      label: say.explore[name],
      help,
      value: fields[name],
      optional: name === "from",
    });
  const { input, element } = toggle(say.play.misere, submit, "misere");
  input.checked = fields.misere === true;
  return createGroup({
    ...controls,
    from: bound("from", say.explore.fromHelp),
    to: bound("to", say.explore.toHelp),
    misere: { element, read: () => input.checked || undefined, blame: () => false },
  });
}

/**
 * @param {Link} link
 * @returns {View}
 */
export function exploreView(link) {
  const game = link.subject || openingGame("explore");
  const { moves, players } = link;
  const { marks: linkedMarks, others } = splitMarks({ ...link.fields, ...link.marks });
  const { known, notice } = siftFields({ ...others, ...(players && { players }), ...(moves && { moves }) }, [
    ...fieldsOf(game, "rule").map(({ name }) => name),
    "from",
    "to",
    ...([true, false, null, undefined].includes(link.fields.misere) ? ["misere"] : []),
  ]);
  const linked = { ...startingFields(game), ...known };
  record({ view: "explore", subject: game, fields: linked, marks: linkedMarks });

  /** @type {Survey | undefined} */
  let survey;
  /** @type {ReturnType<typeof createResults> | undefined} */
  let results;
  /** @type {Awaited<ReturnType<typeof createCensus>> | undefined} */
  let census;
  /** @type {Marks} */
  let marks;
  const opening = new Latest();
  // A graph's table has no range to plot.
  const explorable = games.filter(({ table_axes: axes }) => axes > 0);
  const heading = gameHeading(explorable, game, (subject) => visit({ view: "explore", subject, fields: {} }));
  const stale = h("p", { class: "doubt if-stale" }, say.explore.stale);
  const [output, aside] = [h("div"), h("div")];
  const columns = h("div", { class: "columns" });
  const untabled = new Latest();
  const bar = h("progress", { "aria-label": say.explore.progressLabel });
  const progress = h("span", { role: "status" });
  const cancel = button({ onclick: () => survey?.cancel() }, say.page.cancel);
  const running = h("div", { class: "running", hidden: true }, bar, cancel);
  const share = shareBar(() => (survey ? { route: "table", body: survey.request() } : census?.request()));

  /** @param {{ element?: HTMLElement, aside?: HTMLElement }} found */
  function show(found) {
    fill(output, found.element);
    fill(aside, found.aside);
  }

  /** @param {Survey} shown */
  function draw(shown) {
    if (shown !== survey) return;
    if (!shown.running && running.contains(document.activeElement))
      form.element.querySelector("textarea")?.focus();
    running.hidden = !shown.running;
    bar.value = shown.rows / shown.length;
    progress.textContent = shown.failure && shown.rows === 0 ? "" : progressText(shown);
    if (shown.rows > 0 && !results) show((results = createResults(shown, marks)));
    results?.draw();
  }

  function stop() {
    opening.cancel();
    untabled.cancel();
    survey?.cancel();
    results?.close();
    survey = results = census = undefined;
    columns.classList.remove("stale");
    running.hidden = true;
    progress.textContent = "";
    show({});
  }

  /** @param {Fields} fields */
  async function takeCensus(fields) {
    const rules = Object.fromEntries(
      Object.entries(fields).filter(([name]) => name !== "from" && name !== "to"),
    );
    try {
      show((census = await createCensus({ game, ...rules }, marks, untabled.begin())));
    } catch (error) {
      const failure = failureOf(error);
      if (failure) form.report(failure);
    }
  }

  /** @param {Fields} rules A proof may reach where no table does, or say what is in the way. */
  function proveWithoutTable(rules) {
    const theorem = createTheorem(rules, null, marks, untabled.begin());
    theorem?.begin();
    show({ aside: theorem?.element });
  }

  /**
   * Rejects only if the rule gets no link. After that it is no draft, even if the server refuses it.
   * @param {Fields} fields
   * @param {boolean} isNew
   */
  async function explore(fields, isNew) {
    const signal = opening.begin();
    const mine = axesOf({ game, ...fields }) > 0 ? await Survey.open({ game, ...fields }, signal) : undefined;
    signal.throwIfAborted();
    stop();
    if (!isNew) mine?.continueFrom(latestSurvey);
    survey = latestSurvey = mine;
    /** @type {(now: Fields, isNew?: boolean) => void} */
    function mark(now, isNew) {
      marks.now = splitMarks(now).marks;
      record({ view: "explore", subject: game, fields, marks: marks.now }, isNew);
      share.reset();
    }
    marks = { now: {}, change: (changed) => mark({ ...marks.now, ...changed }) };
    mark(isNew ? {} : linkedMarks, isNew);
    form.element.classList.toggle("untabled", !mine);
    if (!mine) return void takeCensus(fields);
    draw(mine);
    mine
      .run(() => draw(mine))
      .then(() => {
        draw(mine);
        if (mine !== survey || !mine.failure) return;
        form.report(mine.failure);
        if (mine.rows === 0 && mine.failure.outOfReach) proveWithoutTable(mine.rules);
      });
  }

  /** Boxes that are changed, or refused before they are sent, no longer say what the results are for. */
  function markStale() {
    columns.classList.toggle("stale", Boolean(survey ?? census));
  }

  async function editAsRules() {
    /** @type {Fields} */
    const typed = { game, ...controls.read() };
    // Only rules that the server takes can be translated.
    await post("table", new Survey({ ...typed, from: 0, to: 0 }).request(), opening.begin());
    const fields = asRules(typed, false);
    visit({
      view: "explore",
      subject: "custom",
      fields: { ...fields, ...(typed.from && { from: typed.from }), to: typed.to },
    });
  }

  // The link's rule is read from boxes of its own, which hold no drafts.
  const asLinked = ruleControls(game, linked, () => {});
  const submit = h("button", { class: "primary" }, say.explore.compute);
  const controls = ruleControls(game, linked, () => form.submit());
  const form = createForm("setup", controls, (typed) => explore(typed, true), [
    submit,
    asRulesButton(game, () => form.attempt(editAsRules)),
  ]);
  form.element.addEventListener("input", markStale);
  form.attempt(() => explore(asLinked.read(), false)).then(() => hasDrafts(form.element) && markStale());

  columns.append(
    card(say.explore.rule, "rule", form.element, h("div", { class: "progress" }, running, progress)),
    h("div", { class: "output" }, stale, output),
    h("div", { class: "column aside" }, aside, share.element),
  );
  return { element: h("div", { class: "explore" }, heading.element, columns), notice, close: stop };
}
