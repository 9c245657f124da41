import { addDays } from "@wordhand/engine";
import run from "@wordhand/engine/examples/run.json" with { type: "json" };
import { audit } from "../support/audit.ts";
import { expect, testAlone as test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { playAs } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

test("a week of play shows under You as a division, crowns, grades, trophies and an archive", async ({
  page,
  table,
  server,
  day,
}) => {
  const link = (name) => page.getByRole("link", { name });
  const last = addDays(day, 5);
  for (let today = day; today <= last; today = addDays(today, 1)) {
    await server.setClock(`${today}T12:00Z`);
    if (today > day) await server.deal(today, DEAL);
    await playAs(page, today, GAME[474]);
  }
  await server.deal(last, run.deal, "run");
  const attempt = `/api/v1/daily/run/${last}/attempts/${crypto.randomUUID()}`;
  await expect(await page.request.put(attempt, { data: { moves: run.moves } })).toBeOK();
  const { recoveryCode } = await (await page.request.post("/api/v1/me/recovery-code")).json();
  await page.request.post("/api/v1/me/recovery-code/saved", { data: { code: recoveryCode } });
  await server.runJobs();
  const standing = async () => (await (await page.request.get("/api/v1/me")).json()).standing;
  await expect.poll(standing).toMatchObject({ division: "challenger" });

  await page.goto("/");
  await expect(table.scene("Your new division")).toContainText("Welcome to Challenger");
  const tabs = page.getByRole("navigation").getByRole("link");
  await expect(tabs).toHaveText(["Today", "People", "Boards", "You"]);
  await tabs.last().click();
  await expect(table.scene("Your division")).toContainText(/Challenger.*Rating 474\.0/);
  await expect(table.figure("Crowns")).toHaveText("6");
  await expect(page.getByRole("list", { name: "Grades this month" })).toContainText("Bronze");
  await audit(page, "You");
  await page.getByLabel("Joker Run").check();
  await expect(table.figure("Runs won")).toHaveText("1");
  await expect(table.figure("Streak")).toHaveText("1");

  await link("Trophies").click();
  await expect(table.button("First Hand, won")).toBeVisible();
  await audit(page, "the trophies");
  await table.button("Bank Breaker").click();
  await expect(page.getByRole("dialog")).toContainText("474 of 600");

  await moveTo(page, "/archive/run");
  await expect(link(/points on .*: All 6 hands$/)).toBeVisible();
  await page.getByLabel("Daily Challenge").check();
  await expect(link(/474 points on .*: Bronze, crown$/).first()).toBeVisible();
  await audit(page, "the archive");

  await moveTo(page, "/you/words");
  const words = page.getByRole("list", { name: "Played words" });
  await expect(words.getByRole("listitem").first()).toContainText(/\d,\d{3}$/);
  const heights = (all) => [...new Set(all.map(({ offsetHeight }) => offsetHeight))];
  expect(await words.getByRole("button").evaluateAll(heights), "no word is split").toHaveLength(1);

  await moveTo(page, `/boards/decks/${addDays(last, -1)}`);
  await link("Next day").press("Enter");
  await expect(link("Next day")).toBeDisabled();
  await expect(link("Next day")).toBeFocused();

  await moveTo(page, `/archive/decks/${day.slice(0, 7)}`);
  await page.locator(`.calendar a[href$="${day}"]`).click();
  await link("Try again").click();
  await expect(table.deck).toHaveCount(15);
  await table.seed(GAME[554]);
  await expect(table.badge, "an archived day").toHaveText("Verified, unranked");
  await expect(page.getByText("A personal best!")).toBeHidden();

  await table.open();
  await table.seed(GAME[554]);
  await expect(page.getByText("A personal best!")).toBeVisible();
});
