import type { GameId } from "@wordhand/engine/games";
import type { Guest, Me, Player } from "@wordhand/worker/api";
import * as v from "valibot";
import { cell } from "../storage/cell.ts";
import { inOneTab } from "../storage/lock.ts";
import { api, sendToken } from "./api.ts";
import { today } from "./clock.ts";
import { createQuery } from "./query.ts";

const profileSchema = v.looseObject({
  player: v.looseObject({ id: v.string(), name: v.string() }),
  streaks: v.record(v.string(), v.number()),
});

/** What the server last said of this browser's player, kept to be shown offline. */
const profile = cell("profile", v.nullable(profileSchema), null);

export function me(): Player | undefined {
  return profile.value()?.player;
}

export function streakOf(game: GameId): number {
  return profile.value()?.streaks[game] ?? 0;
}

let asked = 0;

/** Says whether the server knows this browser. */
export async function refreshProfile(): Promise<boolean> {
  const turn = ++asked;
  const answer = await api<Me>("GET", "/me");
  // A slow answer from before signing up must not replace a newer one.
  if (turn === asked) profile.update(() => (answer.player ? answer : null));
  return answer.player !== null;
}

export function keepProfileFresh(): void {
  createQuery(today, refreshProfile);
}

/** Makes a guest, unless the browser has a player or another tab has just made one. */
export function ensurePlayer(): Promise<void> {
  return inOneTab(async () => {
    if (await refreshProfile()) return;
    sendToken(undefined);
    const { token } = await api<Guest>("POST", "/players");
    if (await refreshProfile()) return;
    sendToken(token);
    await refreshProfile();
  });
}
