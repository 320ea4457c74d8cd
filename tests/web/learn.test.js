import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { press, sees, type, useSite } from "./browser.js";

const move = (name) => (exercise) => exercise.getByRole("button", { name }).click();
const value = (text) => (exercise) => type(exercise, "Grundy value", text);
const ticks = (heaps) => async (exercise) => {
  for (const heap of heaps) await exercise.getByLabel(heap, { exact: true }).check();
  await press(exercise, "Check");
};

// For each lesson, a wrong attempt and then a right one.
const attempts = [
  [ticks(["4", "8"]), ticks(["12"])],
  [move("Take 1 from heap A"), move("Take 1 from heap B")],
  [move("Move 1 down from step 2"), move("Move 3 down from step 1")],
  [value("0"), value("２")],
  [move("Take 6 from heap B"), move("Take 3 from heap B")],
  [value("6"), value("12")],
  [move("to (8, 7)"), move("to (2, 1)")],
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
  });
});
