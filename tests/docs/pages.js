// README.md and the pages under docs/, taken apart.
import { readFileSync, readdirSync } from "node:fs";

const TOP = new URL("../../", import.meta.url);
const FENCE = /^```(\w*)\n([^]*?)^```$/gm;

function readPage(name) {
  const url = new URL(name, TOP);
  const text = readFileSync(url, "utf8");
  const blocks = [...text.matchAll(FENCE)].map((match) => ({
    language: match[1],
    code: match[2],
    line: text.slice(0, match.index).split("\n").length,
    isFollowed: /^\s*```/.test(text.slice(match.index + match[0].length)),
  }));
  return { name, url, blocks, prose: text.replace(FENCE, "") };
}

/** Each is {name, url, prose, blocks: [{language, code, line, isFollowed}]}. */
export const pages = ["", "docs/", "docs/guides/", "docs/reference/", "docs/internals/"]
  .flatMap((directory) => readdirSync(new URL(directory || ".", TOP)).map((name) => directory + name))
  .filter((name) => name.endsWith(".md"))
  .map(readPage);
