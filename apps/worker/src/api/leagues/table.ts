/** A mini-league's table for a week. */

import { RATED_GAME } from "@wordhand/engine";
import { rankByTotal, scoreWeek, type Week } from "@wordhand/engine/leagues";
import { currentId, type Roster, winnersIn } from "../../rpc/roster.ts";
import { findPlayers } from "../../rpc/shards.ts";
import type { LeagueTable } from "../contract/leagues.ts";
import { notAMember, readGroup, requireWeek } from "../groups/week.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerConnections } from "../http/session.ts";
import { describeLeague } from "./members.ts";

function winsOf(roster: Roster, player: string): number {
  const id = currentId(roster, player);
  return roster.winners.filter((ids) => ids.some((winner) => currentId(roster, winner) === id))
    .length;
}

export async function tableOf(c: RouteContext, league: string, week: Week): Promise<LeagueTable> {
  const caller = await callerConnections(c);
  const on = { game: RATED_GAME, day: week } as const;
  const group = await readGroup(c.env, caller, on, { kind: "leagues", league });
  const { roster, members, scoring, final, crowns } = group;
  if (!roster || !crowns) throw notAMember();
  requireWeek(week, roster.firstWeek);
  const rows = rankByTotal(
    members.map(({ player, you, played }) => ({
      ...{ player, you, wins: winsOf(roster, player.id) },
      ...scoreWeek(week, played, scoring),
    })),
  );
  const winners = winnersIn(roster, week);
  const metBefore = roster.goalsMet?.filter((met) => met < week).length ?? 0;
  const keptOut = roster.owner === caller.player ? (roster.removed ?? []) : [];
  return {
    ...{ league: describeLeague(c, roster), week, scoring, final, rows, crowns },
    winners: rows.map(({ player }) => player).filter((player) => winners.includes(player.id)),
    weeksMet: metBefore + Number(crowns.met),
    removed: await findPlayers(c.env, keptOut),
  };
}
