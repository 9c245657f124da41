/** Which game is the first try. The server's word stands; until then, this goes by what the device knows. */
import { ATTEMPT_LIMIT, isClosed } from "@wordhand/engine";
import type { GameDay } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import { summaryOf } from "../../shared/storage/current-player.ts";
import { type FinishedAttempt, firstGameIn, playEvents } from "../../shared/storage/play-events.ts";

/** What a player has done on one deal, on any device. */
export interface DealHistory {
  /** Oldest first. */
  list(): FinishedAttempt[];
  /** The game that is the first try, finished or not, once there is one. */
  firstTryId(): string | undefined;
}

export function firstTryOn(on: GameDay): string | undefined {
  return summaryOf(on)?.firstTryId ?? firstGameIn(playEvents.value(), on);
}

/** For a game that is finished, on the table, or yet to be touched. */
export function isFirstTry(on: GameDay, id: string, history: DealHistory): boolean {
  const own = history.list().find((attempt) => attempt.id === id);
  if (own && own.status !== "waiting") return own.firstTry ?? false;
  return (history.firstTryId() ?? id) === id && !isClosed(on.day, now());
}

/** What to tell a player who is about to give up, if a first try is at stake. */
export function giveUpCost(on: GameDay, id: string, history: DealHistory): string | undefined {
  if (!isFirstTry(on, id, history)) return undefined;
  return history.firstTryId() === id
    ? `This is your first try, so you will have no score on this deal's First try board. You can start again for your best score, with all ${ATTEMPT_LIMIT} attempts left.`
    : "You have seen only the opening cards, so it costs nothing. Your next game will still be your first try.";
}
