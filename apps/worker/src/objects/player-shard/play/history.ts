/** A player's ranked attempts read day by day, and the `best_words` table: what stats are made of. */
import { type Day, RATED_GAME, streaksAfter } from "@wordhand/engine";
import { RATED_DAYS, ratingOf } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import type { DayPlay } from "@wordhand/engine/leagues";
import { column, firstJson } from "../../../platform/sql.ts";
import type { BestWord, Stats } from "../../../rpc/shapes/progress.ts";
import { type Begun, begunIn, firstTryOf, type Heard } from "./first-tries.ts";
import * as streaks from "./streaks.ts";

const RANKED = "FROM attempts WHERE player = ? AND game = ? AND ranked";

const ALL_TIME: [Day, Day] = ["0000-01-01", "9999-12-31"];

export function lastDay(sql: SqlStorage, player: string, game: GameId): Day | null {
  return column(sql, `SELECT day ${RANKED} ORDER BY day DESC LIMIT 1`, player, game)[0] ?? null;
}

export function completedDays(sql: SqlStorage, player: string, game: GameId): Day[] {
  return column(sql, `SELECT DISTINCT day ${RANKED}`, player, game);
}

/** Whether a player has played so many days' deals, in any games. */
export function hasPlayedDays(sql: SqlStorage, player: string, days: number): boolean {
  const query = "SELECT DISTINCT day FROM attempts WHERE player = ? LIMIT ?";
  return column(sql, query, player, days).length === days;
}

/** How many days a player has completed, counting no further than `most`. */
export function countDays(sql: SqlStorage, player: string, game: GameId, most: number): number {
  const query = `SELECT count(*) FROM (SELECT DISTINCT day ${RANKED} LIMIT ?)`;
  return column<number>(sql, query, player, game, most)[0] ?? 0;
}

type Ranked = Heard & { player: string; score: number; won: number | null; crown: number };

function playOf(day: Day, ranked: Ranked[], begun: Begun[]): DayPlay {
  const best = ranked.reduce((most, attempt) => (attempt.score > most.score ? attempt : most));
  const first = firstTryOf({ begun, ranked })?.attempt;
  return {
    day,
    first: first?.score ?? null,
    best: best.score,
    attempts: ranked.length,
    ...(ranked.some(({ crown }) => crown) && { crown: true }),
    ...(best.won !== null && { won: { best: best.won, first: first?.won ?? 0 } }),
  };
}

/**
 * Some players' completed days in a span, oldest first, in two queries however many they are. `asOf`
 * gives a time for each day, and leaves out what a merge brought after it.
 */
export function playsOf(
  sql: SqlStorage,
  players: string[],
  { game, span }: { game: GameId; span: [Day, Day] },
  asOf?: (day: Day) => number,
): Map<string, DayPlay[]> {
  const counts = ({ day, mergedAt }: Heard): boolean => !asOf || !mergedAt || mergedAt < asOf(day);
  const keyOf = ({ player, day }: { player: string; day: Day }): string => player + day;
  const begun = Map.groupBy(begunIn(sql, players, game, span).filter(counts), keyOf);
  const found = sql.exec(
    `SELECT player, id, day, received_at, score, won, crown, merged_at FROM attempts
     WHERE player IN (SELECT value FROM json_each(?)) AND game = ? AND day BETWEEN ? AND ? AND ranked
     ORDER BY player, day, received_at, number`,
    ...[JSON.stringify(players), game, ...span],
  );
  // Home reads a thousand rows, and the cursor is slow to name their columns itself.
  const rows = Array.from(
    found.raw(),
    ([player, id, day, at, score, won, crown, mergedAt]) =>
      ({ player, id, day, at, score, won, crown, mergedAt }) as Ranked,
  );
  const plays = new Map(players.map((player): [string, DayPlay[]] => [player, []]));
  for (const [key, ranked] of Map.groupBy(rows.filter(counts), keyOf)) {
    const [{ player, day }] = ranked as [Ranked];
    plays.get(player)?.push(playOf(day, ranked, begun.get(key) ?? []));
  }
  return plays;
}

export function dayPlays(
  sql: SqlStorage,
  player: string,
  game: GameId,
  span: [Day, Day],
): DayPlay[] {
  return playsOf(sql, [player], { game, span }).get(player) ?? [];
}

/** The days that make a rating, newest first, from the attempts that the player had by a time. */
export function ratedDays(
  sql: SqlStorage,
  player: string,
  before: number,
): { day: Day; score: number }[] {
  const query = `SELECT day, max(score) AS score ${RANKED} AND coalesce(merged_at, received_at) < ?
    GROUP BY day ORDER BY day DESC LIMIT ?`;
  return sql
    .exec<{ day: Day; score: number }>(query, player, RATED_GAME, before, RATED_DAYS)
    .toArray();
}

const WORDS_KEPT = 10;

export function bestWords(sql: SqlStorage, player: string, game: GameId): BestWord[] {
  const query = "SELECT words FROM best_words WHERE player = ? AND game = ?";
  return firstJson<BestWord[]>(sql, query, player, game) ?? [];
}

/** The highest-scoring words, each once, with the first day on which it scored its most. */
export function bestOf(words: BestWord[], most: number): BestWord[] {
  const best = new Map<string, BestWord>();
  words.sort((a, b) => b.points - a.points || Number(a.day > b.day) - Number(a.day < b.day));
  for (const entry of words) if (!best.has(entry.word)) best.set(entry.word, entry);
  return [...best.values()].slice(0, most);
}

export function keepWords(sql: SqlStorage, player: string, game: GameId, more: BestWord[]): void {
  const before = bestWords(sql, player, game);
  const words = bestOf([...before, ...more], WORDS_KEPT);
  if (words.every((word, index) => word === before[index])) return;
  sql.exec(
    "INSERT INTO best_words VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET words = excluded.words",
    ...[player, game, JSON.stringify(words)],
  );
}

export function statsOf(sql: SqlStorage, player: string, game: GameId): Stats {
  const plays = dayPlays(sql, player, game, ALL_TIME);
  const scores = plays.map(({ best }) => best);
  const ratingAfter = (count: number): number =>
    ratingOf(scores.slice(Math.max(0, count - RATED_DAYS), count).reverse());
  return {
    streak: streaks.current(sql, player, game),
    longestStreak: streaksAfter(streaks.arrivals(sql, player, game)).reduce(
      (a, b) => Math.max(a, b),
      0,
    ),
    crowns: plays.filter(({ crown }) => crown).length,
    days: plays.map(({ day, best, attempts, crown, won }, index) => {
      const rating = game === RATED_GAME ? ratingAfter(index + 1) : null;
      return {
        day,
        score: best,
        attempts,
        rating,
        ...(crown && { crown }),
        ...(won && { won: won.best }),
      };
    }),
    bestWords: bestWords(sql, player, game),
  };
}
