/** The ways in which a roster changes. */

import { addWeeks, isWeekClosed, type Week } from "@wordhand/engine/leagues";
import {
  type Amendment,
  type Founding,
  isMember,
  isRemoved,
  membersIn,
  type Roster,
  thisWeek,
} from "../../rpc/roster.ts";

export function founded({ scoring, ...fields }: Founding): Roster {
  const since = thisWeek();
  const members = [{ player: fields.owner, since }];
  return { ...fields, firstWeek: since, members, scorings: [{ since, scoring }], winners: [] };
}

export function amended(roster: Roster, { scoring, ...fields }: Amendment): Roster {
  const since = addWeeks(thisWeek(), 1);
  const scorings = scoring
    ? [...roster.scorings.filter((choice) => choice.since < since), { since, scoring }]
    : roster.scorings;
  const { name = roster.name, invite = roster.invite } = fields;
  return { ...roster, name, invite, scorings };
}

export function withMember(roster: Roster, player: string): Roster {
  return { ...roster, members: [...roster.members, { player, since: thisWeek() }] };
}

/** This week, and in the first hour of Monday the last one too. */
export function openWeeks(): Week[] {
  return [addWeeks(thisWeek(), -1), thisWeek()].filter((week) => !isWeekClosed(week, Date.now()));
}

/**
 * Ownership passes to the member of longest standing, and the last to leave ends the league. A week
 * that has ended keeps its members.
 */
export function withoutMember(roster: Roster, player: string): Roster | null {
  const members = roster.members.filter((member) => member.player !== player);
  if (!members[0]) return null;
  const leavers = openWeeks()
    .filter((week) => week < thisWeek())
    .flatMap((week) => membersIn(roster, week).map((id) => ({ player: id, week })))
    .filter(
      (one) => !membersIn({ ...roster, members, leavers: [] }, one.week).includes(one.player),
    );
  const owner = roster.owner === player ? members[0].player : roster.owner;
  return { ...roster, members, leavers, owner };
}

export function withRemoved(roster: Roster, player: string, isKeptOut: boolean): Roster {
  const others = (roster.removed ?? []).filter((id) => id !== player);
  return { ...roster, removed: isKeptOut ? [...others, player] : others };
}

export function withGoalMet(roster: Roster, week: Week): Roster {
  return { ...roster, goalsMet: [...new Set([...(roster.goalsMet ?? []), week])] };
}

/**
 * An account takes a guest's place, wins and ownership. If both belong, the earlier place stands. An
 * account that was removed does not get back in this way.
 */
export function withGuestMerged(roster: Roster, guest: string, account: string): Roster {
  if (!isMember(roster, guest)) return roster;
  const merged = { ...roster.merged, [guest]: account };
  if (isRemoved(roster, [account]) && roster.owner !== guest) {
    return { ...(withoutMember(roster, guest) ?? roster), merged };
  }
  const renamed = (player: string): string => (player === guest ? account : player);
  return {
    ...withRemoved(roster, account, false),
    owner: renamed(roster.owner),
    members: roster.members
      .map(({ player, since }) => ({ player: renamed(player), since }))
      .filter(({ player }, index, all) => all.findIndex((m) => m.player === player) === index),
    merged,
  };
}
