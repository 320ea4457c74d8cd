import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { runOf } from "../../src/web/explore/automaton.js";
import {
  exploreLink,
  follow,
  holdBack,
  isInView,
  PHONE,
  playLink,
  press,
  reaches,
  sees,
  type,
  useSite,
} from "./browser.js";

const TWO_PILES = ["(a,b) -> (a-2*k,b+k) for k in 1..a/2", "(a,b) -> (a+k,b-2*k) for k in 1..b/2"];
const twoPiles = exploreLink({ game: "custom", rules: TWO_PILES, to: 12 });
const run = (page, text) => type(page, "Run a position (a, b)", text);

describe("the theorem card", () => {
  const site = useSite();

  it("comes by itself, after a table that does not wait for it", async () => {
    let proof;
    const page = await site.open(
      twoPiles,
      {},
      async (blank) => (proof = await holdBack(blank, "prove", () => true)),
    );
    await proof.arrived;
    await sees(page, ".tally", "of these 169.");
    await sees(page, ".theorem", "Looking for a proof…");
    proof.release();
    await sees(
      page,
      ".theorem .proved",
      "Proved for all sizes: the losing positions are those with abs(a - b) <= 1",
    );
    assert.equal(await page.locator(".diagram .state").count(), 3);
    assert.equal((await page.locator(".caption").textContent()).split(TWO_PILES[0]).length, 2);
  });

  it("reads digits as the server's automata do, in every kind of numeration", async () => {
    const seen = [];
    for (const rules of [
      { game: "custom", rules: TWO_PILES },
      { game: "custom", rules: ["(a,b) -> (a/3,b) if a > 0", "(a,b) -> (a,b/3) if b > 0"] },
      { game: "wythoff" },
      { game: "wythoff", slack: 1 },
      { game: "wythoff", slack: 2, misere: true },
    ]) {
      const { automaton } = (await site.server.post("/prove", rules)).json;
      const { grid, verdicts } = (await site.server.post("/table", { ...rules, to: [60, 60] })).json;
      const table = (grid ?? verdicts).map((row) => row.map((entry) => entry === 0 || entry === "lose"));
      assert.deepEqual(
        table.map((row, a) => row.map((_, b) => runOf(automaton, [a, b]).accepts)),
        table,
      );
      seen.push(Object.entries(automaton.numeration).join());
    }
    assert.deepEqual(seen, ["base,2", "base,3", "ostrowski,1", "ostrowski,2", "ostrowski,3"]);
  });

  it("runs a typed position through the automaton, a digit at a time", async () => {
    const page = await site.open(twoPiles);
    await run(page, "3, 4");
    await sees(page, ".run .verdict", "loses.");
    assert.deepEqual(await page.locator(".tape tr").allTextContents(), [
      "place421",
      "a011",
      "b100",
      "state0111",
    ]);
    for (let step = 0; step < 2; step++)
      await page.getByRole("button", { name: "Previous digit" }).press("Enter");
    await sees(page, ".run .pager", "State 0 reads 0,1 and goes to 1.");
    assert.equal(await page.locator(".diagram .state.lit").textContent(), "1");
    await run(page, "1e18, 1");
    await sees(page, ".run .pager", "State 2 has no arrow for 1,0.");
    await page.reload();
    await sees(page, ".run .verdict", "wins.");
    await run(page, "7");
    await sees(page, ".reader .failure", "one number for each of: a, b");
  });

  it("plays the digits through by itself, unless motion is unwanted", async () => {
    const page = await site.open("#v1/explore/wythoff", { reducedMotion: "no-preference" });
    await run(page, "1, 2");
    await sees(page, ".run .pager", "It starts in state 0.");
    await sees(page, ".run .pager", "State 1 reads 1,0 and goes to 3.");
    await sees(page, ".reader", "Fibonacci’s numeration");
  });

  it("says why there is no proof, and marks the guess that stands in", async () => {
    const page = await site.open(
      exploreLink({ game: "custom", rules: ["(n) -> (n-k) for k in 1..n/2 if k*k > 0"] }),
    );
    await sees(page, ".theorem .not_found", "No proof. The prover needs short linear rules");
    await sees(page, ".theorem .guess .apparent", "A guess, not a proof.");
    assert.equal(await page.locator(".proved").count(), 0);
    await press(page, "中文");
    await sees(page, ".theorem .not_found", "线性规则");
    await follow(page, exploreLink({ game: "custom", rules: ["(n) -> (n+1)"] }));
    await sees(page, ".theorem .not_found", "对局都会结束");
  });

  it("searches longer on request", async () => {
    const problem = { status: 422, contentType: "application/problem+json", json: { code: "time_limit" } };
    const page = await site.open("#v1/explore/nim", {}, (blank) =>
      blank.route("**/prove", (route) => route.fulfill(problem), { times: 1 }),
    );
    await press(page, "Search longer");
    await sees(page, ".theorem .proved", "the Grundy value is n");
    await follow(page, exploreLink({ game: "octal", code: "kayles" }));
    await sees(page, ".theorem .proved", "the Grundy value is the formula below.");
    await page.getByText("Show the long formula").press("Enter");
    await sees(page, ".formula code", "n % 12");
  });

  it("marks a counterexample on the heat map, and opens it in Play, on a phone", async () => {
    const page = await site.open(twoPiles, PHONE);
    await type(page, "Try a claim", "b < 1 || lose(a, b + 1) == (a == b + 1)");
    await sees(page, ".refuted", /b\s=\s1, a\s=\s1/);
    await page.getByRole("button", { name: /^Show/ }).tap();
    await sees(page, ".readout", "G(1, 2) = 0");
    await isInView(page, ".readout");
    assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), PHONE.viewport.width);
    await page.getByRole("link", { name: /^Play \(/ }).tap();
    await reaches(page, '"pieces":[[1,2]]');
    await page.goBack();
    await page.locator(".refuted").waitFor();
    await type(page, "Try a claim", "a < 4 ? lose(a, a) : lose(a, a + 2)");
    await page.getByRole("button", { name: /^Show \(4,\s6\)/ }).waitFor();
    assert.equal(await page.locator(".marker:visible, .chosen, .readout:not(:empty)").count(), 0);
  });

  it("tells proved, refuted, undecided and unreadable claims apart", async () => {
    const page = await site.open("#v1/explore/subtraction?set=[1,3,4]&to=50");
    for (const [claim, selector, said] of [
      ["lose(7*n)", ".reply .proved", "It holds for all whole numbers."],
      ["lose(n) == (n % 7 == 0)", ".values .chosen[title='G(2) = 0']", "0"],
      ["n < 1e18 || !lose(n)", ".reply", "lies outside this table"],
      ["lose(7*n*n)", ".reply .apparent", "Not decided."],
      ["lose(n, m)", ".field-claim .failure", "the numbers of one piece"],
    ]) {
      await type(page, "Try a claim", claim);
      await sees(page, selector, said);
      assert.equal(await page.locator(".chosen").count(), Number(selector.includes(".chosen")), claim);
    }
    await follow(page, exploreLink({ game: "fibonacci-nim", claim: "!lose(n + 3, m + 1)" }));
    await sees(page, ".theorem", "a is the heap, and b the largest allowed take");
    await page.getByRole("link", { name: /^Play \(/ }).click();
    await reaches(page, '"heap":3,"max_take":1');
  });

  it("counts at any size, and keeps the query in its link", async () => {
    const page = await site.open(twoPiles);
    await press(page, "Work it out");
    await sees(page, ".theorem .reply", "Count: 301.");
    await type(page, "Count, or add up", "2 for a in 1..1e18 for b in 1..1e18 if lose(a,b)");
    await sees(page, ".theorem .reply", "Count: 2,999,999,999,999,999,998. Sum: 5,999,999,999,999,999,996.");
    await page.reload();
    await sees(page, ".theorem .reply", "Count: 2,999,");
  });

  it("is reached from Why, when an automaton has decided", async () => {
    const fields = { rules: TWO_PILES, pieces: [["1000000000000", 1]] };
    const page = await site.open(playLink({ game: "custom", ...fields }));
    await sees(
      page,
      ".why .step",
      "An automaton decided this. It has 3 states, reads the piece’s digits in base 2",
    );
    await page.getByRole("link", { name: "See the theorem" }).click();
    await sees(page, ".theorem", "abs(a - b) <= 1");
    await follow(page, playLink({ game: "custom", ...fields, misere: true }));
    await sees(page, ".why .verdict", "This game has a theorem for misère play.");
  });
});
