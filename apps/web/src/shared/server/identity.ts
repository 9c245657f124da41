import type { GameId } from "@wordhand/engine/games";
import type { Guest, Player, Profile } from "@wordhand/worker/api";
import { type Accessor, createSignal } from "solid-js";
import * as v from "valibot";
import { inOneTab } from "../storage/lock.ts";
import { storedSignal } from "../storage/stored-signal.ts";
import { api, sendToken } from "./api.ts";
import { today } from "./clock.ts";
import { createQuery } from "./query.ts";

const profileSchema = v.looseObject({
  player: v.looseObject({ id: v.string(), name: v.string() }),
  streaks: v.record(v.string(), v.number()),
});

/** What the server last said of this browser's player, kept to be shown offline. */
const remembered = storedSignal("profile", v.nullable(profileSchema), null);

export function me(): Player | undefined {
  return remembered.value()?.player;
}

export function streakOf(game: GameId): number {
  return remembered.value()?.streaks[game] ?? 0;
}

const [latest, setLatest] = createSignal<Profile | null>();

/** All that the server has said of the player on this visit: null if there is none. */
export const profile: Accessor<Profile | null | undefined> = latest;

let asked = 0;

/** Says whether the server knows this browser. */
export async function refreshProfile(): Promise<boolean> {
  const turn = ++asked;
  const answer = await api("GET /me");
  // A slow answer from before signing up must not replace a newer one.
  if (turn === asked) {
    const known = answer.player ? answer : null;
    setLatest(known);
    remembered.update(() => known && { player: known.player, streaks: known.streaks });
  }
  return answer.player !== null;
}

export function keepProfileFresh(): void {
  createQuery(today, refreshProfile);
}

/** Starts to use a new session: by its cookie or, if the browser refused that, by its token. */
export async function startSession({ player, token }: Guest): Promise<void> {
  sendToken(undefined);
  await refreshProfile();
  if (remembered.latest()?.player.id === player.id) return;
  sendToken(token);
  await refreshProfile();
}

/** Makes a guest, unless the browser has a player or another tab has just made one. */
export function ensurePlayer(): Promise<void> {
  return inOneTab(async () => {
    if (await refreshProfile()) return;
    sendToken(undefined);
    await startSession(await api("POST /players"));
  });
}
