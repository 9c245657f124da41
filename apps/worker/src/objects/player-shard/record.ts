/** All that an attempt changes in its shard. Call these in a transaction. */

import { ATTEMPT_LIMIT, dayAt, isClosed, RATED_GAME } from "@wordhand/engine";
import { type DayResult, EVERY_KIND } from "../../rpc/board-kinds.ts";
import type { AttemptRow, RecordOutcome, VerifiedAttempt } from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import * as attempts from "./attempts.ts";
import * as clock from "./clock.ts";
import * as history from "./history.ts";
import * as midnight from "./midnight.ts";
import * as scores from "./scores.ts";
import * as standings from "./standings.ts";
import * as trophies from "./trophies.ts";
import * as wordBook from "./word-book.ts";

interface Improvement extends GameDay {
  before: DayResult;
  after: DayResult;
  /** Only boards that were open at this time change. */
  at: number;
}

/** Carries a change in a player's day to every kind of board that the day feeds. */
function updateBoards(
  sql: SqlStorage,
  player: string,
  { game, day, before, after, at }: Improvement,
): void {
  for (const { keys, span, points, hasDivisions } of EVERY_KIND) {
    const key = keys[game];
    const [from, to] = span(day);
    const [was, is] = [points(before), points(after)];
    if (key === undefined || is === null || is === was || isClosed(to, at)) continue;
    const isFiled = hasDivisions && game === RATED_GAME;
    const division = isFiled ? standings.divisionOn(sql, player, day) : undefined;
    const board = { game: key, day: from, division };
    if (from === to) scores.put(sql, player, board, is);
    else scores.raise(sql, player, board, is - (was ?? 0));
  }
}

/** Stores an attempt once, however often it is sent. */
export function record(sql: SqlStorage, player: string, attempt: VerifiedAttempt): RecordOutcome {
  const { game, day, id, score, measures } = attempt;
  const key = { player, game, day, id };
  const { used, best, known } = attempts.summary(sql, key);

  const earlier = known && attempts.find(sql, key);
  if (earlier) {
    if (earlier.log !== attempt.log) return { status: "conflict" };
    const won = measures ? trophies.wonBy(trophies.cabinetOf(sql, player), attempt) : [];
    return { status: "repeated", player, ranked: earlier.ranked === 1, best, trophies: won };
  }
  if (used >= ATTEMPT_LIMIT) return { status: "limit" };

  const now = clock.now(sql);
  const ranked = !isClosed(day, now);
  const row = { ...attempt, ranked: Number(ranked), receivedAt: now, share: null };
  attempts.insert(sql, player, row, { number: used + 1, mergedAt: null });
  if (!ranked) {
    wordBook.rereadFrom(sql, player, attempt);
    return { status: "created", player, ranked, best, trophies: [] };
  }

  const newDay = best === null;
  const after = { best: Math.max(score, best ?? score) };
  updateBoards(sql, player, { game, day, before: { best }, after, at: now });
  if (game === RATED_GAME && after.best !== best && dayAt(now) !== day) {
    midnight.queue(sql, player, { now, newDay });
  }
  history.keepWords(sql, player, game, attempt.words);
  const earning = { day, attempt: id, at: now };
  return {
    status: "created",
    player,
    ranked,
    best: after.best,
    trophies: measures ? trophies.judge(sql, player, { measures, earning, newDay }) : [],
    ...(newDay && { joinedAt: now }),
  };
}

/**
 * Takes in a merged guest's attempt, once, and past the limit if need be. It reaches only the boards
 * that the guest was taken off at `frozenAt`, and a rating only from the next midnight.
 */
export function adopt(sql: SqlStorage, player: string, row: AttemptRow, frozenAt: number): void {
  const { game, day, id, score } = row;
  const { used, best, known } = attempts.summary(sql, { player, game, day, id });
  if (known) return;
  const now = Date.now();
  attempts.insert(sql, player, row, { number: used + 1, mergedAt: now });
  wordBook.rereadFrom(sql, player, row);
  if (!row.ranked || (best !== null && score <= best)) return;

  updateBoards(sql, player, { game, day, before: { best }, after: { best: score }, at: frozenAt });
  if (game === RATED_GAME) midnight.queue(sql, player, { now, newDay: best === null });
}
