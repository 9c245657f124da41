import { isClosed } from "@wordhand/engine";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { begunGames } from "./give-ups.ts";

/**
 * Whether a game, finished or not, is the player's first try at a deal. `attempts` is the deal's
 * `OwnAttempts` list. The server's word stands; until then, this goes by what the device knows.
 */
export function isFirstTry(on: GameDay, id: string, attempts: FinishedAttempt[]): boolean {
  const own = attempts.find((attempt) => attempt.id === id);
  if (own && own.status !== "waiting") return own.firstTry ?? false;
  const isEarlier = (begun: GameDay & { id: string; after: string[] }): boolean =>
    gameDayKey(begun) === gameDayKey(on) && begun.id !== id && !begun.after.includes(id);
  return attempts[0] === own && !begunGames.value().some(isEarlier) && !isClosed(on.day, now());
}
