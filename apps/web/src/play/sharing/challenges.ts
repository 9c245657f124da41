/** The shared results that brought the player to a deal, kept so that a detour does not lose one. */
import * as v from "valibot";
import { type GameDay, nameOf } from "../../shared/games.ts";
import { listCell } from "../../shared/storage/cell.ts";

const MOST_KEPT = 16;

const challenges = listCell("challenges", v.object({ seat: v.string(), share: v.string() }));

export function acceptChallenge(on: GameDay, share: string): void {
  const seat = nameOf(on);
  challenges.update((all) =>
    [{ seat, share }, ...all.filter((other) => other.seat !== seat)].slice(0, MOST_KEPT),
  );
}

export function challengeOn(on: GameDay): string | undefined {
  return challenges.value().find(({ seat }) => seat === nameOf(on))?.share;
}
