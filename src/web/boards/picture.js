// A Hackenbush picture: to cut, to draw by hand, and with its values written on.

import { say, translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { button, h, svg } from "../lib/dom.js";
import { brief, letter } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { drawing, numberNodes } from "./drawing.js";
import { greatestStretch, nameplate } from "./nameplates.js";
import { prompt, sketch, spot, tray } from "./parts.js";
import { carriers, standUp } from "./picture-layout.js";

/** @import { Draft } from "../games/module.js" */
/** @import { Attributes } from "../lib/dom.js" */
/** @import { Int, Move, Position } from "../lib/types.js" */
/** @import { Scene } from "./index.js" */

const words = translated({
  en: {
    tapEdge: "Pick an edge to cut it.",
    joint: phrase((name) => `Node ${name}`),
    erase: phrase((a, b) => `Erase ${a} – ${b}`),
    tapJoint: "Pick a node to draw from it, or an edge to erase it.",
    tapOther: phrase((name) => `Pick another node to join ${name} to it, or:`),
    grow: "Grow a branch",
    loop: "Add a loop",
    plant: "Plant a new stalk",
  },
  zh: {
    tapEdge: "点一条边，把它砍断。",
    joint: (name) => `节点 ${name}`,
    erase: (a, b) => `擦去 ${a} – ${b}`,
    tapJoint: "点一个节点，从它画起；点一条边则把它擦去。",
    tapOther: (name) => `再点一个节点，把它与 ${name} 相连；或者：`,
    grow: "长出一根树枝",
    loop: "加一个自环",
    plant: "新种一棵",
  },
});

/**
 * Null if it is too large to draw.
 * @param {Position} position
 */
function pictureOf({ ground, edges }) {
  const roots = [ground].flat();
  const graph = numberNodes(edges, roots);
  if (!graph) return null;
  const groundCount = new Set(roots.map(graph.indexOf)).size;
  return { ...graph, groundCount, ...standUp(groundCount, graph.edges, greatestStretch(graph.names)) };
}

/** @typedef {NonNullable<ReturnType<typeof pictureOf>>} Picture */

/**
 * Which of the first picture's edges are left, in the order of the present `edges`.
 * @param {Picture} picture
 * @param {Move[]} moves
 */
const edgesLeft = (picture, moves) =>
  moves.reduce(
    (/** @type {number[]} */ left, { edge, falls }) =>
      left.filter((_, index) => index !== edge && !falls.includes(index)),
    [...picture.edges.keys()],
  );

/**
 * @param {Picture} picture
 * @param {number[]} left
 * @param {object} look
 * @param {(index: number) => Attributes} look.branch Of a line, by its index in `left`.
 * @param {(index: number, placed: Attributes) => HTMLElement | null} look.knob What sits on its middle.
 * @param {(node: number, placed: Attributes) => HTMLElement} [look.joint]
 * @param {SVGElement[]} [lost] Edges that the last move took.
 */
function draw(picture, left, { branch, knob, joint }, lost = []) {
  const { names, points, curves, edges, wide, groundY, groundCount } = picture;
  const lines = left.map((edge, index) => {
    const { d } = curves[edge];
    const attributes = branch(index);
    // The second line is unseen and thick, for a finger.
    return svg(
      "g",
      { ...attributes, class: ["branch", attributes.class] },
      svg("path", { d }),
      svg("path", { d }),
    );
  });
  const joints = names.map((name, node) => {
    if (node >= groundCount && !left.some((edge) => edges[edge].includes(node))) return null;
    const placed = { class: "joint", vars: points[node] };
    return joint?.(node, placed) ?? h("span", { ...placed, "aria-hidden": true }, nameplate(name));
  });
  const soil = svg("rect", { class: "soil", x: 4, y: groundY, width: wide - 8, height: 26, rx: 8 });
  const knobs = left.map((edge, index) => knob(index, { class: "knob", vars: curves[edge].middle }));
  return drawing(picture, "picture", [soil, lost, lines], [joints, knobs]);
}

/** @param {Scene} scene */
export function pictureBoard(scene) {
  const { key, last, moves, position } = scene;
  const picture = pictureOf(scene.start);
  if (!picture) return null;
  const before = edgesLeft(picture, moves.slice(0, -1));
  const lost = (last ? [last.edge, ...last.falls] : []).map((index, place) =>
    svg("path", { class: place === 0 ? "cut" : "fallen", d: picture.curves[before[index]].d }),
  );
  const optionAt = (/** @type {number} */ index) => scene.options.find(({ move }) => move.edge === index);
  /** @param {number} index */
  function cutting(index) {
    const move = optionAt(index)?.move;
    if (!move) return {};
    const takes = [index, ...move.falls].map((each) => key + each).join(" ");
    return { "data-id": key + index, "data-takes": takes, onclick: () => scene.play(move) };
  }
  /** @type {(index: number, placed: Attributes) => HTMLElement | null} */
  function knob(index, placed) {
    const option = optionAt(index);
    const attributes = { ...placed, ...cutting(index), "data-key": key + index };
    return option ? spot(attributes, moveText(option.move, position), [option]) : null;
  }
  return [draw(picture, edgesLeft(picture, moves), { branch: cutting, knob }, lost), prompt(words().tapEdge)];
}

/**
 * @param {Position} start
 * @param {Move[]} moves
 * @param {Map<number, Int>} values By index in the present `edges`.
 * @param {Set<number>} onCycles
 */
export function pictureSketch(start, moves, values, onCycles) {
  const picture = pictureOf(start);
  return (
    picture &&
    sketch(
      draw(picture, edgesLeft(picture, moves), {
        branch: (index) => ({ class: onCycles.has(index) && "on-cycle" }),
        knob: (index, placed) => (values.has(index) ? h("b", placed, values.get(index)) : null),
      }),
    )
  );
}

/** @param {Draft} draft */
export function pictureEditor(draft) {
  const { position, change } = draft;
  const picture = pictureOf(position);
  if (!picture) return prompt(say.board.tooLargeToEdit);
  const { names, edges, groundCount } = picture;
  const [held] = draft.selection ?? [];
  /** @type {(from: string, to: string) => void} */
  const join = (from, to) => change({ edges: [...position.edges, [from, to]] });
  const unused = (/** @type {number} */ skip) =>
    Array.from({ length: names.length + 2 }, (_, index) => letter(index).toLowerCase()).filter(
      (name) => !names.includes(name),
    )[skip];

  /** @param {number} index What then no longer stands goes too. */
  const erasing = (index) => ({
    onclick() {
      const standing = carriers(
        groundCount,
        edges.filter((_, each) => each !== index),
      );
      const stays = (/** @type {number} */ each) => each !== index && standing.has(edges[each][0]);
      change({ edges: [...edges.keys()].filter(stays).map((each) => position.edges[each]) });
    },
  });
  const drawn = draw(picture, [...edges.keys()], {
    branch: erasing,
    knob: (index, placed) =>
      spot(
        { ...placed, ...erasing(index), "data-key": `edge${index}` },
        words().erase(...position.edges[index].map(brief)),
        [],
        "×",
      ),
    joint(node, placed) {
      const joins = held !== undefined && held !== node;
      const onclick = () =>
        joins ? join(names[held], names[node]) : draft.select(held === node ? undefined : [node]);
      const attributes = {
        ...placed,
        "data-key": `node ${names[node]}`,
        "aria-pressed": node === held,
        onclick,
      };
      return spot(attributes, words().joint(brief(names[node])), [], nameplate(names[node]));
    },
  });

  /** @type {(text: string, onclick: () => void) => HTMLElement} */
  const action = (text, onclick) => button({ class: "choice", "data-key": text, onclick }, text);
  // Above the picture, so that it stays under the pointer as that grows.
  const plant = action(words().plant, () =>
    change({
      ground: [...[position.ground].flat(), unused(0)],
      edges: [...position.edges, [unused(0), unused(1)]],
    }),
  );
  if (held === undefined) return [plant, drawn, prompt(words().tapJoint)];
  const first = [
    action(words().grow, () => join(names[held], unused(0))),
    action(words().loop, () => join(names[held], names[held])),
  ];
  return [plant, drawn, tray(draft, words().tapOther(brief(names[held])), first)];
}
