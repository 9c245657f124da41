import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { copiedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { pointsLeftIn, sum } from "../support/results.ts";

const practiceOf = ({ deck, markets }) => `/practice/decks/${[deck, ...markets].join("-")}`;
test.describe("on a day with other cards", () => {
  test.use({ cards: { ...DEAL, deck: "CATRSQUIZNHOMEL" } });

  test("a practice game is reviewed, and tried again from its worst move", async ({
    page,
    table,
  }) => {
    await table.open(practiceOf(DEAL));
    await table.button("Hint").click();
    await expect(page.locator(".coach")).toContainText("8 letters starting E");
    await table.play(GAME[474]);
    await table.button("Move by move").click();
    const review = table.scene("Review");
    await expect(review.getByRole("img")).toHaveAccessibleName(/^You: 0, 158, 158, 316, 316, 474/, {
      timeout: 60_000,
    });
    await audit(page, "a review");

    let worst;
    for (const [words, target] of [
      ["Everyday words", "Gold"],
      ["All words", "Perfect"],
    ]) {
      // Whichever move is open, a change of list opens that list's worst.
      if (worst !== undefined)
        await review.locator(".findings [aria-expanded=false]").last().click();
      await page.getByLabel(words).check();
      const left = await pointsLeftIn(review);
      expect(sum(left)).toBe(Number(await table.figure(target).textContent()) - 474);
      worst = left.indexOf(Math.max(...left));
      const row = review.locator(".findings > li").nth(worst);
      await expect(row).toContainText(`Better, ending on ${474 + sum(left.slice(worst))}`);
    }
    await expect(page.getByRole("main")).not.toContainText(/cost|everyday best/i);
    await expect(review.locator(".better button.word").first()).toBeVisible();

    expect(await copiedBy(table.button("Copy"))).toContain(practiceOf(DEAL).toLowerCase());

    await table.button("Try again from here").click();
    await expect(page.getByText("474 to beat")).toBeVisible();
    await expect(page.locator(".brand")).toContainText(
      `${worst % 2 ? "Market" : "Round"} ${Math.floor(worst / 2) + 1}`,
    );
  });
});

test("an open deal has no hint or review, however it is reached; the next day offers one", async ({
  page,
  table,
  server,
  day,
}) => {
  const disguised = { deck: [...DEAL.deck].sort().join(""), markets: DEAL.markets.toReversed() };

  await page.route(/api\/v1\/daily/, (route) => route.abort());
  await table.open(practiceOf(disguised));
  await table.button("Hint").click();
  await expect(page.locator(".coach")).toContainText("Reconnect once");
  await page.unrouteAll();
  await expect(page.locator(".coach")).toContainText("still being ranked");

  await table.open();
  await table.seed(GAME[554]);
  await expect(table.badge).toHaveText("Verified");
  await page.getByRole("link", { name: "Move by move" }).click();
  await expect(table.scene("Review")).toBeVisible();
  await server.setClock(`${addDays(day, 1)}T00:58Z`);
  await page.reload();
  await expect(table.scene("Review")).toContainText(/still being ranked.* in [12]:\d\d/);
  await expect(table.scene("This game")).toContainText("to find");
  await expect(page.locator(".better")).toBeHidden();

  await server.setClock(`${addDays(day, 1)}T08:00Z`);
  await page.goto("/");
  const offer = page.getByRole("link", { name: "Review yesterday's Daily Challenge" });
  await offer.click();
  const { perfect } = await server.api("GET", `/daily/decks/${day}/targets`);
  await expect(table.figure("Perfect")).toHaveText(String(perfect), { timeout: 60_000 });
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Practice" })).toBeVisible();
  await expect(offer).toBeHidden();
});
