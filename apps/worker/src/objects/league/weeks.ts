/** The `weeks` table: each closed week's members and their play, as they were when it closed. */

import { closeOf, dayAt } from "@wordhand/engine";
import {
  addWeeks,
  isGoalReached,
  isWeekClosed,
  scoreWeek,
  sundayOf,
  type Week,
  weekOf,
  winnersOf,
} from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { column, firstJson } from "../../platform/sql.ts";
import { CLOCK_STEP_MS } from "../../rpc/board-kinds.ts";
import { type MemberWeek, membersIn, type Roster, scoringIn } from "../../rpc/roster.ts";
import type { ClosedPlay } from "../../rpc/shapes/groups.ts";
import { askShards } from "../../rpc/shards.ts";
import { openWeeks, withGoalMet } from "./changes.ts";

/** Bounds one read of the shards, for a league that nobody has opened for a long time. */
const WEEKS_PER_READ = 26;

export function find(sql: SqlStorage, week: Week): MemberWeek[] | undefined {
  return firstJson<MemberWeek[]>(sql, "SELECT members FROM weeks WHERE week = ?", week);
}

/** Forgets the weeks that a fast clock closed before their time, and counts them. */
export function reopenEarly(sql: SqlStorage): number {
  const query = "DELETE FROM weeks WHERE week >= ? RETURNING week";
  return column(sql, query, weekOf(dayAt(Date.now() + CLOCK_STEP_MS))).length;
}

/** The next few weeks that have closed and are not stored. */
export function dueToStore(sql: SqlStorage, { firstWeek }: Roster): Week[] {
  const [last] = column(sql, "SELECT week FROM weeks ORDER BY week DESC LIMIT 1");
  const from = last ? addWeeks(last, 1) : firstWeek;
  const next = Array.from({ length: WEEKS_PER_READ }, (_, index) => addWeeks(from, index));
  return next.filter((week) => isWeekClosed(week, Date.now()));
}

export function readPlay(env: Env, roster: Roster, due: Week[]): Promise<ClosedPlay[]> {
  const [from = roster.firstWeek, to = from] = [due[0], due.at(-1)];
  const everyone = [...new Set(due.flatMap((week) => membersIn(roster, week)))];
  return askShards(env, everyone, (shard, ids) => shard.closedWeeks(ids, [from, to]));
}

function storeWeek(sql: SqlStorage, roster: Roster, week: Week, play: ClosedPlay[]): Roster {
  const hasGoal = play.every(({ crownsFrom }) => crownsFrom <= closeOf(sundayOf(week)));
  const members = membersIn(roster, week).flatMap((player) => {
    const played = play
      .find((one) => one.player === player)
      ?.played.filter(({ day }) => weekOf(day) === week)
      .map((day) => (hasGoal ? day : { ...day, crown: undefined }));
    return played ? { player, played } : [];
  });
  sql.exec("INSERT INTO weeks VALUES (?, ?)", week, JSON.stringify(members));

  const rows = members.map(({ player, played }) => ({
    player,
    ...scoreWeek(week, played, scoringIn(roster, week)),
  }));
  // Winners that the roster already has stand.
  const isNext = addWeeks(roster.firstWeek, roster.winners.length) === week;
  const won = isNext ? [winnersOf(rows).map(({ player }) => player)] : [];
  const stored = {
    ...roster,
    winners: [...roster.winners, ...won],
    goalsFrom: roster.goalsFrom ?? (hasGoal ? week : undefined),
  };
  return isGoalReached(members) ? withGoalMet(stored, week) : stored;
}

/** Gives the roster with these weeks' winners and goals. */
export function store(sql: SqlStorage, roster: Roster, due: Week[], play: ClosedPlay[]): Roster {
  return due.reduce((latest, week) => storeWeek(sql, latest, week, play), roster);
}

/** The open weeks that have reached their goal, and are not yet noted as having done so. */
export async function newlyMet(env: Env, roster: Roster, asOf?: number): Promise<Week[]> {
  const unmet = openWeeks().filter((week) => !roster.goalsMet?.includes(week));
  const met = await Promise.all(
    unmet.map(async (week) => {
      const members = await askShards(env, membersIn(roster, week), (shard, ids) =>
        shard.openWeek(ids, week, asOf),
      );
      return isGoalReached(members) ? week : [];
    }),
  );
  return met.flat();
}
