/** A mini-league's tables: an open week from its members' shards, and a closed one as it was stored. */

import { type Day, DELETED_NAME, RATED_GAME } from "@wordhand/engine";
import { rankByTotal, scoreWeek, sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import {
  currentId,
  type MemberWeek,
  membersIn,
  type Roster,
  type RosterWithWeek,
  scoringIn,
  winnersIn,
} from "../../rpc/roster.ts";
import type { Scorecard, Spans } from "../../rpc/shapes/players.ts";
import { byName, findPlayers, findScorecards } from "../../rpc/shards.ts";
import { requireWeek } from "../boards/handlers.ts";
import type { Group } from "../boards/private.ts";
import type { LeagueTable } from "../contract/leagues.ts";
import type { RouteContext } from "../http/routes.ts";
import { asMember, describeLeague } from "./members.ts";

function readWeek(
  c: RouteContext,
  id: string,
  week: Week,
): Promise<{ answer: RosterWithWeek; caller: string }> {
  return asMember<RosterWithWeek>(c, id, (league, caller) => league.weekSeenBy(caller, week));
}

export async function leagueGroup(c: RouteContext, id: string, day: Day): Promise<Group> {
  const week = weekOf(day);
  const {
    answer: { roster, closed },
    caller,
  } = await readWeek(c, id, week);
  const which = scoringIn(roster, week).attempt;
  if (!closed) return { caller, which, players: membersIn(roster, week) };
  return {
    caller,
    which,
    players: closed.map(({ player }) => player),
    stored: await withNames(c.env, closed),
  };
}

/** A closed week keeps everyone who was in it, under the name that they have now. */
async function withNames(env: Env, closed: MemberWeek[]): Promise<Scorecard[]> {
  const named = await findPlayers(
    env,
    closed.map(({ player }) => player),
  );
  return closed
    .map(({ player: id, played }) => ({
      player: named.find((each) => each.id === id) ?? { id, name: DELETED_NAME },
      played,
    }))
    .sort((a, b) => byName(a.player, b.player));
}

function winsOf(roster: Roster, player: string): number {
  const id = currentId(roster, player);
  return roster.winners.filter((ids) => ids.some((winner) => currentId(roster, winner) === id))
    .length;
}

export async function tableOf(c: RouteContext, id: string, week: Week): Promise<LeagueTable> {
  const { roster, closed } = (await readWeek(c, id, week)).answer;
  requireWeek(week, roster.firstWeek);
  const scoring = scoringIn(roster, week);
  const spans: Spans = { game: RATED_GAME, spans: [[week, sundayOf(week)]] };
  const cards = await (closed
    ? withNames(c.env, closed)
    : findScorecards(c.env, membersIn(roster, week), spans));
  const rows = rankByTotal(
    cards.map(({ player, played }) => ({
      player,
      ...scoreWeek(week, played, scoring),
      wins: winsOf(roster, player.id),
    })),
  );
  const winners = winnersIn(roster, week);
  return {
    league: describeLeague(c, roster),
    week,
    scoring,
    final: closed !== undefined,
    rows,
    winners: rows.map(({ player }) => player).filter((player) => winners.includes(player.id)),
  };
}
