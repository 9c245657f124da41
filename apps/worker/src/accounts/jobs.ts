/** A shard's `jobs`: work in other objects that is owed for a change made here. */
import { column } from "../platform/sql.ts";
import { MINUTE_MS } from "../platform/time.ts";
import type { Shard } from "../shards/directory.ts";

/** A job is tried at once by the request that made it, so the alarm need not hurry. */
const FIRST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 60 * MINUTE_MS;
const JOBS_AN_ALARM = 20;

/** A token's shard and the bytes of its hash. It may turn out not to be a guest's. */
export interface GuestToken {
  shard: Shard;
  hash: number[];
}

export type Job = { kind: "merge"; guest: GuestToken } | { kind: "spread" };

export type Pending = { id: number; player: string; job: Job };

function select(sql: SqlStorage, where: string, ...values: SqlStorageValue[]): Pending[] {
  const query = `SELECT id, player, job FROM jobs WHERE ${where}`;
  const rows = sql.exec<{ id: number; player: string; job: string }>(query, ...values).toArray();
  return rows.map((row) => ({ ...row, job: JSON.parse(row.job) }));
}

export function add(sql: SqlStorage, player: string, job: Job): void {
  const query = "INSERT INTO jobs (player, job, due) VALUES (?, ?, ?)";
  sql.exec(query, player, JSON.stringify(job), Date.now() + FIRST_PAUSE_MS);
}

export function owedFor(sql: SqlStorage, player: string): Pending[] {
  return select(sql, "player = ? ORDER BY id", player);
}

export function due(sql: SqlStorage): Pending[] {
  return select(sql, "due <= ? ORDER BY due LIMIT ?", Date.now(), JOBS_AN_ALARM);
}

export function nextDue(sql: SqlStorage): number | undefined {
  return column<number>(sql, "SELECT due FROM jobs ORDER BY due LIMIT 1")[0];
}

export function countFailing(sql: SqlStorage): number {
  return column<number>(sql, "SELECT count(*) FROM jobs WHERE tries > 0")[0] ?? 0;
}

export function isMerging(sql: SqlStorage, player: string): boolean {
  return owedFor(sql, player).some(({ job }) => job.kind === "merge");
}

export function finish(sql: SqlStorage, id: number): void {
  sql.exec("DELETE FROM jobs WHERE id = ?", id);
}

/** Each failure doubles the pause. A job is never given up. */
export function postpone(sql: SqlStorage, id: number): void {
  sql.exec(
    "UPDATE jobs SET due = ? + min(? << min(tries, 16), ?), tries = tries + 1 WHERE id = ?",
    ...[Date.now(), FIRST_PAUSE_MS, LONGEST_PAUSE_MS, id],
  );
}
