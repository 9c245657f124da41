/** All that an attempt changes in its shard. Call these in a transaction. */
import { ATTEMPT_LIMIT, dayAt, isClosed, RATED_GAME } from "@wordhand/engine";
import { isWeekClosed, sundayOf, weekOf } from "@wordhand/engine/leagues";
import type { Measures, TrophyId } from "@wordhand/engine/trophies";
import { weekBoard } from "../boards/id.ts";
import * as scores from "../boards/scores.ts";
import type { GameDay } from "../deals/schema.ts";
import { queue } from "../divisions/due.ts";
import * as standings from "../divisions/store.ts";
import type { BestWord } from "../stats/schema.ts";
import * as stats from "../stats/store.ts";
import * as trophies from "../trophies/store.ts";
import { dayPlays } from "./history.ts";
import * as attempts from "./store.ts";

/** An attempt that the Worker has replayed. `log` is its moves, packed. */
export interface Verified extends GameDay {
  id: string;
  score: number;
  log: string;
  words: BestWord[];
  /** Only in the rated game. */
  measures?: Measures;
}

export interface Recorded {
  status: "created" | "repeated";
  player: string;
  ranked: boolean;
  best: number | null;
  trophies: TrophyId[];
  /** The time, if this attempt is the one that put the player on the day's board. */
  joinedAt?: number;
}

export type Outcome = Recorded | { status: "conflict" } | { status: "limit" };

function listDay(sql: SqlStorage, player: string, { game, day }: GameDay, score: number): void {
  const division = game === RATED_GAME ? standings.divisionOn(sql, player, day) : undefined;
  scores.put(sql, player, { game, day, division }, score);
}

/** Stores an attempt once, however often it is sent. */
export function record(sql: SqlStorage, player: string, attempt: Verified): Outcome {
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

  const now = Date.now();
  const ranked = !isClosed(day, now);
  const row = { ...attempt, ranked: Number(ranked), receivedAt: now, share: null };
  attempts.insert(sql, player, row, { number: used + 1, mergedAt: null });
  if (!ranked) return { status: "created", player, ranked, best, trophies: [] };

  const newDay = best === null;
  if (newDay || score > best) {
    listDay(sql, player, attempt, score);
    if (game === RATED_GAME) {
      scores.raise(sql, player, weekBoard(weekOf(day)), score - (best ?? 0));
      if (dayAt(now) !== day) queue(sql, player, { now, newDay });
    }
  }
  stats.keepWords(sql, player, game, attempt.words);
  const earning = { day, attempt: id, at: now };
  return {
    status: "created",
    player,
    ranked,
    best: Math.max(score, best ?? score),
    trophies: measures ? trophies.judge(sql, player, { measures, earning, newDay }) : [],
    ...(newDay && { joinedAt: now }),
  };
}

/**
 * Takes in a merged guest's attempt, once, and past the limit if need be. It reaches only the boards
 * that the guest was taken off at `frozenAt`, and a rating only from the next midnight.
 */
export function adopt(sql: SqlStorage, player: string, row: attempts.Row, frozenAt: number): void {
  const { game, day, id, score } = row;
  const { used, best, known } = attempts.summary(sql, { player, game, day, id });
  if (known) return;
  const now = Date.now();
  attempts.insert(sql, player, row, { number: used + 1, mergedAt: now });
  if (!row.ranked || (best !== null && score <= best)) return;

  if (!isClosed(day, frozenAt)) listDay(sql, player, row, score);
  if (game !== RATED_GAME) return;
  queue(sql, player, { now, newDay: best === null });
  const week = weekOf(day);
  if (isWeekClosed(week, frozenAt)) return;
  const plays = dayPlays(sql, player, game, [week, sundayOf(week)]);
  const total = plays.reduce((sum, play) => sum + play.best, 0);
  scores.put(sql, player, weekBoard(week), total);
}
