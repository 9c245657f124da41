import { audit } from "../support/audit.ts";
import { firstShareOf } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME, TARGETS } from "../support/games.ts";
import { pointsLeftIn, sum } from "../support/results.ts";

test.use({ hasTouch: true });

test("plain words end on a grade, a best word and the Crown word, on one screen", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
  await expect(table.scene("Final score")).toContainText(/Good start.*61 more for Solid/);
  await expect(table.scene("Your best word")).toContainText(/FUR.*7 .*hair/);
  await expect(table.scene("Crown word")).toContainText("The Crown word was FESTIVAL");
  await expect(table.button("Share")).toBeInViewport({ ratio: 1 });
  const text = await page.locator("body").innerText();
  expect(text).not.toContain("Gold");
  expect(text.match(/\S*[\p{L}\d]\S*/gu).length).toBeLessThanOrEqual(110);
  await audit(page, "a result");
  expect(await firstShareOf(table)).not.toMatch(/FESTIVAL|👑/);

  await page.getByRole("link", { name: "Move by move" }).tap();
  expect(sum(await pointsLeftIn(table.scene("This game")))).toBe(TARGETS.decks.everyday - 57);
  await expect(table.scene("Review")).toContainText("still being ranked");
  expect(await page.content()).not.toMatch(/EXPLICIT|OBJECTIVE/);
  await audit(page, "a game, move by move");

  await table.button("Retry Round 3").tap();
  await expect(page.getByText("57 to beat")).toBeVisible();
  await table.play(GAME[474].slice(-1));
  await expect(page.getByText("Your best on this deal, by 139 points!")).toBeVisible();
  await expect(table.scene("Crown word")).not.toContainText("You won");
});

test("three clues lead to the Crown word, and winning is celebrated once", async ({
  page,
  table,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open();
  const hunt = table.scene("Crown word");
  await expect(hunt).toContainText("8 letters");
  for (const clue of [/“[^”]+”/, "It starts with F.", "It starts with F E S."]) {
    await table.button("Clue").tap();
    await expect(hunt).toContainText(clue);
  }
  await expect(table.button("Clue")).toBeHidden();
  await table.playWords(["FESTIVAL"]);
  await expect(hunt).toHaveText("FESTIVAL wins the crown!");

  await page.clock.install();
  await table.seed(GAME[554]);
  await expect(hunt).toContainText(/You won the crown with EXPLICIT.*The Crown word was FESTIVAL/);
  await expect(page.locator(".confetti").first()).toBeAttached();
  await page.clock.runFor(2500);
  await page.reload();
  await expect(table.badge).toHaveText("Verified");
  await page.clock.runFor(2500);
  expect(await page.locator(".confetti").count()).toBe(0);
});
