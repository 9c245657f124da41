import { readFileSync } from "node:fs";
import { addWeeks, weekOf } from "@wordhand/engine/leagues";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fillIn, playAs } from "../support/people.ts";
import { tableOn } from "../support/table.ts";

test.use({ viewport: { width: 320, height: 568 } });

async function call(page, method, path, data) {
  const answer = await page.request.fetch(`/api/v1${path}`, { method, data });
  await expect(answer).toBeOK();
  return answer.status() === 204 ? undefined : answer.json();
}

const inviteIn = ({ inviteUrl }) => inviteUrl.split("/").at(-1);

/** Makes the pages' players Ann, Bob and so on, in a mini-league of Ann's. */
async function sundayLunch(...pages) {
  const players = [];
  for (const [index, page] of pages.entries()) {
    await call(page, "POST", "/players");
    players.push(await call(page, "PATCH", "/me", { name: ["Ann", "Bob", "Cat"][index] }));
  }
  const league = await call(pages[0], "POST", "/leagues", { name: "Sunday Lunch" });
  for (const page of pages) await call(page, "POST", `/league-invites/${inviteIn(league)}`);
  return { league, players };
}

const befriend = async (page, other) =>
  call(other, "POST", `/friend-invites/${inviteIn(await call(page, "GET", "/friends"))}`);

const lunchOn = (page) => tableOn(page).scene("Sunday Lunch");

/** Lets the pages' next polls fall due until `check` holds. Their clocks must be installed. */
async function afterPolls(pages, check) {
  await expect(async () => {
    for (const page of pages) await page.clock.fastForward(20_000);
    await check(expect.configure({ timeout: 1000 }));
  }).toPass();
}

test("three players see each other's results and reactions arrive on Home, without reloading", async ({
  page: ann,
  stranger: { page: bob },
  browser,
  day,
}) => {
  const cat = await browser.newPage();
  const all = [ann, bob, cat];
  await sundayLunch(...all);
  for (const page of all) {
    await page.clock.install();
    await page.goto("/");
    await expect(lunchOn(page)).toContainText("0 of 3 have played");
    await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  }

  await playAs(bob, day, GAME[474]);
  for (const score of [57, 554]) await playAs(cat, day, GAME[score]);
  await afterPolls(all, async (soon) => {
    for (const page of all) await soon(lunchOn(page)).toContainText("2 of 3 have played");
  });
  const rows = lunchOn(ann).getByRole("listitem");
  await expect(rows).toHaveText([
    "1 Cat 2 attempts 554",
    "2 Bob first try 474",
    "You 3rd this week, 554 behind –",
  ]);
  await expect(rows.first().getByRole("img", { name: "Silver" })).toBeVisible();
  await expect(tableOn(ann).scene("Daily Challenge")).toContainText("Cat has 554.");

  for (const page of [ann, bob]) {
    await tableOn(page).button("React to Cat").click();
    if (page === ann) await audit(ann, "home, with a mini-league");
    await tableOn(page).button("On fire").click();
  }
  await afterPolls(all, async (soon) => {
    await soon(lunchOn(cat)).toContainText("🔥 Ann, Bob");
    for (const page of [ann, bob]) await soon(lunchOn(page)).toContainText("🔥 2");
  });
  for (const page of all) expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);
  await cat.context().close();
});

test("a plain day asks who is playing, sends the attempt and reads one board, and no more", async ({
  page,
  table,
}) => {
  await call(page, "POST", "/players");
  await page.clock.install();
  await page.goto("/you");
  await expect(table.figure("Streak")).toHaveText("0");
  const asked = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    // A fresh browser also asks whether the score is a personal best.
    if (/^\/api\/v1\/(me(?!\/stats)|leagues|daily\/decks\/.+\/)/.test(pathname))
      asked.push(request.method() === "PUT" ? "attempt" : pathname.split("/").at(-1));
  });
  await page.goto("/");
  await expect(page.getByText("Play with your people")).toBeVisible();
  await table.scene("Daily Challenge").getByRole("link", { name: "Play", exact: true }).click();
  await table.deck.first().waitFor();
  await table.play(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await expect(table.scene("Your standing")).toBeVisible();
  await page.clock.fastForward(30_000);
  expect(asked.sort()).toEqual(["attempt", "first-tries", "home"]);

  await page.goBack();
  await expect(table.scene("Daily Challenge")).toContainText("Best 57");
  // This shows that Home has its answer. Skipping ahead any sooner would time the request out.
  await expect(page.locator('main a[href="/divisions"]')).toBeVisible();
  for (let minutes = 0; minutes < 5; minutes++) await page.clock.fastForward("01:00");
  expect(asked, "a player with no people does not poll Home").toHaveLength(4);
});

