// A drawn graph: tap a node with a token, then the node it goes to.

import { translated } from "../lang/index.js";
import { phrase } from "../lang/phrase.js";
import { h } from "../lib/dom.js";
import { brief } from "../lib/notation.js";
import { moveText } from "../play/move-text.js";
import { arrow, bendFor } from "./curves.js";
import { drawing, isNarrowScreen, numberNodes } from "./drawing.js";
import { layOut } from "./graph-layout.js";
import { greatestStretch, namedPoint, nameplate } from "./nameplates.js";
import { choices, prompt, spot, tray } from "./parts.js";
import { chooserBoard } from "./pieces.js";

/** @import { Int } from "../lib/types.js" */
/** @import { Edge } from "./graph-layout.js" */
/** @import { Scene } from "./index.js" */

const SPACING = { x: 112, y: 92 };

const words = translated({
  en: {
    node: phrase(
      (name, tokens) => `Node ${name}${["", ", with a token"][tokens] ?? `, with ${tokens} tokens`}`,
    ),
    tokenOn: "Token on",
    goesTo: "Move to node",
    tapToken: "Pick a token, then the node it goes to.",
    tapTarget: "Now pick the node it goes to, or choose:",
  },
  zh: {
    node: (name, tokens) => `节点 ${name}${tokens > 0 ? `，有 ${tokens} 枚棋子` : ""}`,
    tokenOn: "棋子位于",
    goesTo: "走到节点",
    tapToken: "先点一枚棋子，再点它要去的节点。",
    tapTarget: "再点它要去的节点，或直接选择：",
  },
});

/**
 * @param {string[]} names
 * @param {Edge[]} edges
 */
function placeNodes(names, edges) {
  const { places, depth, width } = layOut(names.length, edges);
  const stretch = greatestStretch(names);
  const spacing = { x: SPACING.x + 2 * stretch.x, y: SPACING.y + 2 * stretch.y };
  const upright = isNarrowScreen() ? depth >= width : depth < width;
  const [columns, rows] = upright ? [width, depth] : [depth, width];
  const points = places.map(({ along, across }, node) =>
    namedPoint(
      {
        x: ((upright ? across : along) + 0.5) * spacing.x,
        y: ((upright ? along : across) + 0.5) * spacing.y,
      },
      names[node],
    ),
  );
  return { points, wide: columns * spacing.x, high: rows * spacing.y };
}

/** @param {Scene} scene */
export function graphBoard(scene) {
  const { position, last } = scene;
  /** @type {Int[]} */
  const tokens = position.tokens;
  const graph = numberNodes(position.edges, position.nodes ?? []);
  if (!graph || !tokens.every((_, token) => scene.covers(token))) {
    return chooserBoard(scene, {
      pieces: tokens,
      indexField: "token",
      name: () => words().tokenOn,
      boxes: { to: words().goesTo },
    });
  }

  const { names, indexOf, edges } = graph;
  const sheet = placeNodes(names, edges);
  const { points } = sheet;
  const occupied = tokens.map(indexOf);
  const [held] = scene.selection ?? [];
  // Tokens on one node are alike, so the first moves for them all.
  const optionsAt = (/** @type {number} */ node) =>
    scene.options.filter(({ move }) => move.token === occupied.indexOf(node));

  const arrows = edges.map(([from, to]) => {
    const twoWay = edges.some(([a, b]) => a === to && b === from);
    const bend = bendFor(points[from], points[to], points, twoWay);
    const played = last && indexOf(last.from) === from && indexOf(last.to) === to;
    return arrow(points[from], points[to], bend, [from === held && "open", played && "played"]);
  });

  const nodes = names.map((name, node) => {
    const count = occupied.filter((at) => at === node).length;
    const face = nameplate(name);
    const target = optionsAt(held).find(({ move }) => indexOf(move.to) === node);
    const attributes = {
      class: ["node", count > 0 && "token", target && "target"],
      vars: points[node],
      "data-tokens": count > 1 ? `×${count}` : null,
    };
    const keyed = { ...attributes, "data-key": `${scene.key}${node}` };
    if (target) {
      return spot(
        { ...keyed, onclick: () => scene.play(target.move) },
        moveText(target.move, position),
        [target],
        face,
      );
    }
    const label = words().node(brief(name), count);
    const options = optionsAt(node);
    if (options.length === 0)
      return h("span", { ...attributes, role: "img", "aria-label": label, title: name }, face);
    const onclick = () => scene.select(node === held ? undefined : [node]);
    return spot({ ...keyed, "aria-pressed": node === held, onclick }, label, options, face);
  });

  return [
    drawing(sheet, "directed", arrows, nodes),
    scene.selection
      ? tray(scene, words().tapTarget, choices(scene, optionsAt(held)))
      : prompt(words().tapToken),
  ];
}
