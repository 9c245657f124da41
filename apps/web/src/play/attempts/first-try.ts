/** Which game is the first try. The server's word stands; until then, this goes by what the device knows. */
import { ATTEMPT_LIMIT, isClosed } from "@wordhand/engine";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { now } from "../../shared/server/clock.ts";
import type { FinishedAttempt } from "../../shared/storage/finished-attempts.ts";
import { VIEWS } from "../games/views.tsx";
import type { SavedGame } from "../table/saved-games.ts";
import { begunGames } from "./give-ups.ts";
import type { GiveUp } from "./sending-order.ts";

/** What a player has done on one deal, on any device. */
export interface DealHistory {
  /** Oldest first. */
  list(): FinishedAttempt[];
  /** Whether the server has said that the first try was given up. */
  gaveUp(): boolean;
}

/** For a game that is finished, on the table, or yet to be touched. */
export function isFirstTry(on: GameDay, id: string, history: DealHistory): boolean {
  const attempts = history.list();
  const own = attempts.find((attempt) => attempt.id === id);
  if (own && own.status !== "waiting") return own.firstTry ?? false;
  const isEarlier = (begun: GiveUp): boolean =>
    gameDayKey(begun) === gameDayKey(on) && begun.id !== id && !begun.after.includes(id);
  const gaveUp = history.gaveUp() || begunGames.value().some(isEarlier);
  const earliest = attempts.find(({ status }) => status !== "refused");
  return earliest === own && !gaveUp && !isClosed(on.day, now());
}

/** What to tell a player who is about to give up, if a first try is at stake. */
export function giveUpCost(on: GameDay, game: SavedGame, history: DealHistory): string | undefined {
  if (!isFirstTry(on, game.id, history)) return undefined;
  return VIEWS[on.game].isPastOpening(game)
    ? `This is your first try, so you will have no score on this deal's First try board. You can start again for your best score, with all ${ATTEMPT_LIMIT} attempts left.`
    : "You have seen only the opening cards, so it costs nothing. Your next game will still be your first try.";
}
