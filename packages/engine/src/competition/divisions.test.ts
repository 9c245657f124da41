import { expect, test } from "vitest";
import scenarios from "../../../../tests/vectors/divisions.json" with { type: "json" };
import { addDays, mergeHistograms } from "../index.ts";
import { isInPool, percentiles, placingAfter, ratingOf, ratingToReach } from "./divisions.ts";

const date = (day) => addDays("2090-01-01", day);

/** A player's completed days as the midnight that starts `day` knows them, newest first. */
function knownAt({ scores, late }, player, day) {
  const best = scores[player].map((score, on) => (on < day ? score : null));
  for (const [who, on, score] of late) {
    if (who === player && on + 2 <= day) best[on] = Math.max(best[on] ?? score, score);
  }
  return best.flatMap((score, on) => (score === null ? [] : { on, score })).reverse();
}

test.each(scenarios)("scenario %# gives its standings on every day", (scenario) => {
  const placings = new Map();
  for (const expected of scenario.standings) {
    const { day } = expected;
    const rated = Object.keys(scenario.scores).flatMap((player) => {
      const days = knownAt(scenario, player, day);
      if (days.length === 0) return [];
      return {
        player,
        rating: ratingOf(days.map(({ score }) => score)),
        pooled: isInPool(date(day), { days: days.length, latest: date(days[0].on) }),
        hasNewDay: days.length > knownAt(scenario, player, day - 1).length,
      };
    });
    const pool = rated.filter(({ pooled }) => pooled);
    const ofRating = percentiles(mergeHistograms([pool.map(({ rating }) => [rating, 1])]));
    for (const { player, rating, hasNewDay } of pool) {
      const before = placings.get(player) ?? null;
      placings.set(player, placingAfter(before, ofRating.get(rating), hasNewDay));
    }
    const players = rated
      .filter(({ player }) => placings.has(player))
      .map(({ player, rating }) => [player, [rating, placings.get(player).division]]);
    expect({ day, pool: pool.length, players: Object.fromEntries(players) }).toEqual(expected);
  }
});

const distinct = (size) => Array.from({ length: size }, (_, index) => [500 - index, 1]);

test.each([
  ["passing everyone in a pool of 17 reaches Pro's edge", 97, 490, distinct(17), 500.1],
  ["a pool of 16 is too small for it", 97, 490, distinct(16), null],
  ["one's own place is not a rival", 97, 500, distinct(17), 499.1],
  ["a tie can be enough", 50, 499, distinct(2), 500],
  ["a lone player is always at 50", 38, 500, distinct(1), 0],
])("%s", (_, percentile, own, ladder, rating) => {
  expect(ratingToReach(percentile, own, ladder)).toBe(rating);
});
