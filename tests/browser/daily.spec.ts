import { lexicon } from "@wordhand/dictionary/bundled";
import { positionAfter } from "@wordhand/engine";
import { canFinish, game, marketOf, waysToFinish } from "@wordhand/engine/decks";
import { expect, test } from "../support/fixtures.ts";

/** A game for any deal, with two swaps in each market that leave a playable deck. */
function inventGame({ deal, dictionary }) {
  const everyday = lexicon(dictionary, "everyday");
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

  test("a whole game is verified, and reaches the board", async ({ page, table, server, day }) => {
    const { deal, dictionary } = await server.api("GET", "/daily/decks");
    const moves = inventGame({ deal, dictionary });
    const { score } = positionAfter(game, deal, moves);

    await page.clock.install();
    await page.goto("/");
    await table.scene("Daily Challenge").getByRole("link", { name: "Play", exact: true }).click();
    await expect(table.deck).toHaveCount(15);
    expect(await table.letters()).toBe(deal.deck);
    await table.play(moves.slice(0, 3));

    await table.button("Start Market").click();
    for (const swap of moves[3].swaps) await table.swap(swap);
    await expect(table.figure("Total spend")).toHaveText("2");
    await page.clock.fastForward("02:00");
    await expect(page.getByRole("heading", { name: "Time's up: 2 swaps" })).toBeVisible();
    await table.button("Start next round").click();
    await table.play(moves.slice(4));

    await expect(table.badge).toHaveText("Verified");
    await expect(table.score).toHaveText(`Score ${score}`);
    const { attempts } = await (
      await page.request.get(`/api/v1/daily/decks/${day}/attempts`)
    ).json();
    expect(attempts).toMatchObject([{ score, moves: moves.with(3, { ...moves[3], ms: 120_000 }) }]);

    const { player } = await (await page.request.get("/api/v1/me")).json();
    await server.setClock(`${day}T12:05Z`);
    const { entries } = await server.api("GET", `/daily/decks/${day}/leaderboard`);
    expect(entries).toMatchObject([{ player: { id: player.id }, score }]);
  });
});
