import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME, market, round } from "../support/games.ts";
import { playAs, rowsOn } from "../support/people.ts";

test.use({ viewport: { width: 320, height: 568 } });

const ROUNDS = ["FUR LIP OVA", "FOX LIP CAT", "EXPLICIT FURS OVA", "FOX SLIP CAT"].map(round);

/** Ten games, whose scores all differ and lie between 57 and 474. */
const MIDDLING = ["001", "011", "111", "002", "012", "112", "022", "122", "333", "223"].map(
  ([a, b, c]) => [ROUNDS[a], market(), ROUNDS[b], market(), ROUNDS[c]],
);

const crowd = (server, day, count, moves) =>
  Promise.all(Array.from({ length: count }, () => server.playAsGuest(day, moves)));

test("a crowded day shows each score once, and never loses the player or their friend", async ({
  page,
  table,
  server,
  day,
}) => {
  await crowd(server, day, 101, GAME[554]);
  await crowd(server, day, 2, GAME[474]);
  await Promise.all(MIDDLING.map((moves) => server.playAsGuest(day, moves)));
  const { token, attempt } = await server.playAsGuest(day, GAME[57]);
  const retry = attempt.replace(/[^/]+$/, crypto.randomUUID());
  await server.api("PUT", retry, { token, json: { moves: GAME[554] } });
  await server.api("PATCH", "/me", { token, json: { name: "Granny" } });
  await playAs(page, day, MIDDLING[0]);
  await playAs(page, day, GAME[474]);
  const { inviteUrl } = await server.api("GET", "/friends", { token });
  await page.request.post(`/api/v1/friend-invites/${inviteUrl.split("/").at(-1)}`);
  await server.setClock(`${day}T12:01Z`);

  await page.goto("/boards");
  await expect(page.getByLabel("First try", { exact: true })).toBeChecked();
  await expect(rowsOn(page).first()).toHaveText(/^1 .* and 98 more 554$/);
  await expect(rowsOn(page).last()).toHaveText("115 Granny friend 57");
  await expect(rowsOn(page).nth(-2)).toHaveText(/^113 .* you /);
  await expect(table.scene("Your standing")).toContainText("Rank 113 of 115, level with 1 other");
  await expect(rowsOn(page)).toHaveCount(10);
  await audit(page, "first tries");
  await table.button("Show more scores").click();
  await expect(rowsOn(page)).toHaveCount(13);

  await page.getByLabel("Best score").check();
  await page.goto("/boards");
  await expect(rowsOn(page).first()).toHaveText(/^1 Granny friend .* and 99 more 554$/);
  await expect(rowsOn(page).nth(1).getByRole("img", { name: "Bronze" })).toBeVisible();
  await expect(table.scene("Your standing")).toContainText("Ahead of 8% of players");

  await server.setClock(`${addDays(day, 1)}T03:00Z`);
  await page.goto(`/boards/decks/${day}`);
  await expect(page.getByText("115 players · final")).toBeVisible();
  await audit(page, "a closed day's best scores");
  await page.getByRole("link", { name: "Granny" }).click();
  await expect(table.score).toHaveText("Score 554");
  await page.goto(`/boards/decks/${day}?among=first-tries`);
  await page.getByRole("link", { name: "Granny" }).click();
  await expect(table.score).toHaveText("Score 57");

  await page.goto(`/boards/decks/${day}?among=friends`);
  await expect(rowsOn(page)).toHaveText(["1 Granny 2 attempts 554", /^2 .* you 2 attempts 474$/]);
  await expect(page.getByRole("link", { name: "How divisions work" })).toBeVisible();
  await page.goto(`/leagues/everyone/${day}`);
  await expect(rowsOn(page).first()).toContainText("and 99 more");
  await audit(page, "The League");
});

test("a player who gave up their first try is told why they are not on its board", async ({
  page,
  table,
  day,
}) => {
  await page.request.post("/api/v1/players");
  await page.request.put(`/api/v1/daily/decks/${day}/given-up/${crypto.randomUUID()}`);
  await playAs(page, day, GAME[474]);
  await page.goto("/boards");
  await expect(table.scene("Your standing")).toContainText("You gave up your first try");
  await expect(rowsOn(page)).toHaveCount(0);
  await audit(page, "a first try given up");
  await page.getByLabel("Best score").check();
  await expect(table.scene("Your standing")).toContainText("The only score so far");
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a promotion is announced until it is acknowledged, with motion: ${reducedMotion}`, async ({
    page,
    table,
    day,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await playAs(page, day, GAME[474]);
    // A real promotion takes a week and a pool of players. The Worker's tests make those.
    await page.route("**/me/home", async (route) => {
      const response = await route.fetch();
      const json = await response.json();
      json.standing.lastMove = { day, from: "challenger", to: "expert" };
      await route.fulfill({ response, json });
    });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector(".confetti")) window.sawConfetti = true;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto("/");
    const notice = table.scene("Your new division");
    await expect(notice).toContainText(/Promoted!.*moved up to the Expert division/);
    await notice.scrollIntoViewIfNeeded();
    await audit(page, "a promotion");
    await expect
      .poll(() => page.evaluate(() => "sawConfetti" in window))
      .toBe(reducedMotion !== "reduce");
    await table.button("OK").click();
    await expect(notice).toBeHidden();
  });
}
