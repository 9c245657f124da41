import { type Accessor, createEffect } from "solid-js";
import * as v from "valibot";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";

/** For each game, the highest ranked score that this device has heard of, and the attempt that beat the last. */
const records = playerSignal(
  "records",
  v.record(v.string(), v.object({ score: v.number(), id: v.optional(v.string()) })),
  {},
);

/**
 * Whether an attempt, the best of its day, also beats every other day that the player has played.
 * The server reads a whole history to tell, so it is asked only about a score that might.
 */
export function createIsPersonalBest(
  dayBest: Accessor<FinishedAttempt | undefined>,
): Accessor<boolean> {
  const recordOf = ({ game }: FinishedAttempt): { score: number; id?: string } =>
    records.value()[game] ?? { score: 0 };
  const contender = (): FinishedAttempt | undefined => {
    const attempt = dayBest();
    return attempt?.status === "ranked" && attempt.score > recordOf(attempt).score
      ? attempt
      : undefined;
  };
  const stats = createOwnQuery("GET /me/stats/{game}", () => {
    const attempt = contender();
    return attempt && { game: attempt.game };
  });
  createEffect(
    () => [contender(), stats.data()?.days] as const,
    ([attempt, days]) => {
      if (!attempt || !days) return;
      const others = days.filter(({ day }) => day !== attempt.day).map(({ score }) => score);
      const isBest = others.length > 0 && attempt.score > Math.max(...others);
      const score = Math.max(attempt.score, ...others);
      const record = { score, id: isBest ? attempt.id : undefined };
      records.update((all) => ({ ...all, [attempt.game]: record }));
    },
  );
  return () => {
    const attempt = dayBest();
    return attempt !== undefined && recordOf(attempt).id === attempt.id;
  };
}
