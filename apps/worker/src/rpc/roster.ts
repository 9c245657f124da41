/** A mini-league's name, members and winners, and how to read them. */

import { dayAt } from "@wordhand/engine";
import {
  addWeeks,
  type DayPlay,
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
  /** The winners of each closed week, from the first. */
  winners: string[][];
  /** The account that took each merged guest's place. Closed weeks keep the guest's id. */
  merged?: Record<string, string>;
  /** Those who left after a week had ended and before it had closed. They stay in that week. */
  leavers?: { player: string; week: Week }[];
  /** Those whom the owner removed, and has not let back. */
  removed?: string[];
  /** The first closed week that had a goal of crowns. */
  goalsFrom?: Week;
  /** The weeks that met their goal. An open one is added only before its members change. */
  goalsMet?: Week[];
}

export type Founding = Pick<Roster, "id" | "name" | "invite" | "owner"> & { scoring: Scoring };
export type Amendment = Partial<Pick<Founding, "name" | "invite" | "scoring">>;

export function thisWeek(): Week {
  return weekOf(dayAt(Date.now()));
}

export function isMember({ members }: Roster, player: string): boolean {
  return members.some((member) => member.player === player);
}

/** Of a week that is not yet stored. */
export function membersIn({ members, leavers = [] }: Roster, week: Week): string[] {
  const all = [
    ...members.filter(({ since }) => since <= week),
    ...leavers.filter((leaver) => leaver.week === week),
  ];
  return [...new Set(all.map(({ player }) => player))];
}

/** Whether a player was removed under any of their ids. */
export function isRemoved({ removed = [] }: Roster, ids: readonly string[]): boolean {
  return ids.some((id) => removed.includes(id));
}

export function scoringIn({ scorings }: Roster, week: Week): Scoring {
  return scorings.findLast(({ since }) => since <= week)?.scoring ?? STANDARD_SCORING;
}

/** Nobody, until the week has closed. */
export function winnersIn({ winners, firstWeek }: Roster, week: Week): string[] {
  return winners.find((_, index) => addWeeks(firstWeek, index) === week) ?? [];
}

/** Who a player in a closed week is now. */
export function currentId(roster: Roster, player: string): string {
  const account = roster.merged?.[player];
  return account ? currentId(roster, account) : player;
}

/** One member's days in a week. */
export interface MemberWeek {
  player: string;
  played: DayPlay[];
}

/** A roster, with one of its weeks as that closed. A week that is open has none. */
export interface RosterWithWeek {
  roster: Roster;
  closed?: MemberWeek[];
}
