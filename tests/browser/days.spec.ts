import { readFileSync } from "node:fs";
import { addDays, dayNumber } from "@wordhand/engine";
import { expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { playAs } from "../support/people.ts";
import { LAUNCH_DAY } from "../support/server.ts";
import { tableOn } from "../support/table.ts";

const OTHER_DEAL = { ...DEAL, deck: [...DEAL.deck].reverse().join("") };
const HOUR = 3_600_000;
const todaysDeal = ({ page }) => page.getByRole("link", { name: "Play today's deal" });

test("one deal and a right countdown in any zone, across a clock change, on a wrong clock", async ({
  browser,
  server,
}) => {
  // Clocks in New York go forward at 07:00 UTC on this day.
  const time = Date.parse("2189-03-08T03:30:00Z");
  await server.setClock(time);
  await server.deal("2189-03-08", DEAL);
  for (const [timezoneId, wrongBy, midnight] of [
    ["Etc/GMT+12", 0, "12:00"],
    ["Pacific/Kiritimati", 0, "14:00"],
    ["America/New_York", 0, "20:00"],
    ["Asia/Kolkata", 24 * HOUR, "5:30"],
    ["Asia/Kolkata", -24 * HOUR, "5:30"],
  ]) {
    const page = await browser.newPage({ timezoneId });
    await page.clock.install({ time: time + wrongBy });
    await page.goto("/");
    await expect(page.getByRole("timer")).toHaveText(/^20:(29|28|30):\d\d$/);
    await expect(page.getByText(new RegExp(`At 0?${midnight} your time`))).toBeVisible();
    await tableOn(page)
      .scene("Daily Challenge")
      .getByRole("link", { name: "Play", exact: true })
      .click();
    await expect.poll(tableOn(page).letters).toBe(DEAL.deck);
    await expect(page.getByText(`No. ${dayNumber("2189-03-08", LAUNCH_DAY)} ·`)).toBeVisible();
    await page.context().close();
  }
});

test("a game from 23:59 to 00:01 counts for its day, and today's is then offered", async ({
  page,
  table,
  stranger,
  server,
  day,
}) => {
  const next = addDays(day, 1);
  await server.deal(next, OTHER_DEAL);
  await server.setClock(`${day}T23:59Z`);
  for (const one of [table, stranger]) {
    await one.page.clock.install();
    await one.open();
  }
  await table.seed(GAME[554].slice(0, 2));

  await server.setClock(`${next}T00:01Z`);
  for (const one of [table, stranger]) await one.page.clock.fastForward("02:00");
  await expect(page.getByText(/^Finish by \w+ \d+:\d\d.* to be ranked/)).toBeVisible();
  await table.play(GAME[554].slice(2));
  await expect(table.badge).toHaveText("Verified");
  const { attempts } = await (await page.request.get(`/api/v1/daily/decks/${day}/attempts`)).json();
  expect(attempts).toMatchObject([{ score: 554, ranked: true }]);

  await expect(
    page.getByText(new Date(day).toUTCString().slice(5, 11).replace(/^0/, "")).first(),
  ).toBeVisible();
  await todaysDeal(table).click();
  await expect.poll(table.letters).toBe(OTHER_DEAL.deck);

  // Cards that were only looked at stay, and so do those of a game that is given up.
  await expect(todaysDeal(stranger)).toBeVisible();
  await stranger.page.setViewportSize({ width: 320, height: 568 });
  await expectToFit(stranger.page, "a deadline");
  expect(await stranger.letters()).toBe(DEAL.deck);
  await stranger.playWords(["FUR"]);
  await stranger.button("Menu").click();
  await stranger.button("Give up").click();
  await stranger.button("Yes, give up").click();
  await expect.poll(stranger.words).toEqual([]);
  expect(await stranger.letters()).toBe(DEAL.deck);
  await todaysDeal(stranger).click();
  await expect.poll(stranger.letters).toBe(OTHER_DEAL.deck);
});

test("a game finished offline is told its deadline, and afterwards that it missed it", async ({
  page,
  table,
  server,
  day,
}) => {
  await page.clock.install();
  await table.open();
  await table.seed(GAME[57].slice(0, 4));
  await page.route("**/attempts/*", (route) => route.abort());
  await table.play(GAME[57].slice(4));
  await expect(page.getByText(/ranked if it can be sent by \w+ \d+:\d\d/)).toBeVisible();

  await server.setClock(`${addDays(day, 1)}T08:00Z`);
  await page.clock.fastForward("20:00:00");
  await expect(page.getByText("Its day has closed, so it will be unranked")).toBeVisible();
  await page.unrouteAll();
  await page.goto("/");
  const notice = page.getByText(/^Your 57 of .* could not be sent before that day closed/);
  await expect(notice).toBeVisible();
  await table.button("OK").click();
  await expect(notice).toBeHidden();

  await page.goto(`/boards/decks/${day}`);
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(table.deck).toHaveCount(15);
  await expect(page.getByText("This day has closed, so this game is unranked.")).toBeVisible();
});

test("with every attempt used, that is said before another game starts", async ({
  page,
  table,
  day,
}) => {
  await playAs(page, day, GAME[57]);
  await Promise.all(Array.from({ length: 48 }, () => playAs(page, day, GAME[57])));
  await table.open();
  await table.seed(GAME[474]);
  await expect(table.scene("Your attempts")).toContainText("50 of 50");
  await expect(page.getByRole("button", { name: /^(Retry|Try again)/ })).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText("You have used all 50 attempts on this deal, so")).toBeVisible();
  await expect(table.deck).toHaveCount(0);
});

