/**
 * What the operator can look for among a shard's players. Each search reads every player, so none runs
 * unless the operator asks. They find evidence, and change nothing.
 */

import { addDays, type Day, dayAt, startOf } from "@wordhand/engine";
import { GAME_IDS, GAMES, type GameId } from "@wordhand/engine/games";
import { column, first } from "../../../platform/sql.ts";
import { firstTryBoard } from "../../../rpc/board-kinds.ts";
import type { Moderated } from "../../../rpc/shapes/players.ts";
import {
  type CopiedGame,
  type FoundPlayer,
  MOST_FOUND,
  type NearPerfect,
} from "../../../rpc/shapes/reports.ts";
import { dayPlays } from "../play/history.ts";

const NEAR_PERFECT = { percent: 95, days: 3, outOf: 5, latestWithinDays: 7 };
const COPIES = { withinDays: 3, games: 50, players: 1000 };

const PRESENT = "merged_into IS NULL AND NOT deleted";

type Row = { id: string; name: string; hidden: number };

function moderated({ id, name, hidden }: Row): Moderated {
  return { player: { id, name }, hidden: hidden === 1 };
}

function firstOfLast(days: number): Day {
  return addDays(dayAt(Date.now()), 1 - days);
}

function withoutCaseOrAccents(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
}

/** The player with an id, even a deleted one, or those with some text in their name, shortest first. */
export function search(sql: SqlStorage, text: string): FoundPlayer[] {
  const wanted = withoutCaseOrAccents(text);
  // SQLite knows the case of A to Z only, so any name with other characters is compared here.
  const candidates = sql.exec<Row>(
    `SELECT id, name, hidden FROM players
     WHERE id = ? OR ${PRESENT} AND (instr(upper(name), ?) OR name GLOB '*[^ -~]*')
     ORDER BY length(name), created_at DESC`,
    ...[text, wanted],
  );
  const rows = candidates
    .toArray()
    .filter(({ id, name }) => id === text || withoutCaseOrAccents(name).includes(wanted))
    .slice(0, MOST_FOUND);
  const latest = `SELECT game, day, score FROM attempts WHERE player = ? AND ranked
    ORDER BY day DESC, score DESC LIMIT 1`;
  return rows.map((row) => ({
    ...moderated(row),
    lastPlayed: first<{ game: GameId; day: Day; score: number }>(sql, latest, row.id) ?? null,
  }));
}

function lastDays(sql: SqlStorage, player: string, game: GameId): [Day, Day] {
  const query = `SELECT DISTINCT day FROM attempts WHERE player = ? AND game = ? AND ranked
    ORDER BY day DESC LIMIT ?`;
  const days = column(sql, query, player, game, NEAR_PERFECT.outOf);
  return [days.at(-1) ?? "", days[0] ?? ""];
}

/** Players whose first tries keep coming close to the perfect score. */
export function nearPerfect(
  sql: SqlStorage,
  game: GameId,
  perfect: Record<Day, number>,
): NearPerfect[] {
  const from = firstTryBoard({ game, day: firstOfLast(NEAR_PERFECT.latestWithinDays) });
  const candidates = sql.exec<Row>(
    `SELECT id, name, hidden FROM players WHERE ${PRESENT} AND EXISTS (
       SELECT 1 FROM day_scores WHERE player = id AND game = ? AND day >= ?
         AND 100 * score >= ? * (? ->> day))`,
    ...[from.game, from.day, NEAR_PERFECT.percent, JSON.stringify(perfect)],
  );
  return candidates.toArray().flatMap((row) => {
    const days = dayPlays(sql, row.id, game, lastDays(sql, row.id, game))
      .map(({ day, first }) => ({ day, first, perfect: perfect[day] ?? null }))
      .reverse();
    const near = days.filter(
      (each) =>
        each.first && each.perfect && 100 * each.first >= NEAR_PERFECT.percent * each.perfect,
    );
    return near.length >= NEAR_PERFECT.days ? { ...moderated(row), game, days } : [];
  });
}

/** A game's moves without their times, which whoever copies it can change freely. */
function movesIn(game: GameId, log: string): string {
  return JSON.stringify(GAMES[game].unpack(log), (key, value) =>
    key === "ms" ? undefined : value,
  );
}

/** The games that most new players have in common. */
export function copiedGames(sql: SqlStorage): CopiedGame[] {
  const from = firstOfLast(COPIES.withinDays);
  const rows = sql.exec<Row & { game: GameId; day: Day; score: number; log: string }>(
    `SELECT players.id, name, hidden, game, day, score, log
     FROM players CROSS JOIN attempts ON player = players.id
     WHERE created_at >= ? AND ${PRESENT} AND game IN (SELECT value FROM json_each(?)) AND day >= ?
       AND ranked AND log NOT NULL`,
    ...[startOf(from), JSON.stringify(GAME_IDS), from],
  );
  const games = new Map<string, CopiedGame>();
  for (const { game, day, score, log, ...row } of rows) {
    const moves = `${game}/${day}/${movesIn(game, log)}`;
    const copied = games.get(moves) ?? { game, day, score, moves, count: 0, players: [] };
    games.set(moves, copied);
    // A player's attempts come together, so one who repeats their own game is counted once.
    if (copied.players.at(-1)?.player.id !== row.id)
      copied.count = copied.players.push(moderated(row));
  }
  return [...games.values()]
    .sort((a, b) => b.count - a.count || b.score - a.score)
    .slice(0, COPIES.games)
    .map(({ players, ...copied }) => ({
      ...copied,
      players: players.sort((a, b) => Number(a.hidden) - Number(b.hidden)).slice(0, COPIES.players),
    }));
}
