// The Learn view: a lesson's text, a position to try it on, and an exercise.

import { say } from "../lang/index.js";
import { record } from "../lib/address.js";
import { ruleSentence } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { Failure, failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { siftFields, writeLink } from "../lib/link.js";
import { unbroken } from "../lib/notation.js";
import { recall, remember } from "../lib/preferences.js";
import { shareBar } from "../lib/share.js";
import { card, failureNote } from "../lib/widgets.js";
import { createArena } from "../play/arena.js";
import { Referee } from "../play/referee.js";
import { createExercise } from "./exercise.js";
import { lessons } from "./lessons.js";

/** @import { Link } from "../lib/link.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

/** @type {Set<string>} In this tab, for where storage is blocked. */
const solvedHere = new Set();

/** Read afresh each time, since another tab may have added to them. */
const solvedLessons = () =>
  new Set([...(recall("lessons")?.split(",") ?? []), ...solvedHere].filter(Boolean));

/** @param {Lesson} lesson */
const linkTo = ({ name }) => /** @type {Link} */ ({ view: "learn", subject: name, fields: {} });

/**
 * A lesson's words, in which *stars* mark a term.
 * @param {string} text
 */
const paragraph = (text) =>
  h(
    "p",
    {},
    unbroken(text)
      .split("*")
      .map((run, place) => (place % 2 ? h("strong", {}, run) : run)),
  );

/** @param {Lesson} current */
const contents = (current) =>
  lessons.map((lesson, index) => {
    const done = solvedLessons().has(lesson.name);
    const badge = h("span", { class: ["badge", done && "done"] }, done ? icon("win") : index + 1);
    return h(
      "a",
      {
        href: writeLink(linkTo(lesson)),
        "aria-current": lesson === current ? "page" : null,
        "data-key": lesson.name,
      },
      badge,
      say.lessons[lesson.name].short,
      done && h("span", { class: "unseen" }, say.learn.solved),
    );
  });

/**
 * @param {Link} link
 * @returns {View}
 */
export function learnView(link) {
  const named = lessons.find(({ name }) => name === link.subject);
  const lesson = named ?? lessons[0];
  const next = lessons[lessons.indexOf(lesson) + 1];
  const words = say.lessons[lesson.name];
  const open = new AbortController();
  const referee = Referee.open(
    lesson.live,
    named ? link : linkTo(lesson),
    ({ moves, players }, isNew) => record({ ...linkTo(lesson), moves, players }, isNew),
    draw,
  );
  const arena = createArena(referee, { plain: lesson.plain });
  const live = h("div", { class: "columns", hidden: true }, arena.element, arena.why);
  const alert = h("div", { role: "alert" });
  const nav = h("nav", { class: "picker", "aria-label": say.learn.lessons }, contents(lesson));
  const drawContents = () => fill(nav, contents(lesson));

  function draw() {
    live.hidden = !referee.turn;
    arena.draw();
  }

  function finish() {
    solvedHere.add(lesson.name);
    remember("lessons", [...solvedLessons()].join(","));
    drawContents();
  }

  addEventListener("storage", drawContents, { signal: open.signal });
  referee.load().catch((error) => {
    const failure = failureOf(error);
    if (failure) fill(alert, failureNote(failure));
  });
  queueMicrotask(() =>
    nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }),
  );

  const onward = next
    ? h(
        "a",
        { class: "onward", href: writeLink(linkTo(next)) },
        say.learn.next(say.lessons[next.name].short),
        icon("forward"),
      )
    : h("a", { class: "onward", href: "#v1/explore" }, say.learn.explore, icon("forward"));
  const rule = h("p", { class: "help" }, ruleSentence(lesson.live));
  const element = h(
    "div",
    { class: "learn" },
    nav,
    h("div", { class: "heading" }, h("h1", {}, words.title)),
    h("div", { class: "prose" }, words.text.map(paragraph)),
    h(
      "section",
      { class: "live" },
      h("h2", {}, say.learn.tryIt),
      paragraph(words.invitation),
      rule,
      alert,
      live,
    ),
    card(
      say.learn.exercise,
      "exercise",
      paragraph(words.question),
      createExercise(lesson, finish, open.signal),
    ),
    h("div", { class: "lesson-end" }, shareBar(() => referee.turn?.request).element, onward),
  );
  return {
    element,
    notice:
      link.subject && !named
        ? new Failure({ code: "unknown_subject", found: link.subject })
        : siftFields(link.fields, []).notice,
    close() {
      arena.close();
      open.abort();
    },
  };
}
