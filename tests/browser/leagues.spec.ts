import { addWeeks, weekOf } from "@wordhand/engine/leagues";
import { audit } from "../support/audit.ts";
import { copiedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fillIn, playAs, rowsOn } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

test("two browsers become friends, join a mini-league and see each other's scores", async ({
  page,
  table,
  stranger,
  server,
  day,
}) => {
  test.slow();
  const other = stranger.page;
  await page.goto("/leagues");
  await expect(page.getByRole("heading", { name: "This week" })).toBeVisible();
  await audit(page, "leagues, empty");
  await fillIn(page, "Name of a new league", "The <b>Office</b>");
  const leagueLink = await copiedBy(table.button("Copy invite link"));
  const league = new URL(page.url()).pathname;
  await page.request.patch("/api/v1/me", { data: { name: "Owner" } });

  await other.goto(leagueLink);
  await expect(other.getByRole("heading", { name: "The <b>Office</b>" })).toBeVisible();
  await audit(other, "an invitation");
  await fillIn(other, "What shall we call you?", "Newcomer");
  await other.waitForURL(league);

  await page.goto("/leagues");
  await other.goto(await copiedBy(table.button("Copy link")));
  await stranger.button("Be friends").click();
  await expect(other.getByText("You and Owner are friends")).toBeVisible();

  await server.playAsGuest(day, GAME[554]);
  await playAs(page, day, GAME[57]);
  await playAs(page, day, GAME[554]);
  await playAs(other, day, GAME[474]);
  await other.goto("/boards");
  await expect(rowsOn(other)).toHaveCount(3);
  for (const label of ["Friends", "The <b>Office</b>"]) {
    await other.getByLabel("Players to show").selectOption({ label });
    await expect(rowsOn(other)).toHaveText([
      "1 Owner 2 attempts 554",
      "2 Newcomer you 1 attempt 474",
    ]);
  }

  await page.goto(league);
  const chat = await copiedBy(table.button("Copy as chat text"));
  expect(chat.replace(/\p{Cf}/gu, "")).toMatch(/Office.*\n1\. Owner 554\n2\. Newcomer 474$/);
  const week = page.getByRole("list", { name: "Week's table" });
  await expect(week).toContainText("474");
  await expect(week.getByRole("link")).toHaveCount(0);
  await page.getByLabel("First attempt").check();
  await audit(page, "a mini-league");

  await server.setClock(`${addWeeks(weekOf(day), 1)}T02:00Z`);
  await page.reload();
  await expect(page.getByText("Each day's first attempt counts")).toBeVisible();
  await page.getByRole("link", { name: "Previous week" }).click();
  await expect(page.getByText("Won by Owner")).toBeVisible();
  await expect(week.locator("> li").first()).toContainText("1 win");
  await audit(page, "a mini-league's past week");
  await week.getByRole("link", { name: /474/ }).click();
  await expect(page.getByRole("heading", { name: "Newcomer scored" })).toBeVisible();
  await expect(table.scene("Replay")).toBeVisible();

  await page.goto(`/leagues/everyone/${day}`);
  await expect(table.scene("The League")).toContainText(/Rank \d+ of \d+/);
  await page.goto("/leagues");
  await table.button("Remove Newcomer").click();
  await table.button("Remove friend").click();
  await expect(table.scene("Friends")).not.toContainText("Newcomer");
  await page.goto(league);
  await table.button("Leave this league").click();
  await table.button("Leave").click();
  await page.waitForURL("/leagues");
  await other.goto(league);
  await expect(other.getByText("You run this league")).toBeVisible();
});
