/** All that a mini-league keeps, and how to read it. It holds no scores. */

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
