import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { downloadedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { CODE_FIELD, fillIn, playAs, wipe, withAuthenticator } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

const scoresOf = async (page, day) =>
  (await (await page.request.get(`/api/v1/daily/decks/${day}/attempts`)).json()).attempts;

test("a guest of three days is offered a passkey, which brings everything back on a wiped browser", async ({
  page,
  table,
  server,
  day,
}) => {
  await withAuthenticator(page);
  const days = [0, 1, 2].map((later) => addDays(day, later));
  for (const each of days) {
    await server.setClock(`${each}T12:00Z`);
    if (each !== day) await server.deal(each, DEAL);
    await playAs(page, each, GAME[474]);
  }
  await page.goto("/");
  await page.getByRole("link", { name: "Keep them safe" }).click();
  await expect(table.button("Add a passkey")).toBeVisible();
  await expect(table.button("Sign out"), "which would strand a guest").toBeHidden();
  await fillIn(page, "Display name", "Ада 🦊");
  await table.button("Add a passkey").click();
  await expect(page.getByText(/^Added /)).toBeVisible();
  await audit(page, "an account");

  await wipe(page);
  await playAs(page, days[2], GAME[57]);
  await page.goto("/sign-in");
  await expect(table.button("Play as a new guest")).toBeVisible();
  await audit(page, "signing in");
  await table.button("Sign in with a passkey").click();
  await table.button("Yes, add them to my account").click();
  await expect(page.getByRole("heading", { name: "Ада 🦊" })).toBeVisible();
  expect(await scoresOf(page, days[2])).toMatchObject([{ score: 474 }, { score: 57 }]);
});

test("one field takes either code, and a deletion reaches the other device", async ({
  page,
  table,
  stranger,
  day,
}) => {
  await playAs(page, day, GAME[554]);
  await page.goto("/account");
  await table.button("Make a recovery code").click();
  const saved = await downloadedBy(table.button("Download"));
  await table.button("I have saved it").click();
  await table.button("Add a device").click();
  const deviceCode = await page.getByLabel("Device code").textContent();
  await table.button("Close").click();

  const other = stranger.page;
  await other.goto("/sign-in?next=/account");
  await fillIn(other, CODE_FIELD, saved.replaceAll("\n", " "));
  await stranger.button("I have saved it").click();
  await stranger.button("Sign out").click();
  await stranger.button("Sign out here").click();
  await other.waitForURL("/");
  await moveTo(other, "/sign-in?next=/play/decks");
  await fillIn(other, CODE_FIELD, deviceCode.toLowerCase());
  await stranger.button("Sign in on this device").click();
  await stranger.playWords(["EXPLICIT"]);

  const data = JSON.parse(await downloadedBy(table.button("Download all my data")));
  expect(data.attempts).toMatchObject([{ score: 554 }]);
  await table.button("Delete my account").click();
  await table.button("Delete it for good").click();
  await page.waitForURL("/");
  await other.reload();
  await expect(other.getByRole("dialog")).toContainText("This account has been deleted");
  expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toContain("sittings");
});

test.describe("in the installed game", () => {
  test.use({ serviceWorkers: "allow" });

  test("a cookie that a fetch set is set again by the next navigation", async ({ page, day }) => {
    const isRenewed = () => page.evaluate(() => document.cookie.includes("wordhand-renewed"));
    const isDue = () =>
      page.evaluate(async () => {
        const { navigationPreload } = await navigator.serviceWorker.ready;
        return (await navigationPreload.getState()).enabled;
      });
    // The page has heard that it has no player before the fetch makes one.
    await Promise.all([page.goto("/privacy"), page.waitForResponse("**/me")]);
    await playAs(page, day, GAME[57]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await expect.poll(isDue).toBe(true);
    expect(await isRenewed()).toBe(false);
    await page.reload();
    await expect.poll(isRenewed).toBe(true);
  });
});
