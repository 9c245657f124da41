/** What a shard says about its players: to themselves, and to their friends and mini-leagues. */

import { dayAt } from "@wordhand/engine";
import { byGame } from "@wordhand/engine/games";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { DaySummary, Profile } from "../../rpc/shapes/players.ts";
import { accountOf } from "./accounts/credentials.ts";
import type * as players from "./accounts/players.ts";
import { standingOf } from "./boards/standings.ts";
import { guestsAwaited } from "./jobs.ts";
import { connectionsOf } from "./people/connections.ts";
import { dayRecord, firstTryIn, resultOf } from "./play/attempts.ts";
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
