import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import surface from "../upgrades/0.2.0/surface.json" with { type: "json" };

test("every address of release 0.2.0 is still a page", async ({ page }) => {
  const noPage = page.getByText("There is no page at this address");
  await page.goto("/nowhere");
  for (const address of surface.addresses) {
    await expect(noPage).toBeVisible();
    await moveTo(page, address);
    await expect(noPage, address).toBeHidden();
    await moveTo(page, "/nowhere");
  }
});

test("every link that people send survives what a chat app sticks to its end", async ({
  page,
  table,
  server,
  day,
}) => {
  const { token, attempt, player } = await server.playAsGuest(day, GAME[554]);
  const ask = (method, path, json = undefined) => server.api(method, path, { token, json });
  const deal = [DEAL.deck, ...DEAL.markets].join("-").toLowerCase();
  const room = await ask("POST", "/rooms", { game: "decks" });
  const sender = page.getByText(player.name).first();
  for (const [link, stuck, shown] of [
    [(await ask("POST", `${attempt}/share`)).url, "/", sender],
    [(await ask("GET", "/friends")).inviteUrl, ").", sender],
    [(await ask("POST", "/leagues", { name: "Lunch" })).inviteUrl, "%20Join%20us", sender],
    [(await ask("POST", "/me/device-link")).url, "!", sender],
    [room.url, ").", page.getByText(room.code).first()],
    [`/practice/decks/${deal}`, "🎉", table.deck.first()],
    [`/play/decks/${day}`, ".", table.deck.first()],
    ["/practice", "", table.button("New deal")],
  ]) {
    await page.goto(link + stuck);
    await expect(shown, link).toBeVisible();
    await expect(page).toHaveURL(link);
  }
});
