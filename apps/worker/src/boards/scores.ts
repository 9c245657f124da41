/** A shard's `day_scores` and `histograms`: each player's best, and how many have each score. */
import { BOARD_SIZE, type BoardPart, type Day, type Histogram, streakAt } from "@wordhand/engine";
import { byGame, type GameId } from "@wordhand/engine/games";
import type { GameDay } from "../deals/schema.ts";
import { first } from "../platform/sql.ts";

export function bestOf(sql: SqlStorage, player: string, { game, day }: GameDay): number | null {
  const query = "SELECT score FROM day_scores WHERE player = ? AND game = ? AND day = ?";
  return first<{ score: number }>(sql, query, player, game, day)?.score ?? null;
}

/** Replaces a player's best ranked score, which was `from`. */
export function raise(
  sql: SqlStorage,
  player: string,
  on: GameDay,
  { from, to }: { from: number | null; to: number },
): void {
  sql.exec(
    `INSERT INTO day_scores (player, game, day, score) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET score = excluded.score`,
    ...[player, on.game, on.day, to],
  );
  if (from !== null) tally(sql, on, from, -1);
  tally(sql, on, to, 1);
}

function tally(sql: SqlStorage, { game, day }: GameDay, score: number, players: number): void {
  sql.exec(
    `INSERT INTO histograms (game, day, score, players) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET players = players + excluded.players`,
    ...[game, day, score, players],
  );
}

function histogram(sql: SqlStorage, { game, day }: GameDay): Histogram {
  const query = `SELECT score, players FROM histograms
    WHERE game = ? AND day = ? AND players > 0 ORDER BY score DESC`;
  return [...sql.exec(query, game, day).raw<[number, number]>()];
}

export function playerCount(sql: SqlStorage, on: GameDay): number {
  return histogram(sql, on).reduce((sum, [, players]) => sum + players, 0);
}

export function part(sql: SqlStorage, on: GameDay): BoardPart {
  const top = sql.exec<{ id: string; name: string; score: number }>(
    `SELECT id, name, score FROM day_scores JOIN players ON id = player
     WHERE game = ? AND day = ? ORDER BY score DESC, player LIMIT ?`,
    ...[on.game, on.day, BOARD_SIZE],
  );
  return {
    histogram: histogram(sql, on),
    top: top.toArray().map(({ score, ...player }) => ({ player, score })),
  };
}

function* completedDays(sql: SqlStorage, player: string, game: GameId): Generator<Day> {
  const query = "SELECT day FROM day_scores WHERE player = ? AND game = ? ORDER BY day DESC";
  for (const row of sql.exec<{ day: Day }>(query, player, game)) yield row.day;
}

export function streaksOf(sql: SqlStorage, player: string): Record<GameId, number> {
  return byGame((game) => streakAt(Date.now(), completedDays(sql, player, game)));
}
