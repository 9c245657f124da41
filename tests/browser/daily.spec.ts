import { lexicon } from "@wordhand/dictionary/bundled";
import { positionAfter } from "@wordhand/engine";
import { canFinish, game, marketOf, waysToFinish } from "@wordhand/engine/decks";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

const everyday = lexicon("en-GB-1", "everyday");

/** A game for any deal, with two swaps in each market that leave a playable deck. */
function inventGame(deal) {
  const moves = [];
  while (moves.length < 5) {
    const state = positionAfter(game, deal, moves);
    if (moves.length % 2 === 0) {
      moves.push({ type: "round", words: waysToFinish(state.deck, [], everyday).next().value });
      continue;
    }
    const consonants = (letters) => [...new Set(letters.replace(/[AEIOU]/g, ""))];
    const offered = consonants(marketOf(state));
    const options = consonants(state.deck).flatMap((out) =>
      offered.map((one) => ({ out, in: one })),
    );
    const pairs = options.flatMap((a) => options.map((b) => [a, b]));
    const swaps = pairs.find(
      ([a, b]) =>
        new Set([a.out, a.in, b.out, b.in]).size === 4 &&
        canFinish(state.deck.replace(a.out, a.in).replace(b.out, b.in), [], everyday),
    );
    moves.push({ type: "market", swaps });
  }
  return moves;
}

test.describe("on a deal of the server's own", () => {
  test.use({ cards: null });

  test("a whole game is verified, and arrives on another browser's board", async ({
    page,
    table,
    stranger,
    server,
    day,
  }) => {
    const { deal } = await server.api("GET", "/daily/decks");
    const moves = inventGame(deal);
    const { score } = positionAfter(game, deal, moves);

    await stranger.page.goto("/boards");
    await expect(stranger.page.getByText("No scores yet")).toBeVisible();
    await stranger.page.evaluate(() => Object.assign(window, { neverReloaded: true }));

    await page.clock.install();
    await page.goto("/");
    await table.scene("Daily Challenge").getByRole("link", { name: "Play", exact: true }).click();
    await expect(table.deck).toHaveCount(15);
    expect(await table.letters()).toBe(deal.deck);
    await table.play(moves.slice(0, 3));

    await table.button("Start Market").click();
    for (const swap of moves[3].swaps) await table.swap(swap);
    await expect(table.figure("Total spend")).toHaveText("−2");
    await page.clock.fastForward("02:00");
    await expect(page.getByRole("heading", { name: "Time's up: 2 swaps" })).toBeVisible();
    await table.button("Start next round").click();
    await table.play(moves.slice(4));

    await expect(table.badge).toHaveText("Verified");
    await expect(table.score).toHaveText(`Score ${score}`);
    await expect(table.scene("Your standing")).toContainText("Rank 1 of 1");
    await expect(page.getByRole("img", { name: /^Histogram of 1 score/ })).toBeVisible();
    const { attempts } = await (
      await page.request.get(`/api/v1/daily/decks/${day}/attempts`)
    ).json();
    expect(attempts).toMatchObject([{ score, moves: moves.with(3, { ...moves[3], ms: 120_000 }) }]);

    const { player } = await (await page.request.get("/api/v1/me")).json();
    await expect(stranger.page.getByRole("listitem")).toHaveText(`1 ${player.name} ${score}`, {
      timeout: 45_000,
    });
    expect(await stranger.page.evaluate(() => window.neverReloaded)).toBe(true);
  });
});

test("opening an attempt shows its every word and swap, and closes the other", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[554]);
  await table.button("Try again").click();
  await table.seed(GAME[57]);
  await expect(page.getByText("Your best on this deal is 554.")).toBeVisible();

  const list = table.scene("Your attempts");
  await table.button("Attempt 1 Best 554").click();
  await expect(list).toContainText(/EXPLICIT\(16 \+ 20\) × 2 × 2144.*S\s→\sJ, A\s→\sE, L\s→\sB/);
  await table.button("Attempt 2 Verified 57").click();
  await expect(list).toContainText("LIP");
  await expect(list).not.toContainText("EXPLICIT");
});

for (const locks of ["with", "without"]) {
  test(`two tabs that deliver at once make one guest, ${locks} Web Locks`, async ({
    context,
    table,
    server,
    day,
  }) => {
    if (locks === "without") await context.addInitScript(() => delete Navigator.prototype.locks);
    await table.open();
    await context.route("**/api/v1/me", (route) => route.abort());
    await table.seed(GAME[57]);
    const other = tableOn(await context.newPage());
    await other.page.goto("/play/decks");
    await expect(other.badge).toHaveText("Waiting to send");

    let signUps = 0;
    await context.route("**/api/v1/players", async (route) => {
      signUps++;
      await new Promise((resolve) => setTimeout(resolve, 500));
      await route.continue();
    });
    await context.unroute("**/api/v1/me");
    await Promise.all(
      [table, other].map(({ page }) => page.evaluate(() => dispatchEvent(new Event("online")))),
    );
    for (const { badge } of [table, other]) await expect(badge).toHaveText("Verified");
    expect(signUps).toBe(1);
    await server.setClock(`${day}T12:05Z`);
    expect((await server.api("GET", `/daily/decks/${day}/leaderboard`)).players).toBe(1);
  });
}
