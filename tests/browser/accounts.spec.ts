import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { copiedBy, downloadedBy, firstShareOf } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { fillIn, playAs, rowsOn, wipe, withAuthenticator } from "../support/people.ts";

test.use({
  viewport: { width: 320, height: 568 },
});

test("a passkey on a wiped browser brings back everything, and what a new guest has played", async ({
  page,
  table,
  server,
  day,
}) => {
  test.slow();
  await withAuthenticator(page);
  await table.open();
  await table.seed(GAME[474]);
  await page.getByRole("link", { name: "Make an account to keep your trophies" }).click();
  await expect(page.getByText("5 trophies are waiting for you")).toBeVisible();
  await audit(page, "a guest's cabinet");
  await page.getByRole("link", { name: "Make an account" }).click();
  await fillIn(page, "Display name", "Ада 🦊");
  await expect(page.getByRole("heading", { name: "Ада 🦊" })).toBeVisible();
  await table.button("Add a passkey").click();
  await expect(page.getByText(/^Added /)).toBeVisible();
  await audit(page, "an account");

  const next = addDays(day, 1);
  await server.setClock(`${next}T12:00Z`);
  await server.deal(next, DEAL);
  await playAs(page, next, GAME[474]);
  await wipe(page);
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");

  await page.goto("/sign-in");
  await audit(page, "signing in");
  await table.button("Sign in with a passkey").click();
  await table.button("Yes, add them to my account").click();
  await expect(page.getByRole("heading", { name: "Ада 🦊" })).toBeVisible();
  await expect(table.figure("Streak")).toHaveText("2");
  await expect(table.scene("Your division")).toContainText("2 of 5 days");
  await expect(page.getByRole("button", { name: "EXPLICIT" })).toBeVisible();
  await audit(page, "stats");
  await page.getByRole("link", { name: "Boards" }).click();
  await expect(table.scene("Your attempts").locator("li b")).toHaveText(["474", "57"]);
  await expect(rowsOn(page)).toHaveText(["1 Ада 🦊 you 474"]);

  await page.goto("/play/decks");
  await expect(table.score).toHaveText("Score 57");
  await table.seed(GAME[554]);
  await expect(page.getByRole("status", { name: "Trophies won" })).toContainText("High Roller");
  await audit(page, "a trophy won");
  await page.getByRole("link", { name: "High Roller" }).click();
  await expect(page.locator(".tally")).toHaveText(/^\d+ \/ 22$/);
  await expect(page.locator(".trophy-list li", { hasText: "Bank Breaker" })).toContainText(
    "554 / 600",
  );
  const drawings = await page.locator(".emblem").evaluateAll((all) => all.map((e) => e.outerHTML));
  expect(new Set(drawings).size).toBe(22);
  await audit(page, "the cabinet");
  await page.locator(".trophy-list li", { hasText: "First Hand" }).getByRole("link").click();
  await expect(table.score).toHaveText("Score 474");
});

test("a recovery code and a device link each work once, and signing out everywhere ends both", async ({
  page,
  table,
  stranger,
  day,
}) => {
  await playAs(page, day, GAME[554]);
  await page.goto("/account");
  await table.button("Make a recovery code").click();
  const code = await page.getByLabel("Recovery code", { exact: true }).textContent();
  await audit(page, "a recovery code");
  await table.button("I have saved it").click();
  await expect(page.getByText("You have one.")).toBeVisible();

  await stranger.page.goto("/sign-in");
  await fillIn(stranger.page, "Recovery code", ` ${code.toLowerCase()} `);
  await stranger.button("I have saved it").click();
  await expect(stranger.figure("Best")).toHaveText("554");
  await stranger.page.goto("/account");
  await stranger.button("Sign out").click();
  await stranger.button("Sign out here").click();
  await expect(stranger.scene("Daily Challenge")).toContainText("Not played");
  await stranger.page.goto("/sign-in");
  await fillIn(stranger.page, "Recovery code", code);
  await expect(stranger.page.getByRole("alert")).toBeVisible();

  await table.button("Add a device").click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await audit(page, "a device link");
  const link = await copiedBy(table.button("Copy"));
  await table.button("Close").click();
  await stranger.page.goto(link);
  await stranger.button("Sign in on this device").click();
  await expect(stranger.figure("Best")).toHaveText("554");

  await table.button("Sign out everywhere").click();
  await table.button("Sign out of all").click();
  await page.waitForURL("/");
  await stranger.page.reload();
  await expect(stranger.page.getByRole("dialog")).toContainText("You have been signed out");
  await page.goto(link);
  await expect(page.getByRole("status")).toContainText("This link has been used or has expired.");
  await expect(table.button("Sign in on this device")).toBeHidden();
});

test("a name is generated, then filtered with care; data is downloaded, then deleted", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[554]);
  await expect(rowsOn(page)).toHaveText([/^1 [A-Z][a-z]+ [A-Z][a-z]+.* you 554$/]);
  const link = (await firstShareOf(table)).split("\n").at(-1);

  await page.goto("/account");
  await fillIn(page, "Display name", "wanker");
  await expect(page.getByRole("alert")).toBeVisible();
  await fillIn(page, "Display name", "Scunthorpe");
  await expect(page.getByRole("heading", { name: "Scunthorpe" })).toBeVisible();

  const data = JSON.parse(await downloadedBy(table.button("Download all my data")));
  expect(data).toMatchObject({ player: { name: "Scunthorpe" }, attempts: [{ score: 554 }] });

  await table.button("Delete my account").click();
  await audit(page, "deleting an account");
  await table.button("Delete it for good").click();
  await expect(table.scene("Daily Challenge")).toContainText("Not played");
  await expect(page.getByText("Best 554")).toBeHidden();
  await table.open();
  expect(link).toContain("/s/");
  expect((await page.request.get(link)).status()).toBe(404);
});
