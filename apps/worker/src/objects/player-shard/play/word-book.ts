/**
 * The `played_words` and `saved_words` tables. Rows written are the bill, so an attempt does not
 * add its own words: opening the book reads the attempts since it was last opened into one row.
 */

import { addDays, type Day, dayAt } from "@wordhand/engine";
import { GAME_IDS, GAMES, type GameId } from "@wordhand/engine/games";
import { column, first } from "../../../platform/sql.ts";
import { isoTime } from "../../../platform/time.ts";
import type { GameDay } from "../../../rpc/shapes/days.ts";
import {
  type BestWord,
  MOST_SAVED_WORDS,
  type SavedWord,
  type WordBook,
} from "../../../rpc/shapes/progress.ts";
import { logsFrom } from "./attempts.ts";
import { bestOf } from "./history.ts";

/** For each game. It keeps the row under 500 KB, and the lowest-scoring words go first. */
const MOST_PLAYED_WORDS = 10_000;
const DAYS_PER_OPENING = 200;

function catchUp(
  sql: SqlStorage,
  player: string,
  game: GameId,
): { words: BestWord[]; complete: boolean } {
  const query = "SELECT unread_from, words FROM played_words WHERE player = ? AND game = ?";
  const row = first<{ unread_from: Day; words: string }>(sql, query, player, game);
  const { logs, next } = logsFrom(
    sql,
    player,
    { game, day: row?.unread_from ?? "" },
    DAYS_PER_OPENING,
  );
  const known: BestWord[] = JSON.parse(row?.words ?? "[]");
  if (logs.length === 0) return { words: known, complete: true };

  const { unpack, scoredWords } = GAMES[game];
  const found = logs.flatMap(({ day, log }) =>
    scoredWords(unpack(log)).map((w) => ({ ...w, day })),
  );
  const words = bestOf([...known, ...found], MOST_PLAYED_WORDS);
  // A ranked attempt may yet arrive for yesterday, so that day and today are always read again.
  const yesterday = addDays(dayAt(Date.now()), -1);
  const unreadFrom = next && next < yesterday ? next : yesterday;
  const text = JSON.stringify(words);
  if (text !== row?.words || unreadFrom !== row.unread_from) {
    sql.exec(
      `INSERT INTO played_words VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET unread_from = excluded.unread_from, words = excluded.words`,
      ...[player, game, unreadFrom, text],
    );
  }
  return { words, complete: next === undefined };
}

/** For an archive or merged attempt. It writes only if the book has been read past that day. */
export function rereadFrom(sql: SqlStorage, player: string, { game, day }: GameDay): void {
  sql.exec(
    "UPDATE played_words SET unread_from = ?3 WHERE player = ?1 AND game = ?2 AND unread_from > ?3",
    ...[player, game, day],
  );
}

export function open(sql: SqlStorage, player: string): WordBook {
  const games = GAME_IDS.map((game) => ({ game, ...catchUp(sql, player, game) }));
  return {
    played: games
      .flatMap(({ game, words }) => words.map((word) => ({ ...word, game })))
      .sort((a, b) => b.points - a.points),
    saved: savedBy(sql, player),
    complete: games.every(({ complete }) => complete),
  };
}

export function savedBy(sql: SqlStorage, player: string): SavedWord[] {
  const query = "SELECT word, saved_at FROM saved_words WHERE player = ? ORDER BY saved_at DESC";
  return Array.from(sql.exec<{ word: string; saved_at: number }>(query, player), (row) => ({
    word: row.word,
    savedAt: isoTime(row.saved_at),
  }));
}

/** A merge adds a guest's words in this way, past the limit if need be, so that none is lost. */
export function addSaved(sql: SqlStorage, player: string, { word, savedAt }: SavedWord): void {
  sql.exec("INSERT OR IGNORE INTO saved_words VALUES (?, ?, ?)", player, word, Date.parse(savedAt));
}

/** Whether a word is saved after any change. One that is to be saved is not, if there is no room. */
export function savedWord(
  sql: SqlStorage,
  player: string,
  word: string,
  change?: "save" | "unsave",
): boolean {
  const own = "FROM saved_words WHERE player = ?";
  if (change === "unsave") {
    sql.exec(`DELETE ${own} AND word = ?`, player, word);
    return false;
  }
  const isSaved = first(sql, `SELECT word ${own} AND word = ?`, player, word) !== undefined;
  if (isSaved || !change) return isSaved;
  const [count = 0] = column<number>(sql, `SELECT count(*) ${own}`, player);
  if (count >= MOST_SAVED_WORDS) return false;
  addSaved(sql, player, { word, savedAt: isoTime(Date.now()) });
  return true;
}
