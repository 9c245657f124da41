/** The `weeks` table: each closed week's members and their play, as they were when it closed. */

import { dayAt } from "@wordhand/engine";
import {
  addWeeks,
  isWeekClosed,
  scoreWeek,
  type Week,
  weekOf,
  winnersOf,
} from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { column, firstJson } from "../../platform/sql.ts";
import { CLOCK_STEP_MS } from "../../rpc/board-kinds.ts";
import { type MemberWeek, membersIn, type Roster, scoringIn } from "../../rpc/roster.ts";
import { askShards } from "../../rpc/shards.ts";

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

export function readPlay(env: Env, roster: Roster, due: Week[]): Promise<MemberWeek[]> {
  const [from = roster.firstWeek, to = from] = [due[0], due.at(-1)];
  return askShards(env, membersIn(roster, to), (shard, ids) => shard.closedWeeks(ids, [from, to]));
}

/** Gives the roster with these weeks' winners. Any that it has already stand. */
export function store(sql: SqlStorage, roster: Roster, due: Week[], play: MemberWeek[]): Roster {
  const winners = [...roster.winners];
  for (const week of due) {
    const ids = membersIn(roster, week);
    const members = play
      .filter(({ player }) => ids.includes(player))
      .map(({ player, played }) => ({
        player,
        played: played.filter(({ day }) => weekOf(day) === week),
      }));
    sql.exec("INSERT INTO weeks VALUES (?, ?)", week, JSON.stringify(members));
    const rows = members.map(({ player, played }) => ({
      player,
      ...scoreWeek(week, played, scoringIn(roster, week)),
    }));
    if (addWeeks(roster.firstWeek, winners.length) === week)
      winners.push(winnersOf(rows).map(({ player }) => player));
  }
  return { ...roster, winners };
}
