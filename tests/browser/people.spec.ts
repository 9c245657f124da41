import { readFileSync } from "node:fs";
import { addDays } from "@wordhand/engine";
import { addWeeks, weekOf } from "@wordhand/engine/leagues";
import { audit } from "../support/audit.ts";
import { copiedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { fillIn, playAs } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

const lastPart = (url) => url.split("/").at(-1);

/** Founds Ann's mini-league through the API. Gives it, and the way to call as her. */
async function sundayLunch(server) {
  const { token } = await server.api("POST", "/players");
  const asAnn = (method, path, json) => server.api(method, path, { token, json });
  await asAnn("PATCH", "/me", { name: "Ann" });
  return { asAnn, league: await asAnn("POST", "/leagues", { name: "Sunday <b>Lunch</b>" }) };
}

const attemptPath = (day) => `/daily/decks/${day}/attempts/${crypto.randomUUID()}`;

test("an invitation leads to the cards in one more tap, and the league follows the newcomer's day", async ({
  page,
  table,
  server,
  day,
}) => {
  const { asAnn, league } = await sundayLunch(server);
  await asAnn("PUT", attemptPath(day), { moves: GAME[57] });
  await page.clock.install();
  await page.goto(league.inviteUrl);
  await page.getByLabel("What shall we call you?").fill("Bob");
  await audit(page, "an invitation");
  await table.button("Join and play").click();
  await expect(table.deck).toHaveCount(15);

  await table.seed(GAME[474]);
  const people = table.scene("Your people");
  await expect(people.getByRole("listitem")).toHaveText([/^You\s+474$/, /^Ann\s+57$/]);
  await expect(people).toContainText("1 of 6 crowns");
  await expect(people.getByRole("img", { name: "won the crown" })).toHaveCount(1);

  await page.getByRole("link", { name: "Today" }).click();
  const lunch = table.scene("Sunday <b>Lunch</b>");
  await expect(table.scene("Daily Challenge")).toContainText("Bronze · 474");
  await expect(lunch).toContainText("1st this week, 417 ahead");
  await table.button("React to Ann").click();
  await audit(page, "Home, with a mini-league");
  await table.button("On fire").click();
  await expect(lunch).toContainText("🔥 1");

  await asAnn("PUT", attemptPath(day), { moves: GAME[554] });
  await page.clock.fastForward(30_000);
  await expect(lunch).toContainText("2nd this week, 80 behind");
  await expect(lunch).toContainText("2 of 6 crowns this week");
});

test("a founder makes one league through a lost answer, and removes a member and lets them back", async ({
  page,
  table,
  server,
  day,
}) => {
  await page.route("**/api/v1/leagues", (route) => route.fetch().then(() => route.abort()));
  await page.goto("/leagues");
  await fillIn(page, "Its name", "The Office");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unrouteAll();
  await table.button("Create").click();
  await fillIn(page, "What shall we call you?", "Bob");
  await expect(table.scene("The week")).toContainText("Bob");

  const { token } = await server.playAsGuest(day, GAME[57]);
  const asGuest = (method, path, json) => server.api(method, path, { token, json });
  await asGuest("PATCH", "/me", { name: "Cat" });
  const join = `/league-invites/${lastPart(await copiedBy(table.button("Copy link")))}`;
  await asGuest("POST", join);
  await page.reload();
  await table.button("League settings").click();
  await table.button("Remove Cat").click();
  await table.button("Remove member").click();
  await expect(page.getByText("Cat was removed")).toBeVisible();
  await expect(asGuest("POST", join)).rejects.toThrow("403");
  await table.button("Let back Cat").click();
  await expect(page.getByText("Cat was removed")).toBeHidden();
  await table.button("Close").click();

  await page.getByRole("link", { name: "People" }).click();
  await expect(table.scene("The Office")).toHaveCount(1);
  await page.goto((await asGuest("GET", "/friends")).inviteUrl);
  await table.button("Be friends and play").click();
  await expect(table.deck).toHaveCount(15);
  await page.goto("/people");
  await expect(table.scene("Friends today")).toContainText("Cat");
  await page.getByText("Your 1 friend").click();
  await audit(page, "People");
  await table.button("Remove Cat").click();
  await table.button("Remove friend").click();
  await expect(page.getByText("Cat", { exact: true })).toHaveCount(0);
});

test("a league that meets its goal is congratulated, and its week's winner gets a card to share", async ({
  page,
  table,
  server,
  day: before,
}) => {
  // Three days of one week, which closes before the next test's day.
  const next = addWeeks(weekOf(addDays(before, 2)), 1);
  const days = [-3, -2, -1].map((n) => addDays(next, n));
  await server.setClock(`${days[0]}T11:00Z`);
  const { asAnn, league } = await sundayLunch(server);
  for (const day of days) {
    await server.setClock(`${day}T12:00Z`);
    if (day !== before) await server.deal(day, DEAL);
    await playAs(page, day, GAME[554]);
    await page.request.post(`/api/v1/league-invites/${lastPart(league.inviteUrl)}`);
    await asAnn("PUT", attemptPath(day), { moves: GAME[474] });
  }
  await page.goto("/");
  await expect(page.getByText("Goal met! 6 crowns this week")).toBeVisible();

  await server.setClock(`${next}T02:00Z`);
  await page.reload();
  await page.getByRole("link", { name: "See your card" }).click();
  await expect(table.scene("The week's winner")).toContainText("1,662 points, 240 clear");
  await asAnn("DELETE", "/me");
  await page.reload();
  const week = page.getByRole("list", { name: "Week's table" });
  await expect(week).toContainText("Deleted player");
  await expect(week.getByRole("link"), "a deleted player's scores lead nowhere").toHaveCount(3);
  await expect(week.locator("[data-medal]")).toHaveText(["1", "2"]);
  await audit(page, "a mini-league's week");
  const chat = await copiedBy(table.button("Copy as chat text"));
  expect(chat.replace(/\p{Cf}/gu, "")).toMatch(/Lunch.*\n1\. .* 1662\n2\. Deleted player 1422$/);
  const saved = page.waitForEvent("download");
  await table.button("Share your card").click();
  expect(readFileSync(await (await saved).path()).toString("latin1", 1, 4)).toBe("PNG");
});
