/** What a shard says about its players: to themselves, and to their friends and mini-leagues. */

import { closeOf, RATED_GAME } from "@wordhand/engine";
import { byGame } from "@wordhand/engine/games";
import { sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import { isoTime } from "../../platform/time.ts";
import { Unavailable } from "../../rpc/call.ts";
import type { MemberWeek } from "../../rpc/roster.ts";
import type { AccountExport } from "../../rpc/shapes/accounts.ts";
import type { Profile, Scorecard, Spans } from "../../rpc/shapes/players.ts";
import * as clock from "./clock.ts";
import { friendsOf } from "./connections.ts";
import { accountOf, passkeysOf } from "./credentials.ts";
import { giveUpsOf } from "./first-tries.ts";
import * as history from "./history.ts";
import { guestsAwaited } from "./jobs.ts";
import * as players from "./players.ts";
import { startTimes } from "./sessions.ts";
import { standingOf } from "./standings.ts";
import * as streaks from "./streaks.ts";
import { cabinetOf } from "./trophies.ts";

export function profileOf(sql: SqlStorage, id: string): Profile {
  return {
    player: players.byId(sql, id),
    streaks: byGame((game) => streaks.current(sql, id, game)),
    lastDays: byGame((game) => history.lastDay(sql, id, game)),
    account: accountOf(sql, id),
    merging: guestsAwaited(sql, id).length > 0,
    standing: standingOf(sql, id),
    trophies: Object.keys(cabinetOf(sql, id).won).length,
  };
}

/** Leaves out players who are gone. */
export function scorecards(sql: SqlStorage, ids: string[], of?: Spans): Scorecard[] {
  return ids.flatMap((id) => {
    const row = players.find(sql, id);
    if (!row || row.deleted) return [];
    const played = of?.spans.flatMap((span) => history.dayPlays(sql, id, of.game, span)) ?? [];
    return { player: { id, name: row.name }, played };
  });
}

export function accountExportOf(
  sql: SqlStorage,
  { id, name, createdAt }: players.PlayerRow,
): AccountExport {
  return {
    player: { id, name, createdAt: isoTime(createdAt) },
    ...passkeysOf(sql, id),
    sessions: startTimes(sql, id).map((time) => ({ createdAt: isoTime(time) })),
    standing: standingOf(sql, id),
    givenUp: giveUpsOf(sql, id).map(({ at, ...on }) => ({ ...on, receivedAt: isoTime(at) })),
    friends: friendsOf(sql, id),
  };
}

/** What some players had played as each of a run of weeks closed, whatever they have merged in since. */
export function closedWeeks(
  sql: SqlStorage,
  ids: string[],
  [from, to]: [Week, Week],
): MemberWeek[] {
  const last = sundayOf(to);
  if (!clock.confirmClose(sql, closeOf(last))) throw new Unavailable(`${last} is still open here`);
  return ids.map((player) => {
    const played = history.dayPlays(sql, player, RATED_GAME, [from, last], (day) =>
      closeOf(sundayOf(weekOf(day))),
    );
    return { player, played };
  });
}
