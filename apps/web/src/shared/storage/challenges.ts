/** The shared results that brought the player to a deal, kept so that a detour does not lose one. */
import * as v from "valibot";
import { type GameDay, gameDayKey } from "../games.ts";
import { playerList } from "./player-storage.ts";

const MOST_KEPT = 16;

/** `seat` is the stored name for a save key. */
export const challenges = playerList(
  "challenges",
  v.object({ seat: v.string(), share: v.string() }),
);

export function acceptChallenge(on: GameDay, share: string): void {
  const saveKey = gameDayKey(on);
  challenges.update((all) =>
    [{ seat: saveKey, share }, ...all.filter((other) => other.seat !== saveKey)].slice(
      0,
      MOST_KEPT,
    ),
  );
}

export function challengeOn(on: GameDay): string | undefined {
  return challenges.value().find(({ seat }) => seat === gameDayKey(on))?.share;
}
