/** A mini-league's tables, read from its members' shards when they are asked for. */

import { type Day, RATED_GAME } from "@wordhand/engine";
import {
  addWeeks,
  isWeekClosed,
  rankByTotal,
  scoreWeek,
  sundayOf,
  type Week,
  type WeekScore,
  weekOf,
  winnersOf,
} from "@wordhand/engine/leagues";
import { callLeague } from "../../rpc/call.ts";
import { firstUnsettled, membersIn, type Roster, scoringIn, thisWeek } from "../../rpc/roster.ts";
import type { Player, Scorecard } from "../../rpc/shapes/players.ts";
import { findScorecards } from "../../rpc/shards.ts";
import { requireWeek } from "../boards/handlers.ts";
import type { Group } from "../boards/private.ts";
import type { LeagueTable } from "../contract/leagues.ts";
import type { RouteContext } from "../http/routes.ts";
import { asMember, describeLeague } from "./members.ts";

/** Bounds one read of a league that nobody has opened for a long time. The next goes on. */
const MOST_WEEKS_TO_SETTLE = 26;

function rosterOf(c: RouteContext, id: string): Promise<{ answer: Roster; caller: string }> {
  return asMember<Roster>(c, id, (league, caller) => league.seenBy(caller));
}

export async function leagueGroup(c: RouteContext, id: string, day: Day): Promise<Group> {
  const { answer: roster, caller } = await rosterOf(c, id);
  const week = weekOf(day);
  return { caller, players: membersIn(roster, week), which: scoringIn(roster, week).attempt };
}

function rowsIn(
  roster: Roster,
  week: Week,
  cards: Scorecard[],
): (WeekScore & { player: Player })[] {
  const members = membersIn(roster, week);
  return cards
    .filter(({ player }) => members.includes(player.id))
    .map(({ player, played }) => ({ player, ...scoreWeek(week, played, scoringIn(roster, week)) }));
}

function closedButUnsettled(roster: Roster): Week[] {
  const from = firstUnsettled(roster);
  const weeks = Array.from({ length: MOST_WEEKS_TO_SETTLE }, (_, index) => addWeeks(from, index));
  return weeks.filter((week) => isWeekClosed(week, Date.now()));
}

/** Winners are recorded by the first read after a week closes, so the tally rereads no old week. */
export async function tableOf(c: RouteContext, id: string, week: Week): Promise<LeagueTable> {
  const { answer: roster } = await rosterOf(c, id);
  requireWeek(week, roster.firstWeek);
  const unsettled = closedButUnsettled(roster);
  const final = isWeekClosed(week, Date.now());
  const cards = await findScorecards(c.env, membersIn(roster, thisWeek()), {
    game: RATED_GAME,
    spans: [...new Set([week, ...unsettled])].map((each) => [each, sundayOf(each)]),
  });

  const winnersIn = (each: Week): string[] =>
    winnersOf(rowsIn(roster, each, cards)).map(({ player }) => player.id);
  const newlyWon = unsettled.map(winnersIn);
  if (newlyWon.length > 0) {
    await callLeague(c.env, id, (league) => league.settle(firstUnsettled(roster), newlyWon));
  }
  const won = [...roster.winners, ...newlyWon];
  const recorded = won.find((_, index) => addWeeks(roster.firstWeek, index) === week);
  const winners = final ? (recorded ?? winnersIn(week)) : [];

  const rows = rankByTotal(rowsIn(roster, week, cards));
  return {
    league: describeLeague(c, roster),
    week,
    scoring: scoringIn(roster, week),
    final,
    rows: rows.map((row) => ({
      ...row,
      wins: won.filter((ids) => ids.includes(row.player.id)).length,
    })),
    winners: rows.map(({ player }) => player).filter((player) => winners.includes(player.id)),
  };
}
