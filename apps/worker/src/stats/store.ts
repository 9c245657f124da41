/** A shard's `best_words`, and the stats that are read with them. */
import { longestStreak, RATED_GAME, streakAt } from "@wordhand/engine";
import { RATED_DAYS, ratingOf } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import { ALL_TIME, dayPlays } from "../attempts/history.ts";
import { firstJson } from "../platform/sql.ts";
import type { BestWord, Stats } from "./schema.ts";

const WORDS_KEPT = 10;

export function bestWords(sql: SqlStorage, player: string, game: GameId): BestWord[] {
  const query = "SELECT words FROM best_words WHERE player = ? AND game = ?";
  return firstJson<BestWord[]>(sql, query, player, game) ?? [];
}

/** A word is kept once, with the first day on which it scored its most. */
export function keepWords(sql: SqlStorage, player: string, game: GameId, more: BestWord[]): void {
  const before = bestWords(sql, player, game);
  const words = [...before, ...more]
    .sort((a, b) => b.points - a.points || Number(a.day > b.day) - Number(a.day < b.day))
    .filter(({ word }, index, all) => all.findIndex((other) => other.word === word) === index)
    .slice(0, WORDS_KEPT);
  if (words.every((word, index) => word === before[index])) return;
  sql.exec(
    "INSERT INTO best_words VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET words = excluded.words",
    ...[player, game, JSON.stringify(words)],
  );
}

export function statsOf(sql: SqlStorage, player: string, game: GameId): Stats {
  const plays = dayPlays(sql, player, game, ALL_TIME);
  const days = plays.map(({ day }) => day);
  const scores = plays.map(({ best }) => best);
  const ratingAfter = (count: number): number =>
    ratingOf(scores.slice(Math.max(0, count - RATED_DAYS), count).reverse());
  return {
    streak: streakAt(Date.now(), days.toReversed()),
    longestStreak: longestStreak(days),
    days: plays.map(({ day, best, attempts }, index) => {
      const rating = game === RATED_GAME ? ratingAfter(index + 1) : null;
      return { day, score: best, attempts, rating };
    }),
    bestWords: bestWords(sql, player, game),
  };
}
