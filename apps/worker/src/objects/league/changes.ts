/** The ways in which a roster changes. */

import { addWeeks } from "@wordhand/engine/leagues";
import {
  type Amendment,
  type Founding,
  isMember,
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

/** Ownership passes to the member of longest standing. The last to leave ends the league. */
export function withoutMember(roster: Roster, player: string): Roster | null {
  const members = roster.members.filter((member) => member.player !== player);
  if (!members[0]) return null;
  return { ...roster, members, owner: roster.owner === player ? members[0].player : roster.owner };
}

/** An account takes a guest's place, wins and ownership. If both belong, the earlier place stands. */
export function withGuestMerged(roster: Roster, guest: string, account: string): Roster {
  if (!isMember(roster, guest)) return roster;
  const renamed = (player: string): string => (player === guest ? account : player);
  return {
    ...roster,
    owner: renamed(roster.owner),
    members: roster.members
      .map(({ player, since }) => ({ player: renamed(player), since }))
      .filter(({ player }, index, all) => all.findIndex((m) => m.player === player) === index),
    merged: { ...roster.merged, [guest]: account },
  };
}
