import type { Home } from "@wordhand/worker/api";
import { api } from "../../shared/server/api.ts";
import { lastAnswer } from "../../shared/server/cache.ts";
import { today } from "../../shared/server/clock.ts";
import { followAnswer, me } from "../../shared/server/identity.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";

export type OwnHome = Extract<Home, { day: string }>;

const FRESH_MS = 2000;

const keyFor = (player?: string): string => `home ${today()} ${player}`;

/** Home's one request, which also brings the profile. Only a player who has people repeats it. */
export function createHomeQuery(): Query<OwnHome | undefined> {
  async function ask(key: string): Promise<OwnHome | undefined> {
    const home = await followAnswer(() => api("GET /me/home"));
    // The answer may be the first news that another player is now signed in.
    if (!home.player || key !== keyFor(home.player.id)) return undefined;
    return { ...home, groups: home.groups ?? lastAnswer<OwnHome>(key)?.groups ?? null };
  }
  return createQuery(() => keyFor(me()?.id), ask, {
    poll: (home) => home !== undefined && home.groups?.length !== 0,
    stamp: lastAnswered,
    freshMs: FRESH_MS,
  });
}
