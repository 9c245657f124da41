/** What a shard says about its players: to themselves, and to their friends and mini-leagues. */

import { dayAt } from "@wordhand/engine";
import { byGame } from "@wordhand/engine/games";
import { isoTime } from "../../platform/time.ts";
import type { AccountExport } from "../../rpc/shapes/accounts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { DaySummary, Profile } from "../../rpc/shapes/players.ts";
import { accountOf, passkeysOf } from "./accounts/credentials.ts";
import type * as players from "./accounts/players.ts";
import { startTimes } from "./accounts/sessions.ts";
import { standingOf } from "./boards/standings.ts";
import { guestsAwaited } from "./jobs.ts";
import { connectionsOf, friendsOf } from "./people/connections.ts";
import * as reactions from "./people/reactions.ts";
import { dayRecord, firstTryIn, resultOf } from "./play/attempts.ts";
import { begunBy } from "./play/first-tries.ts";
import * as history from "./play/history.ts";
import * as streaks from "./play/streaks.ts";
import { cabinetOf } from "./play/trophies.ts";

const DAYS_BEFORE_OFFER = 3;

function summaryOf(sql: SqlStorage, id: string, on: GameDay): DaySummary {
  const record = dayRecord(sql, id, on);
  const firstTry = firstTryIn(record);
  return {
    day: on.day,
    attempts: record.attempts.length,
    best: resultOf(record).best,
    firstTryId: firstTry?.id ?? null,
    gaveUp: firstTry?.isGivenUp ?? false,
  };
}

export function profileOf(sql: SqlStorage, { id, name, nameChosen }: players.PlayerRow): Profile {
  const { friends, leagues } = connectionsOf(sql, id);
  const account = accountOf(sql, id);
  return {
    player: { id, name },
    nameChosen: nameChosen === 1,
    streaks: byGame((game) => streaks.current(sql, id, game)),
    lastDays: byGame((game) => history.lastDay(sql, id, game)),
    account,
    offerAccount: !account && history.hasPlayedDays(sql, id, DAYS_BEFORE_OFFER),
    merging: guestsAwaited(sql, id).length > 0,
    standing: standingOf(sql, id),
    trophies: Object.keys(cabinetOf(sql, id).won).length,
    today: byGame((game) => summaryOf(sql, id, { game, day: dayAt(Date.now()) })),
    connections: { friends: friends.length, leagues: leagues.length },
  };
}

export function accountExportOf(
  sql: SqlStorage,
  { id, name, createdAt }: players.PlayerRow,
): AccountExport {
  const begun = begunBy(sql, id).map(({ at, ...row }) => ({ ...row, receivedAt: isoTime(at) }));
  return {
    player: { id, name, createdAt: isoTime(createdAt) },
    ...passkeysOf(sql, id),
    sessions: startTimes(sql, id).map((time) => ({ createdAt: isoTime(time) })),
    standing: standingOf(sql, id),
    begun: begun.map(({ givenUp, ...row }) => row),
    givenUp: begun.flatMap(({ givenUp, id, ...row }) => (givenUp ? row : [])),
    friends: friendsOf(sql, id),
    reactions: reactions.givenBy(sql, id),
  };
}
