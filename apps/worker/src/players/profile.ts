/** What a shard says about its players: to themselves, and to their friends and mini-leagues. */
import { type Day, streakAt } from "@wordhand/engine";
import { byGame, type GameId } from "@wordhand/engine/games";
import type { DayPlay } from "@wordhand/engine/leagues";
import { accountOf } from "../accounts/credentials.ts";
import { isMerging } from "../accounts/jobs.ts";
import * as history from "../attempts/history.ts";
import { standingOf } from "../divisions/standing.ts";
import { cabinetOf } from "../trophies/store.ts";
import type { Player, Profile } from "./schema.ts";
import * as players from "./store.ts";

export function profileOf(sql: SqlStorage, id: string): Profile {
  return {
    player: players.byId(sql, id),
    streaks: byGame((game) => streakAt(Date.now(), history.completedDays(sql, id, game))),
    lastDays: byGame((game) => {
      const [last = null] = history.completedDays(sql, id, game);
      return last;
    }),
    account: accountOf(sql, id),
    merging: isMerging(sql, id),
    standing: standingOf(sql, id),
    trophies: Object.keys(cabinetOf(sql, id).won).length,
  };
}

/** Some stretches of one game's days, each from its first day to its last. */
export interface Spans {
  game: GameId;
  spans: [from: Day, to: Day][];
}

export interface Scorecard {
  player: Player;
  played: DayPlay[];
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
