/** The current player's finished attempts, as this device knows them. */
import { type FinishedAttempt, isWaiting, playEvents } from "./play-events.ts";

export type { FinishedAttempt };

/** Oldest first. */
export function finishedAttempts(): FinishedAttempt[] {
  return playEvents.value().filter((event) => event.type === "finished");
}

export function isUnsent(id: string): boolean {
  return playEvents
    .latest()
    .some((one) => one.type === "finished" && one.id === id && isWaiting(one));
}

export function hasUnsentAttempts(): boolean {
  return finishedAttempts().some(isWaiting);
}

/** Changes whenever the server has taken another attempt, which makes any board on screen stale. */
export function lastAnswered(): string | undefined {
  return finishedAttempts().findLast((attempt) => !isWaiting(attempt))?.id;
}

export const counts = ({ status }: FinishedAttempt): boolean => status !== "refused";

/** The score to beat, ranked or not. */
export function topScore(attempts: FinishedAttempt[]): number | undefined {
  const scores = attempts.filter(counts).map(({ score }) => score);
  return scores.length > 0 ? Math.max(...scores) : undefined;
}
