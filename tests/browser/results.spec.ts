import { lexicon } from "@wordhand/dictionary/bundled";
import { addDays, positionAfter } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { review } from "@wordhand/engine/review";
import { runToEnd, SOLVERS } from "@wordhand/engine/solvers";
import { audit } from "../support/audit.ts";
import * as cardwords from "../support/cardwords.ts";
import { firstShareOf } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME, TARGETS } from "../support/games.ts";
import { playAs } from "../support/people.ts";
import { pointsLeftIn, sum } from "../support/results.ts";
import { tableOn } from "../support/table.ts";

const CASES = [
  { game: "decks", deal: DEAL, moves: GAME[474], on: tableOn, grade: "Bronze", last: "Round 3" },
  {
    ...{ game: "cardwords", deal: cardwords.DEAL, moves: cardwords.MOVES },
    ...{ on: cardwords.cardwordsOn, grade: "Won", last: "Set 6" },
  },
];

/** Every word in a better line, with either list, that the player did not play. */
function betterWords(played) {
  const wordsOf = ({ steps }) => GAMES[played.game].words(steps).flat();
  const own = wordsOf(positionAfter(GAMES[played.game], played.deal, played.moves));
  return ["everyday", "words"]
    .map((list) => ({ words: lexicon("en-GB-1", list), masked: new Set() }))
    .flatMap((lists) => runToEnd(review(played, lists)).moves)
    .flatMap(({ better }) => (better ? wordsOf(better) : []))
    .filter((word) => !own.includes(word));
}

test.use({ hasTouch: true, viewport: { width: 390, height: 780 } });

for (const { game, deal, moves, on, grade, last } of CASES) {
  test(`a result of ${game} says what was left to find, gives no word away, and is retried`, async ({
    page,
    server,
    day,
  }) => {
    const table = on(page);
    const { score } = positionAfter(GAMES[game], deal, moves);
    if (deal !== DEAL) await server.deal(day, deal, game);
    await table.open();
    await table.seed(moves);
    await expect(table.badge).toHaveText("Verified");
    await expect(table.scene("Final score")).toContainText(grade);
    await expect(page.getByRole("main")).toContainText(
      /No\.\s\d+.*1-day streak · next deal in 1[12]:/,
    );
    const left = await pointsLeftIn(table.scene("This game"));
    expect(sum(left)).toBe(TARGETS[game].everyday - score);
    await audit(page, "a result");

    const spoilers = betterWords({ game, deal, moves });
    expect(spoilers.length).toBeGreaterThan(2);
    const { player } = await (await page.request.get("/api/v1/me")).json();
    const shown = [
      await page.content(),
      await page.locator("body").ariaSnapshot(),
      await firstShareOf(table),
    ];
    expect(shown.join().replaceAll(player.name, "")).not.toMatch(
      new RegExp(`\\b(${spoilers.join("|")})\\b|everyday best|→`, "i"),
    );

    await table.button(`Retry ${last}`).tap();
    await expect(table.scene(last)).toBeVisible();
    await expect(page.getByText(`${score} to beat`)).toBeInViewport();
    await table.play(moves.slice(-1));
    await expect(table.scene("Your attempts")).toContainText("2 of 50");
    await expect(page.getByText(/· attempt 2$/)).toBeVisible();
    await expect(table.score).toHaveText(`Score ${score}`);

    await pointsLeftIn(table.scene("This game"));
    await page.getByRole("button", { name: /^Retry from/ }).press("Enter");
    await expect(page.getByText(`${score} to beat`)).toBeVisible();
    const kept = await page.evaluate(
      () => JSON.parse(localStorage["wordhand.1.sittings"])[0].moves,
    );
    expect(kept).toEqual(moves.slice(0, left.indexOf(Math.max(...left))));
  });
}

test("a grade, a best, a guest's trophy and a perfect game each have their moment, once", async ({
  page,
  table,
  server,
  day,
}) => {
  const next = addDays(day, 1);
  await playAs(page, day, GAME[554]);
  await server.setClock(`${next}T12:00Z`);
  await server.deal(next, DEAL);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.addInitScript(() => {
    window.bursts = 0;
    const count = (changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.bursts += added.filter((node) => node.className === "confetti").length;
    };
    new MutationObserver(count).observe(document, { childList: true, subtree: true });
  });
  const burstsAfterAWhile = async () => {
    await page.clock.runFor(2500);
    return page.evaluate(() => window.bursts);
  };
  await table.open();
  await table.seed(GAME[57]);
  await table.button("Try again").click();
  await table.seed(GAME[474]);
  await expect(page.getByText("Your best on this deal, by 417 points!")).toBeVisible();
  await expect.poll(burstsAfterAWhile).toBe(2);

  const best = runToEnd(SOLVERS.decks(GAMES.decks.start(DEAL), lexicon("en-GB-1")));
  await table.button("Try again").click();
  await table.seed(best.moves.map((move) => (move.swaps ? { ...move, ms: 0 } : move)));
  await expect(table.scene("Final score")).toContainText(
    /Perfect.*A personal best!.*A perfect game/,
  );
  await expect(page.getByText(/^Trophies: /)).toBeInViewport();
  await expect(page.getByRole("status", { name: "Trophies won" })).toContainText("Bank Breaker");
  await expect.poll(burstsAfterAWhile).toBe(5);

  await page.reload();
  await expect(page.getByText("A personal best!")).toBeVisible();
  expect(await burstsAfterAWhile()).toBe(0);
});
