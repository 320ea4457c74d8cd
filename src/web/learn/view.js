// The Learn view: a lesson's text, a position to try it on, and an exercise.

import { say } from "../lang/index.js";
import { Latest } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { failureOf } from "../lib/failure.js";
import { icon } from "../lib/icons.js";
import { writeLink } from "../lib/link.js";
import { recall, remember } from "../lib/preferences.js";
import { setAddress, shareBar } from "../lib/share.js";
import { card, failureNote } from "../lib/widgets.js";
import { createArena } from "../play/arena.js";
import { Match } from "../play/match.js";
import { createExercise } from "./exercise.js";
import { lessons } from "./lessons.js";

/** @import { Link } from "../lib/link.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Lesson } from "./lessons.js" */

const solved = new Set(recall("lessons")?.split(","));
let latest = lessons[0];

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
    text.split("*").map((run, place) => (place % 2 ? h("strong", {}, run) : run)),
  );

/** @param {Lesson} current */
const contents = (current) =>
  lessons.map((lesson, index) => {
    const done = solved.has(lesson.name);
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
export function learnView({ subject }) {
  const lesson = (latest = lessons.find(({ name }) => name === subject) ?? latest);
  const next = lessons[lessons.indexOf(lesson) + 1];
  const words = say.lessons[lesson.name];
  const checking = new Latest();
  const match = new Match();
  const arena = createArena(match);
  const live = h("div");
  const nav = h("nav", { class: "picker", "aria-label": say.learn.lessons }, contents(lesson));

  async function begin() {
    try {
      await match.start(lesson.live);
      fill(live, h("div", { class: "columns" }, arena.element, arena.why));
    } catch (error) {
      const failure = failureOf(error);
      if (failure) fill(live, failureNote(failure, begin));
    }
  }

  function finish() {
    solved.add(lesson.name);
    remember("lessons", [...solved].join(","));
    fill(nav, contents(lesson));
  }

  setAddress(linkTo(lesson));
  match.watch(arena.draw);
  begin();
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
  const element = h(
    "div",
    { class: "learn" },
    nav,
    h("div", { class: "heading" }, h("h1", {}, words.title)),
    h("div", { class: "prose" }, words.text.map(paragraph)),
    h("section", { class: "live" }, h("h2", {}, say.learn.tryIt), paragraph(words.invitation), live),
    card(
      say.learn.exercise,
      "exercise",
      paragraph(words.question),
      createExercise(lesson, finish, checking.begin()),
    ),
    h("div", { class: "lesson-end" }, shareBar(() => match.turn?.request).element, onward),
  );
  return {
    element,
    close() {
      match.watch(null);
      checking.cancel();
    },
  };
}
