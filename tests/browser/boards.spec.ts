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

test("one chooser leads to every board, each of which keeps the player and their friend in view", async ({
  page,
  table,
  server,
  day,
}) => {
  const crowd = [...MIDDLING, ...Array(8).fill(GAME[554])];
  const guests = await Promise.all(crowd.map((moves) => server.playAsGuest(day, moves)));
  const { token } = await server.playAsGuest(day, GAME[57]);
  await server.api("PATCH", "/me", { token, json: { name: "Granny" } });
  await playAs(page, day, MIDDLING[0]);
  await playAs(page, day, GAME[474]);
  const { inviteUrl } = await server.api("GET", "/friends", { token });
  await page.request.post(`/api/v1/friend-invites/${inviteUrl.split("/").at(-1)}`);
  await server.setClock(`${addDays(day, 1)}T02:00Z`);
  await server.api("GET", `/daily/decks/${day}/leaderboard`);
  await server.api("DELETE", "/me", { token: guests[1].token });
  await server.setClock(`${addDays(day, 1)}T03:00Z`);

  const choose = (label) => page.getByRole("combobox", { name: "Board" }).selectOption({ label });
  const chart = page.getByRole("img", { name: /^Chart of 20 scores/ });
  await page.goto(`/boards/decks/${day}`);
  await expect(table.scene("Your place")).toContainText("Joint 18th of 20");
  await expect(rowsOn(page).first()).toHaveText(/^1 .* and 5 more 554$/);
  await expect(rowsOn(page).last()).toHaveText("20 Granny friend 57");
  await expect(rowsOn(page)).toHaveCount(10);
  await expect(chart).toBeVisible();
  await audit(page, "a board");
  await table.button("Show more scores").click();
  await expect(rowsOn(page)).toHaveCount(12);
  const deleted = rowsOn(page).filter({ hasText: "Deleted player" });
  await expect(deleted).toHaveCount(1);
  await expect(deleted.getByRole("link"), "a deleted player's row leads nowhere").toHaveCount(0);

  await choose("Best score");
  await expect(table.scene("Your place")).toContainText("9th of 20");
  await choose("Friends");
  await expect(rowsOn(page)).toHaveText([/^1 .* you 2 attempts 474$/, "2 Granny 57"]);
  await expect(page.getByRole("img", { name: /^Chart/ })).toBeHidden();
  await page.getByRole("link", { name: "Granny" }).click();
  await expect(table.score).toHaveText("Score 57");

  await page.goto(`/leagues/everyone/${day}`);
  await expect(rowsOn(page).first()).toContainText("and 5 more");
  const divisions = page.getByRole("link", { name: "How divisions work" });
  await table.button("More about this board").click();
  await expect(divisions).toBeVisible();
  await expect(table.button("Report a name")).toBeVisible();
  await table.button("Close").click();
  await page.getByRole("radio", { name: "Cardwords" }).check();
  await expect(page.getByRole("combobox", { name: "Board" })).toHaveValue("leaderboard");
  await table.button("More about this board").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText(["Archive"]);
});

test("a promotion is announced on Home until it is acknowledged", async ({ page, table, day }) => {
  await playAs(page, day, GAME[474]);
  // A real promotion takes a week and a pool of players. The Worker's tests make those.
  await page.route("**/me/home", async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    json.standing.lastMove = { day, from: "challenger", to: "expert" };
    await route.fulfill({ response, json });
  });
  await page.goto("/");
  const notice = table.scene("Your new division");
  await expect(notice).toContainText(/Promoted!.*moved up to the Expert division/);
  await table.button("OK").click();
  await expect(notice).toBeHidden();
});
