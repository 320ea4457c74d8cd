import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PHONE, press, sees, type, useSite } from "./browser.js";

const moves =
  (...names) =>
  async (exercise) => {
    for (const name of names) await exercise.getByRole("button", { name }).first().click();
  };
const value = (text) => (exercise) => type(exercise, "Grundy value", text);
const condition = (text) => (exercise) => type(exercise, "The piles (a, b) lose exactly when", text);
const ticks = (heaps) => async (exercise) => {
  for (const heap of heaps) await exercise.getByLabel(heap, { exact: true }).check();
  await press(exercise, "Check");
};

// For each lesson, a wrong attempt and then a right one.
const attempts = [
  [ticks(["4", "8"]), ticks(["12"])],
  [moves("Take 1 from heap A"), moves("Take 1 from heap B")],
  [moves("Move 1 down from step 2"), moves("Move 3 down from step 1")],
  [value("0"), value("２")],
  [moves("Take 6 from heap B"), moves("Take 3 from heap B")],
  [value("6"), value("12")],
  [moves("to (8, 7)"), moves("to (2, 1)")],
  [moves("Take 5 from heap C"), moves("Take 4 from heap C")],
  [moves("Coin 7, heads", "Play:"), moves("Coin 7, heads", "Coin 0, tails", "Play:")],
  [moves("Cut a – b"), moves("Cut d – e")],
  [moves("Check"), condition("abs(a - b) < 2")],
];

describe("lessons", () => {
  const site = useSite();

  it("are finished one after another, and remembered", async () => {
    const page = await site.open("#v1/learn");
    const exercise = page.locator(".exercise");
    for (const [index, [wrong, right]] of attempts.entries()) {
      await sees(page, ".picker [aria-current] .badge", String(index + 1));
      await page.locator(".live .verdict").waitFor();
      await wrong(exercise);
      await sees(exercise, ".verdict", "Not yet.");
      assert.equal(await page.locator(".badge.done").count(), index);
      await right(exercise);
      await sees(exercise, ".verdict", "Right.");
      await page.locator(".onward").click();
    }
    await page.locator(".explore").waitFor();
    await page.reload();
    await page.getByRole("link", { name: "Learn" }).click();
    await page.locator(".learn").waitFor();
    assert.equal(await page.locator(".badge.done").count(), attempts.length);
  });

  it("have a live position against the server", async () => {
    const page = await site.open("#v1/learn/positions");
    await press(page.locator(".live"), "Take 2 from heap A");
    await sees(page, ".live .status", "Server: Take 2 from heap A");
    assert.doesNotMatch(await page.locator(".why").textContent(), /mex|period|value/i);
  });

  it("keep their match and a typed answer when the language changes", async () => {
    const page = await site.open("#v1/learn/mex");
    await press(page.locator(".live"), "Take 1 from heap A");
    await sees(page, ".live .status", "Server: Take");
    await page.getByLabel("Grundy value", { exact: true }).fill("17");
    await press(page, "中文");
    await sees(page, ".live .status", "电脑");
    assert.equal(await page.locator(".exercise textarea").inputValue(), "17");
  });

  it("take back feedback, and an error, once the answer changes", async () => {
    const page = await site.open("#v1/learn/mex");
    for (const [text, said] of [
      ["2", ".verdict"],
      ["two", ".failure"],
    ]) {
      await value(text)(page);
      await page.locator(`.exercise ${said}`).waitFor();
      await page.getByLabel("Grundy value", { exact: true }).fill("3");
      assert.equal(await page.locator(".exercise :is(.verdict, .failure, [aria-invalid])").count(), 0);
    }
  });

  it("add to those that another tab, or an earlier release, has saved", async () => {
    const page = await site.open("#v1/learn/mex");
    await page.locator(".exercise").waitFor();
    await page.evaluate(() => globalThis.localStorage.setItem("grundyd.lessons", "positions,sums"));
    await value("2")(page);
    await sees(page, ".exercise .verdict", "Right.");
    assert.equal(
      await page.evaluate(() => globalThis.localStorage.getItem("grundyd.lessons")),
      "positions,sums,mex",
    );
    assert.equal(await page.locator(".badge.done").count(), 3);
  });

  it("never call the square that a lesson says to move to a losing move", async () => {
    const page = await site.open("#v1/learn/wythoff");
    await page.getByLabel("Hints").check();
    await page.locator(".live .board").getByRole("button", { name: "to (5, 3) (wins in" }).waitFor();
  });

  it("let a solved exercise be done again", async () => {
    const page = await site.open("#v1/learn/nim");
    const exercise = page.locator(".exercise");
    await press(exercise, "Take 1 from heap B");
    await press(exercise, "Do it again");
    await exercise.locator(".board :focus").waitFor();
    await press(exercise, "Take 1 from heap A");
    await sees(exercise, ".verdict", "Not yet.");
  });

  it("go from a table to a counterexample and a proof", async () => {
    const page = await site.open("#v1/learn/theorems");
    const exercise = page.locator(".exercise");
    await press(exercise, "Check");
    await sees(exercise, ".verdict", "wins, but the claim says that it loses");
    assert.equal(await exercise.locator(".chosen").getAttribute("title"), "G(0, 2) = 1");
    for (const [text, selector, said] of [
      ["lose(a, b)", ".verdict", "asks the game itself"],
      ["a == c", ".verdict", "Use only the names a and b"],
      ["1) || (1", ".underlay mark", ")"],
      ["a <= b @ 2", ".underlay mark", "@"],
      ["a - b <= 1 && b - a <= 1", ".verdict", "Right."],
    ]) {
      await condition(text)(exercise);
      await sees(exercise, selector, said);
    }
    await type(exercise, "Run a position (a, b)", "3, 4");
    await sees(exercise, ".run", "loses.");
    await sees(exercise, ".verdict", "Right.");
  });

  it("fit a long answer on a phone", async () => {
    const page = await site.open("#v1/learn/mex", PHONE);
    await value("1e39")(page);
    await sees(page, ".exercise .verdict", "Not yet.");
    assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), PHONE.viewport.width);
  });
});
