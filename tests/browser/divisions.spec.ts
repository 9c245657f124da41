import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { expect, testAlone as test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { playAs, rowsOn } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

test("five days place a player, who is told so and found on their division's board", async ({
  page,
  table,
  server,
  day,
}) => {
  for (let played = 0; played <= 5; played++) {
    const today = addDays(day, played);
    await server.setClock(`${today}T12:00Z`);
    if (played > 0) await server.deal(today, DEAL);
    await playAs(page, today, GAME[474]);
  }
  await server.runJobs();
  await expect(async () => {
    await page.goto("/");
    await expect(page.getByText("placed in the Challenger division")).toBeVisible({
      timeout: 2000,
    });
  }).toPass();
  await expect(table.scene("Your new division")).toContainText("Welcome to Challenger");
  await audit(page, "a placement");
  await table.button("OK").click();
  await page.getByRole("link", { name: "You", exact: true }).click();
  await expect(table.scene("Your division")).toContainText(/Challenger.*Rating 474\.0/);
  await expect(table.scene("Your division")).toContainText("the pool is too small");
  await audit(page, "a division");
  await page.getByRole("link", { name: "How divisions work" }).click();
  await expect(page.getByRole("row", { name: "Pro from 95" })).toBeVisible();
  await audit(page, "how divisions work");

  await page.goto("/archive");
  await expect(page.getByRole("link", { name: /474 points on .*: Bronze$/ }).first()).toBeVisible();
  await audit(page, "an archive with grades");

  await page.goto("/boards");
  await page.getByLabel("Players to show").selectOption({ label: "Challenger (yours)" });
  await expect(rowsOn(page)).toHaveText([/you 474$/]);
  await page.getByLabel("Players to show").selectOption({ label: "Pro" });
  await expect(page.getByText("Nobody here has played yet.")).toBeVisible();
});