test("a streak runs across a month's end and the year's, and stops at a gap", async ({
  page,
  server,
}) => {
  const { token } = await (await page.request.post("/api/v1/players")).json();
  const streakOn = async (day, { play = true } = {}) => {
    await server.setClock(`${day}T12:00Z`);
    await server.deal(day, DEAL);
    const path = `/daily/decks/${day}/attempts/${crypto.randomUUID()}`;
    if (play) await server.api("PUT", path, { token, json: { moves: GAME[57] } });
    await page.goto("/");
    await expect(page.getByText(play ? "Best 57" : "Not played").first()).toBeVisible();
    return page.locator(".badge.streak");
  };
  await expect(await streakOn("2190-11-30")).toHaveText("1-day streak");
  await expect(await streakOn("2190-12-01")).toHaveText("2-day streak");
  await expect(await streakOn("2190-12-30")).toHaveText("1-day streak");
  await expect(await streakOn("2190-12-31")).toHaveText("2-day streak");
  await expect(await streakOn("2191-01-01")).toHaveText("3-day streak");
  await expect(await streakOn("2191-01-02", { play: false })).toHaveText("3-day streak");
  await expect(await streakOn("2191-01-04", { play: false })).toBeHidden();
});

test("the reminder is a calendar file that repeats daily in the player's time zone", async ({
  page,
  table,
}) => {
  await page.goto("/");
  await expect(page.getByRole("timer")).toHaveText(/^1[12]:/);
  await table.button("Remind me").click();
  await page.getByLabel("Every day at").fill("19:30");
  const saved = page.waitForEvent("download");
  await table.button("Add to my calendar").click();
  expect((await saved).url()).toMatch(/^http/);
  expect(readFileSync(await (await saved).path(), "utf8")).toMatch(/^DTSTART;TZID=.+T193000\r$/m);
});

test("an address with a date that does not exist is no page", async ({ page }) => {
  for (const path of [
    "/play/decks/2089-02-31",
    "/boards/decks/2089-99-99",
    "/leagues/everyone/2089-13-45",
  ]) {
    await page.goto(path);
    await expect(page.getByText("There is no page")).toBeVisible();
  }
});

test("home shows a game that was finished elsewhere, and then offers no tutorial", async ({
  page,
  table,
  day,
}) => {
  await page.request.post("/api/v1/players");
  await page.goto("/you");
  await expect(table.figure("Streak")).toHaveText("0");
  await playAs(page, day, GAME[474]);
  await page.getByRole("link", { name: "Today", exact: true }).click();
  await expect(table.scene("Daily Challenge")).toContainText("Best 474");
  await expect(table.scene("Daily Challenge")).not.toContainText("New here?");
});
