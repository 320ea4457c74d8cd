// Names of nodes and lists of edges, as people type them. Text that could be read two ways is refused.

import { unreadable } from "../lib/failure.js";
import { narrow, refuseSpacedThousands } from "./numbers.js";

/** @typedef {{ name?: string, bare?: string, sign?: string, comma?: string }} Token A name may be `bare`: unquoted. */

// Outside quotes a name has no spaces, and nothing that could be part of an arrow, a bracket or a list.
const SIGNS = String.raw`\-<>=~:|/\\()[\]{}"“”－＜＞＝：（）–—−←-⇿⟵-⟿➔-➿`;
const COMMAS = ",;，；、。｡､﹐﹔﹑";
const TOKEN = new RegExp(
  String.raw`["“]([^"“”]*)["”]|([${COMMAS}])|([^\s${COMMAS}${SIGNS}]+)|((?:(?!["“])[${SIGNS}])+|\S)`,
  "gu",
);

/**
 * @param {string} text
 * @returns {Token[]}
 */
const tokens = (text) =>
  [...text.matchAll(TOKEN)].map(([, quoted, comma, bare, sign]) => ({
    name: quoted ?? (/^[\d０-９]+$/.test(bare) ? narrow(bare) : bare),
    sign: sign && narrow(sign).replace(/[–—−]/g, "-"),
    bare,
    comma,
  }));

/**
 * A full stop after a name is hardly part of it; and in a->b.b->c one may part two edges.
 * @param {Token[]} all
 */
function refusePunctuation(all) {
  for (const [index, { bare = "" }] of all.entries()) {
    const inChain = all[index - 1]?.sign && all[index + 1]?.sign;
    if (/.[.!?…．！？]$/u.test(bare) || (inChain && /.(?![_'’])[\p{P}+＋]./u.test(bare)))
      throw unreadable("punctuated", bare);
  }
}

/** @param {string} text */
export function readNames(text) {
  refuseSpacedThousands(text);
  return [...text.matchAll(new RegExp(String.raw`["“][^"“”]*["”]|[^\s${COMMAS}]+`, "gu"))].map(([word]) => {
    const found = tokens(word);
    refusePunctuation(found);
    // In a list of names a sign joins nothing, so it is part of its name.
    return (found.length === 1 && found[0].name) || word;
  });
}

/**
 * @typedef {object} EdgeStyle
 * @property {(sign: string, from: string, to: string) => string[][] | null} join The edges that a sign makes.
 * @property {string} reason The failure for a line that is not edges.
 */

/** @type {EdgeStyle} */
export const arrows = {
  reason: "not_an_edge",
  join(sign, from, to) {
    const both = /^(<-+>|[↔⟷⇄])$/.test(sign);
    const forward = both || /^(-+>|[→⟶])$/.test(sign);
    const back = both || /^(<-+|[←⟵])$/.test(sign);
    return forward || back ? [...(forward ? [[from, to]] : []), ...(back ? [[to, from]] : [])] : null;
  },
};

/** @type {EdgeStyle} An arrow's direction means nothing here. */
export const plainEdges = {
  reason: "not_undirected",
  join: (sign, from, to) => (/^-+$/.test(sign) || arrows.join(sign, from, to) ? [[from, to]] : null),
};

/**
 * Two names, or chains such as "a -> b -> c" between commas.
 * @param {string} line
 * @param {EdgeStyle} style
 * @returns {string[][]}
 */
export function readEdges(line, { join, reason }) {
  const all = tokens(line);
  refusePunctuation(all);
  const shape = all.map(({ sign, comma }) => (sign ? "-" : comma ? "," : "n")).join("");
  if (/^n,?n,?$/.test(shape)) return [all.flatMap(({ name }) => name ?? [])];
  if (shape.includes("nn") && shape.includes("-")) throw unreadable("names_touch", line);
  if (!/^,*(n(-n)+(,+|$))+$/.test(shape)) throw unreadable(reason, line);
  return all.flatMap(({ sign }, index) => {
    const edges = sign ? join(sign, all[index - 1].name ?? "", all[index + 1].name ?? "") : [];
    if (!edges) throw unreadable(reason, line);
    return edges;
  });
}
