import { type Accessor, createMemo } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import type { Query } from "../../shared/server/query.ts";
import { me, summaryOf } from "../../shared/storage/current-player.ts";
import {
  counts,
  type FinishedAttempt,
  finishedAttempts,
  topScore,
} from "../../shared/storage/finished-attempts.ts";
import { type DealHistory, firstTryOn, isFirstTry } from "./first-try.ts";

export interface OwnAttempts extends DealHistory {
  /** Oldest first: those that the server has, then those that it has yet to list. */
  list: Accessor<FinishedAttempt[]>;
  /** The best ranked score. */
  best: Accessor<number | undefined>;
  /** How many count towards the day's limit. */
  used: Accessor<number>;
  query: Query<unknown>;
}

/** The attempt that made the day's score: of several that tie, the earliest. */
export function bestAttempt(attempts: FinishedAttempt[]): FinishedAttempt | undefined {
  const ranked = attempts.filter(({ status }) => status === "ranked");
  const best = topScore(ranked);
  return ranked.find(({ score }) => score === best);
}

/** "first try" or "attempt 3", for a game that is finished or is to be the next. */
export function attemptName(on: GameDay, id: string, attempts: OwnAttempts): string {
  const all = attempts.list();
  if (isFirstTry(on, id, attempts)) return "first try";
  return `attempt ${all.findIndex((attempt) => attempt.id === id) + 1 || all.length + 1}`;
}

/** Whether the server may have attempts on a deal that this device lacks. Most days it has none. */
export function mayBePlayedElsewhere(on: GameDay): boolean {
  if (on.day !== today()) return true;
  const here = finishedAttempts().filter(
    (one) => gameDayKey(one) === gameDayKey(on) && one.status !== "waiting" && counts(one),
  );
  return (summaryOf(on)?.attempts ?? 0) > here.length;
}

/** The server is asked only if it `mayHaveAny`. */
export function createOwnAttempts(
  on: Accessor<GameDay>,
  mayHaveAny: Accessor<boolean> = () => true,
): OwnAttempts {
  const query = createOwnQuery("GET /daily/{game}/{day}/attempts", () =>
    me() && mayHaveAny() ? on() : undefined,
  );
  const list = createMemo(() => {
    const stored = (query.data()?.attempts ?? []).map(
      ({ ranked, ...attempt }): FinishedAttempt => ({
        ...attempt,
        game: on().game,
        day: on().day,
        status: ranked ? "ranked" : "unranked",
      }),
    );
    const isUnlisted = (attempt: FinishedAttempt): boolean =>
      gameDayKey(attempt) === gameDayKey(on()) && !stored.some(({ id }) => id === attempt.id);
    return [...stored, ...finishedAttempts().filter(isUnlisted)];
  });
  const best = createMemo(() => bestAttempt(list())?.score);
  const firstTryId = (): string | undefined => query.data()?.firstTryId ?? firstTryOn(on());
  return { list, best, firstTryId, used: () => list().filter(counts).length, query };
}
