/** All that a mini-league keeps, and the ways in which it changes. It holds no scores. */
import { dayAt } from "@wordhand/engine";
import {
  addWeeks,
  type Scoring,
  STANDARD_SCORING,
  type Week,
  weekOf,
} from "@wordhand/engine/leagues";

export interface Roster {
  id: string;
  name: string;
  invite: string;
  owner: string;
  firstWeek: Week;
  /** In the order that they joined. A member is in the tables from the week `since`. */
  members: { player: string; since: Week }[];
  /** Each choice with the week from which it applies, oldest first. */
  scorings: { since: Week; scoring: Scoring }[];
  /** The winners of each settled week, from the first. */
  winners: string[][];
}

export type Founding = Pick<Roster, "id" | "name" | "invite" | "owner"> & { scoring: Scoring };
export type Amendment = Partial<Pick<Founding, "name" | "invite" | "scoring">>;

export function thisWeek(): Week {
  return weekOf(dayAt(Date.now()));
}

export function founded({ scoring, ...fields }: Founding): Roster {
  const since = thisWeek();
  const members = [{ player: fields.owner, since }];
  return { ...fields, firstWeek: since, members, scorings: [{ since, scoring }], winners: [] };
}

export function isMember({ members }: Roster, player: string): boolean {
  return members.some((member) => member.player === player);
}

export function membersIn({ members }: Roster, week: Week): string[] {
  return members.filter(({ since }) => since <= week).map(({ player }) => player);
}

export function scoringIn({ scorings }: Roster, week: Week): Scoring {
  return scorings.findLast(({ since }) => since <= week)?.scoring ?? STANDARD_SCORING;
}

export function firstUnsettled({ firstWeek, winners }: Roster): Week {
  return addWeeks(firstWeek, winners.length);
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

/** Ownership passes to the member of longest standing. The last to leave ends the league. */
export function withoutMember(roster: Roster, player: string): Roster | null {
  const members = roster.members.filter((member) => member.player !== player);
  if (!members[0]) return null;
  return { ...roster, members, owner: roster.owner === player ? members[0].player : roster.owner };
}

/** An account takes a guest's place, wins and ownership. If both belong, the earlier place stands. */
export function withGuestMerged(roster: Roster, guest: string, account: string): Roster {
  const renamed = (player: string): string => (player === guest ? account : player);
  return {
    ...roster,
    owner: renamed(roster.owner),
    members: roster.members
      .map(({ player, since }) => ({ player: renamed(player), since }))
      .filter(({ player }, index, all) => all.findIndex((m) => m.player === player) === index),
    winners: roster.winners.map((week) => [...new Set(week.map(renamed))]),
  };
}
