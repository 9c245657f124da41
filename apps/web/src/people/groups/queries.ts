import { type GroupScope, isClosed, scopeName } from "@wordhand/engine";
import type { Home } from "@wordhand/worker/api";
import type { Accessor } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { type Answer, api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { lastAnswer } from "../../shared/server/cache.ts";
import { now, today } from "../../shared/server/clock.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";
import { followAnswer } from "../../shared/server/session.ts";
import { me } from "../../shared/storage/current-player.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";

export type OwnHome = Extract<Home, { day: string }>;

const FOLLOWING = { pace: "steady", stamp: lastAnswered, freshMs: 20_000 } as const;

const keyFor = (player?: string): string => `home ${today()} ${player}`;

/** Only a player who has people, or a link by which a first friend may come, need ask again. */
function mayHaveNews(home: OwnHome | undefined): boolean {
  return home !== undefined && (home.hasInvite || home.groups?.length !== 0);
}

/** Home's one request, which brings the profile too. Today's result shares its answer. */
export function createHomeQuery(): Query<OwnHome | undefined> {
  async function ask(key: string): Promise<OwnHome | undefined> {
    const home = await followAnswer(() => api("GET /me/home"));
    // The answer may be the first news that another player is now signed in.
    if (!home.player || key !== keyFor(home.player.id)) return undefined;
    return { ...home, groups: home.groups ?? lastAnswer<OwnHome>(key)?.groups ?? null };
  }
  return createQuery(() => keyFor(me()?.id), ask, { ...FOLLOWING, poll: mayHaveNews });
}

/** A day in one group, whole, or with no scope in all of them, briefly. If watched, it follows an open day. */
export function createGroupsQuery(
  on: Accessor<GameDay>,
  { scope, isWatched }: { scope?: Accessor<GroupScope>; isWatched: boolean },
): Query<Answer<"GET /daily/{game}/{day}/groups">> {
  return createOwnQuery(
    "GET /daily/{game}/{day}/groups",
    () => {
      const query = scope ? { among: scopeName(scope()) } : { brief: "true" };
      return me() && { game: on().game, day: on().day, query };
    },
    { ...FOLLOWING, poll: () => isWatched && !isClosed(on().day, now()) },
  );
}
