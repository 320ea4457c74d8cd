// Relative links in the docs lead to files and headings that exist, and the docs leave out no route.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { program } from "../http/server.js";
import { pages } from "./pages.js";

// As GitHub makes them.
const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

for (const page of pages) {
  test(`the links in ${page.name} resolve`, () => {
    for (const [, link] of page.prose.replace(/`[^`\n]*`/g, "").matchAll(/\]\(([^)\s]+)\)/g)) {
      const url = new URL(link, page.url);
      if (url.protocol !== "file:") continue;
      assert.ok(existsSync(url), `${link} does not exist`);
      const target = pages.find((other) => other.url.pathname === url.pathname);
      if (target && url.hash)
        assert.ok(
          anchorsOf(target).includes(decodeURIComponent(url.hash.slice(1))),
          `${link} is not a heading`,
        );
    }
  });
}

test("the guide or the page of games names every route", () => {
  const prose = pages.flatMap((page) => (/\/(api|games)\.md$/.test(page.name) ? page.prose : [])).join();
  for (const route of execFileSync(program, ["--routes"], { encoding: "utf8" }).trim().split("\n")) {
    const path = route.split(" ")[1];
    assert.ok(
      path.startsWith("/web/") || prose.includes(`\`${route}\``) || prose.includes(`\`${path}\``),
      route,
    );
  }
});
