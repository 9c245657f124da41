/** All that a begun or finished game changes in its shard. Call these in a transaction. */

import { ATTEMPT_LIMIT, dayAt, isClosed, RATED_GAME } from "@wordhand/engine";
import { type DayResult, EVERY_KIND } from "../../rpc/board-kinds.ts";
import type {
  AttemptRow,
  BegunGame,
  BegunRow,
  RecordOutcome,
  VerifiedAttempt,
} from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import * as clock from "./boards/clock.ts";
import * as midnight from "./boards/midnight.ts";
import * as scores from "./boards/scores.ts";
import * as standings from "./boards/standings.ts";
import * as attempts from "./play/attempts.ts";
import { addBegun, markGivenUp } from "./play/first-tries.ts";
import * as history from "./play/history.ts";
import * as streaks from "./play/streaks.ts";
import * as trophies from "./play/trophies.ts";
import * as wordBook from "./play/word-book.ts";

interface DayChange extends GameDay {
  before: DayResult;
  after: DayResult;
  /** Only boards that were open at this time change. */
  at: number;
}

/** Carries a change in a player's day to every kind of board that the day feeds. */
function updateBoards(
  sql: SqlStorage,
  player: string,
  { game, day, before, after, at }: DayChange,
): void {
  for (const { keys, span, points, hasDivisions } of EVERY_KIND) {
    const key = keys[game];
    const [from, to] = span(day);
    const [was, is] = [points(before), points(after)];
    if (key === undefined || is === was || isClosed(to, at)) continue;
    const isFiled = hasDivisions && game === RATED_GAME;
    const division = isFiled ? standings.divisionOn(sql, player, day) : undefined;
    const board = { game: key, day: from, division };
    if (from === to) scores.put(sql, player, board, is);
    else scores.raise(sql, player, board, (is ?? 0) - (was ?? 0));
  }
}

/** Stores an attempt once, however often it is sent. */
export function record(sql: SqlStorage, player: string, attempt: VerifiedAttempt): RecordOutcome {
  const { game, day, id, score, measures } = attempt;
  const stored = attempts.dayRecord(sql, player, attempt);
  const before = attempts.resultOf(stored);
  const streak = streaks.current(sql, player, game);
  const isFirstTry = (): boolean => attempts.firstTryIn(stored)?.attempt?.id === id;
  const unchanged = { player, best: before.best, streak, firstTry: isFirstTry() };

  const isKnown = stored.attempts.some((other) => other.id === id);
  const earlier = isKnown && attempts.find(sql, { player, game, day, id });
  if (earlier) {
    if (earlier.log !== attempt.log) return { status: "conflict" };
    const won = measures ? trophies.wonBy(trophies.cabinetOf(sql, player), attempt) : [];
    return {
      ...unchanged,
      status: "repeated",
      attempts: stored.attempts.length,
      ranked: earlier.ranked === 1,
      trophies: won,
    };
  }
  if (stored.attempts.length >= ATTEMPT_LIMIT) return { status: "limit" };

  const now = clock.now(sql);
  const number = stored.attempts.length + 1;
  if (isClosed(day, now)) {
    attempts.insert(
      sql,
      player,
      { ...attempt, ranked: 0, receivedAt: now, share: null },
      { number },
    );
    wordBook.rereadFrom(sql, player, attempt);
    return { ...unchanged, status: "created", attempts: number, ranked: false, trophies: [] };
  }

  // A clock that has stepped back must not put this ahead of the first try.
  const at = Math.max(now, ...playSoFar(stored).map((each) => each.at));
  const newDay = before.best === null;
  const reached = { number, streak: streak + Number(newDay) };
  attempts.insert(sql, player, { ...attempt, ranked: 1, receivedAt: at, share: null }, reached);
  stored.attempts.push({ day, id, score, ranked: 1, at, mergedAt: null });
  const after = attempts.resultOf(stored);
  updateBoards(sql, player, { game, day, before, after, at: now });
  if (game === RATED_GAME && newDay && dayAt(at) !== day) midnight.queue(sql, player, at);
  history.keepWords(sql, player, game, attempt.words);
  const judged = { earning: { day, attempt: id, at }, newDay, streak: reached.streak };
  return {
    status: "created",
    player,
    ranked: true,
    best: after.best,
    attempts: number,
    streak: reached.streak,
    firstTry: isFirstTry(),
    trophies: measures ? trophies.judge(sql, player, { measures, ...judged }) : [],
    ...(newDay && { joinedAt: now }),
  };
}

/** Everything on a day that was, or could have been, its first try. */
function playSoFar({ attempts, begun }: attempts.DayRecord): { at: number }[] {
  return [...attempts.filter(({ ranked }) => ranked), ...begun];
}

/** Notes a game that is past its opening, if it is the first try of a day that is still open. */
export function recordBegun(sql: SqlStorage, player: string, begun: BegunGame): true {
  const at = clock.now(sql);
  if (isClosed(begun.day, at)) return true;
  const firstTry = attempts.firstTryIn(attempts.dayRecord(sql, player, begun));
  if (!firstTry) addBegun(sql, player, { ...begun, at }, null);
  else if (begun.givenUp && !firstTry.attempt) markGivenUp(sql, player, begun);
  return true;
}

/**
 * Takes in a merged guest's attempt, once, and past the limit if need be. It reaches only the boards
 * that the guest was taken off at `frozenAt`, and a rating only from the next midnight.
 */
export function adopt(sql: SqlStorage, player: string, row: AttemptRow, frozenAt: number): void {
  const { game, day } = row;
  const stored = attempts.dayRecord(sql, player, row);
  if (stored.attempts.some(({ id }) => id === row.id)) return;
  const now = Date.now();
  attempts.insert(sql, player, row, { number: stored.attempts.length + 1, mergedAt: now });
  wordBook.rereadFrom(sql, player, row);

  const before = attempts.resultOf(stored);
  const after = attempts.resultOf(attempts.dayRecord(sql, player, row));
  updateBoards(sql, player, { game, day, before, after, at: frozenAt });
  const newDay = before.best === null && after.best !== null;
  if (game === RATED_GAME && newDay) midnight.queue(sql, player, now);
}

/** The same for a begun game, which takes the place of the account's first try if it came earlier. */
export function adoptBegun(sql: SqlStorage, player: string, row: BegunRow, frozenAt: number): void {
  const before = attempts.resultOf(attempts.dayRecord(sql, player, row));
  addBegun(sql, player, row, Date.now());
  const after = attempts.resultOf(attempts.dayRecord(sql, player, row));
  updateBoards(sql, player, { game: row.game, day: row.day, before, after, at: frozenAt });
}
