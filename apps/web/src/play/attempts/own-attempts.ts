import { type Accessor, createMemo } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me } from "../../shared/server/identity.ts";
import type { Query } from "../../shared/server/query.ts";
import { type FinishedAttempt, finishedAttempts } from "../../shared/storage/finished-attempts.ts";

export interface OwnAttempts {
  /** Oldest first: those that the server has, then those that it has yet to list. */
  list: Accessor<FinishedAttempt[]>;
  /** The best ranked score. */
  best: Accessor<number | undefined>;
  query: Query<unknown>;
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
  const best = createMemo(() => {
    const scores = list().flatMap(({ status, score }) => (status === "ranked" ? [score] : []));
    return scores.length > 0 ? Math.max(...scores) : undefined;
  });
  return { list, best, query };
}
