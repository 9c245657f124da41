import type { Home } from "@wordhand/worker/api";
import { createSignal } from "solid-js";
import { api } from "../../shared/server/api.ts";
import { today } from "../../shared/server/clock.ts";
import { followAnswer, me } from "../../shared/server/identity.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";

export type OwnHome = Extract<Home, { day: string }>;

/** It outlives the page, so that Home is whole at once when the player comes back to it. */
const [last, setLast] = createSignal<OwnHome>();

async function ask(): Promise<Home> {
  const home = await followAnswer(() => api("GET /me/home"));
  setLast((before) => {
    if (!home.player) return undefined;
    const isSame = before?.player.id === home.player.id && before.day === home.day;
    return { ...home, groups: home.groups ?? (isSame ? before.groups : null) };
  });
  return home;
}

/** Home's one request, which also brings the profile. Only a player who has people repeats it. */
export function createHomeQuery(): Query<OwnHome> {
  const query = createQuery(today, ask, {
    poll: (home) => home.player !== null && home.groups?.length !== 0,
    stamp: () => `${me()?.id} ${lastAnswered()}`,
  });
  const isCurrent = (): boolean => last()?.player.id === me()?.id && last()?.day === today();
  return { ...query, data: () => (isCurrent() ? last() : undefined) };
}
