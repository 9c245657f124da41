import { ApiError } from "./api.ts";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** How long to wait after some failures in a row. Jittered, so that clients do not return as one. */
export function pauseAfter(failures: number, error?: unknown): number {
  const backOff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1));
  return (
    Math.max(backOff, error instanceof ApiError ? error.retryAfterMs : 0) * (1 + Math.random() / 2)
  );
}

/** Calls back when the network or the player returns. Gives a function that stops it. */
export function onReturn(callback: () => void): () => void {
  const listener = (): void => {
    if (!document.hidden) callback();
  };
  const events = ["online", "visibilitychange"];
  for (const event of events) addEventListener(event, listener);
  return () => {
    for (const event of events) removeEventListener(event, listener);
  };
}
