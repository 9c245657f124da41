/** What a member can see and do. To anyone else a mini-league does not exist. */

import { RATED_GAME } from "@wordhand/engine";
import { addWeeks, rankByTotal, scoreWeek, type Week } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callLeague, type Stub } from "../../rpc/call.ts";
import {
  type Amendment,
  currentId,
  type Roster,
  scoringIn,
  thisWeek,
  winnersIn,
} from "../../rpc/roster.ts";
import { callShardOf, findPlayers } from "../../rpc/shards.ts";
import type { Leagues, LeagueTable, MiniLeague } from "../contract/leagues.ts";
import { notAMember, readGroup, requireWeek } from "../groups/week.ts";
import { Problem } from "../http/problem.ts";
import { type RouteContext, siteUrl } from "../http/routes.ts";
import { callerConnections } from "../http/session.ts";
import { requireName } from "../players/names.ts";

export function describeLeague(c: RouteContext, roster: Roster): MiniLeague {
  const { id, name, owner, firstWeek } = roster;
  return {
    ...{ id, name, owner, firstWeek },
    members: roster.members.length,
    inviteUrl: siteUrl(c, `/league/${roster.invite}`),
    scoring: scoringIn(roster, thisWeek()),
    nextScoring: scoringIn(roster, addWeeks(thisWeek(), 1)),
  };
}

/** Asks one of the caller's leagues, or refuses. */
export async function asMember<T>(
  c: RouteContext,
  id: string,
  request: (league: Stub<"LEAGUES">, caller: string) => Promise<T | "not-owner" | null>,
): Promise<T> {
  const { player: caller, leagues } = await callerConnections(c);
  const answer = leagues.includes(id)
    ? await callLeague(c.env, id, (league) => request(league, caller))
    : null;
  if (answer === null) throw notAMember();
  if (answer === "not-owner")
    throw new Problem("forbidden", "Only the league's owner can do that.");
  return answer;
}

/** Frees a player's place. If that fails, it is freed when they next list their leagues. */
export async function dropMembership(
  env: Env,
  player: string,
  id: string,
  ageMs = 0,
): Promise<void> {
  await orLogged("membership-drop", () =>
    callShardOf(env, player, (shard) => shard.dropMembership(player, id, ageMs)),
  );
}

export async function listLeagues(c: RouteContext): Promise<Leagues> {
  const { player, leagues } = await callerConnections(c);
  const found = await Promise.all(
    leagues.map(async (id) => {
      const roster = await callLeague(c.env, id, (league) => league.seenBy(player));
      if (!roster) await dropMembership(c.env, player, id, MINUTE_MS);
      return roster ? describeLeague(c, roster) : [];
    }),
  );
  return { leagues: found.flat() };
}

export async function amend(c: RouteContext, id: string, asked: Amendment): Promise<MiniLeague> {
  const name = asked.name === undefined ? undefined : await requireName(asked.name);
  const roster = await asMember<Roster>(c, id, (league, caller) =>
    league.amend(caller, { ...asked, name }),
  );
  return describeLeague(c, roster);
}

export async function removeMember(c: RouteContext, id: string, player: string): Promise<void> {
  await asMember(c, id, (league, caller) => league.remove(caller, player));
  await dropMembership(c.env, player, id);
}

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
