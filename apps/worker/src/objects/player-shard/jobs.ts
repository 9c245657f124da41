/**
 * The `jobs` table: work in other objects that is owed for a change made here. Each job is safe to
 * stop at any point, to repeat, and to run twice at once.
 */

import { ifQuick, logFailure } from "../../platform/log.ts";
import { column } from "../../platform/sql.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import type { BoardId } from "../../rpc/board-kinds.ts";
import type { GuestToken } from "../../rpc/shapes/accounts.ts";

/** A job is tried at once by the request that made it, so the alarm need not hurry. */
const FIRST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 60 * MINUTE_MS;
const JOBS_PER_ALARM = 20;

const PATIENCE_MS = 4000;

/**
 * `spread` propagates a change of identity, which every merge ends with too. `forget` has one board
 * drop its copy of a deleted player's name.
 */
export type Job =
  { kind: "merge"; guest: GuestToken } | { kind: "spread" } | { kind: "forget"; board: BoardId };

type Pending = { id: number; player: string; job: Job };
type Perform = (player: string, job: Job) => Promise<void>;

function select(sql: SqlStorage, where: string, ...values: SqlStorageValue[]): Pending[] {
  const query = `SELECT id, player, job FROM jobs WHERE ${where}`;
  const rows = sql.exec<{ id: number; player: string; job: string }>(query, ...values).toArray();
  return rows.map((row) => ({ ...row, job: JSON.parse(row.job) }));
}

export function add(sql: SqlStorage, player: string, job: Job): void {
  const query = "INSERT INTO jobs (player, job, due) VALUES (?, ?, ?)";
  sql.exec(query, player, JSON.stringify(job), Date.now() + FIRST_PAUSE_MS);
}

function owedFor(sql: SqlStorage, player: string): Pending[] {
  return select(sql, "player = ? ORDER BY id", player);
}

export function countFailing(sql: SqlStorage): number {
  return column<number>(sql, "SELECT count(*) FROM jobs WHERE tries > 0")[0] ?? 0;
}

/** The guests whose merge into a player has yet to finish. */
export function guestsAwaited(sql: SqlStorage, player: string): GuestToken[] {
  return owedFor(sql, player).flatMap(({ job }) => (job.kind === "merge" ? job.guest : []));
}

/** Each failure doubles the pause. A job is never given up. */
function postpone(sql: SqlStorage, id: number): void {
  sql.exec(
    "UPDATE jobs SET due = ? + min(? << min(tries, 16), ?), tries = tries + 1 WHERE id = ?",
    ...[Date.now(), FIRST_PAUSE_MS, LONGEST_PAUSE_MS, id],
  );
}

async function run(sql: SqlStorage, list: Pending[], perform: Perform): Promise<void> {
  for (const { id, player, job } of list) {
    try {
      await perform(player, job);
      sql.exec("DELETE FROM jobs WHERE id = ?", id);
    } catch (error) {
      logFailure(`job-${job.kind}`, error, { player });
      postpone(sql, id);
    }
  }
}

export async function setAlarm(storage: DurableObjectStorage): Promise<void> {
  // No job is put off for longer than this, unless the clock was fast at the time.
  storage.sql.exec("UPDATE jobs SET due = ?1 WHERE due > ?1 + ?2", Date.now(), LONGEST_PAUSE_MS);
  const [due] = column<number>(storage.sql, "SELECT due FROM jobs ORDER BY due LIMIT 1");
  if (due !== undefined) await storage.setAlarm(Math.max(due, Date.now()));
}

/** Tries a player's jobs now, and leaves to the alarm whatever fails or takes long. */
export async function runFor(
  storage: DurableObjectStorage,
  player: string,
  perform: Perform,
): Promise<void> {
  const owed = owedFor(storage.sql, player);
  if (owed.length === 0) return;
  await setAlarm(storage);
  await ifQuick("job-wait", PATIENCE_MS, run(storage.sql, owed, perform));
}

export async function runDue(storage: DurableObjectStorage, perform: Perform): Promise<void> {
  const due = select(storage.sql, "due <= ? ORDER BY due LIMIT ?", Date.now(), JOBS_PER_ALARM);
  await run(storage.sql, due, perform);
  await setAlarm(storage);
}