test("a result shows one's own people first, until Everyone is chosen", async ({
  page,
  table,
  stranger,
  day,
}) => {
  await sundayLunch(page, stranger.page);
  await befriend(page, stranger.page);
  await playAs(stranger.page, day, GAME[57]);
  await table.open();
  await table.seed(GAME[474]);
  await expect(lunchOn(page).getByRole("listitem")).toHaveText([/You.*417 ahead.*474/, /Bob.*57/]);
  await table.scene("Friends").getByRole("button", { name: "React to Bob" }).click();
  await expect(table.scene("Friends")).toContainText("Daily Challenge you lead 1–0");
  await page.getByRole("radio", { name: "Everyone" }).check();
  await page.reload();
  await expect(table.scene("Your standing")).toBeVisible();
  await expect(lunchOn(page)).toBeHidden();
});

test("a friends list or a league's table that is left open follows the server", async ({
  page: ann,
  stranger: { page: bob },
  day,
}) => {
  const { league, players } = await sundayLunch(ann, bob);
  await befriend(ann, bob);
  for (const page of [ann, bob]) await page.clock.install();
  await ann.goto("/leagues");
  await bob.goto(`/leagues/${league.id}`);
  const [friends, week] = [tableOn(ann).scene("Friends"), tableOn(bob).scene("The week")];
  await expect(friends).toContainText("Bob");
  await expect(bob.getByRole("link", { name: "Play today's deal" })).toBeVisible();

  await playAs(ann, day, GAME[474]);
  await call(bob, "DELETE", `/friends/${players[0].id}`);
  await afterPolls([ann, bob], async (soon) => {
    await soon(friends).not.toContainText("Bob");
    await soon(week).toContainText("474");
  });
  await call(ann, "DELETE", `/leagues/${league.id}/members/${players[1].id}`);
  await afterPolls([bob], (soon) => soon(bob.getByText("You are not in this")).toBeVisible());
  await expect(week).toBeHidden();
});

test("a founder is asked for a name, and on winning the week gets a card to share", async ({
  page,
  table,
  stranger,
  server,
  day,
}) => {
  await page.goto("/leagues");
  await fillIn(page, "Name of a new league", "Sunday Lunch");
  await fillIn(page, "What shall we call you?", "Ann");
  await expect(table.scene("The week")).toContainText("Ann");
  await expect(table.scene("Your name")).toBeHidden();
  const [league] = (await call(page, "GET", "/leagues")).leagues;
  await playAs(stranger.page, day, GAME[57]);
  await call(stranger.page, "POST", `/league-invites/${inviteIn(league)}`);
  await playAs(page, day, GAME[474]);

  await server.setClock(`${addWeeks(weekOf(day), 1)}T02:00Z`);
  await page.goto("/");
  await expect(page.getByText("You won last week in Sunday Lunch!")).toBeVisible();
  await page.getByRole("link", { name: "See your card" }).click();
  await expect(table.scene("The week's winner")).toContainText("474 points, 417 clear");
  const saved = page.waitForEvent("download");
  await table.button("Share your card").click();
  expect(readFileSync(await (await saved).path()).toString("latin1", 1, 4)).toBe("PNG");
  await page.goto("/");
  await expect(lunchOn(page)).toBeVisible();
  await expect(page.getByText("won last week")).toBeHidden();
});

test("Create, pressed again after a lost answer, makes one league", async ({ page, table }) => {
  const lose = (route) =>
    route.request().method() === "POST"
      ? route.fetch().then(() => route.abort())
      : route.continue();
  await page.route("**/api/v1/leagues", lose);
  await page.goto("/leagues");
  await fillIn(page, "Name of a new league", "Sunday Lunch");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unrouteAll();
  await table.button("Create").click();
  await page.waitForURL("/leagues/*");
  expect((await call(page, "GET", "/leagues")).leagues).toHaveLength(1);
});

test("a deleted member's score in a closed week leads nowhere", async ({
  page: ann,
  stranger: { page: bob },
  server,
  day,
}) => {
  const { league } = await sundayLunch(ann, bob);
  for (const page of [ann, bob]) await playAs(page, day, GAME[57]);
  await server.setClock(`${addWeeks(weekOf(day), 1)}T02:00Z`);
  await call(bob, "DELETE", "/me");
  await ann.goto(`/leagues/${league.id}/${day}`);
  const week = ann.getByRole("list", { name: "Week's table" });
  await expect(week).toContainText("Deleted player");
  await expect(week.getByRole("link")).toHaveCount(1);
});
