/** A `Leaderboard` object's `parts`: the last that each shard said about the day. */
import { type BoardPart, mergeParts } from "@wordhand/engine";
import type { Env } from "../env.ts";
import { within } from "../platform/call.ts";
import { orLogged } from "../platform/log.ts";
import type { Shard } from "../shards/directory.ts";
import { callShard, freshListing } from "../shards/locate.ts";
import { type BoardId, isBoardClosed } from "./id.ts";
import type { DayBoard } from "./schema.ts";

const SHARD_PATIENCE_MS = 2000;

async function pullPart(env: Env, sql: SqlStorage, on: BoardId, shard: Shard): Promise<void> {
  const asked = callShard(env, shard, (stub) => stub.boardPart(on));
  const { part, closed } = await within(SHARD_PATIENCE_MS, asked);
  sql.exec(
    `INSERT INTO parts (shard, part, closed) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET part = excluded.part, closed = excluded.closed
     WHERE part != excluded.part OR closed != excluded.closed`,
    ...[shard.number, JSON.stringify(part), Number(closed)],
  );
}

/** Asks every shard for its part and merges them. A shard that does not answer keeps its last. */
export async function pullBoard(env: Env, sql: SqlStorage, on: BoardId): Promise<DayBoard> {
  // A shard that opens after this moment can hold no ranked attempt if the day had closed by it.
  const listedAfterClose = isBoardClosed(on, Date.now());
  const shards = (await orLogged("directory-read", () => freshListing(env)))?.shards;
  await Promise.all(
    (shards ?? []).map((shard) => orLogged("board-part", () => pullPart(env, sql, on, shard))),
  );

  const rows = sql.exec<{ part: string; closed: number }>("SELECT * FROM parts").toArray();
  const allIn = listedAfterClose && rows.filter((row) => row.closed).length === shards?.length;
  if (allIn) sql.exec("UPDATE deal SET final = 1 WHERE NOT final");
  const parts = rows.map((row): BoardPart => JSON.parse(row.part));
  return { ...mergeParts(parts), final: allIn || isFinal(sql) };
}

export function isFinal(sql: SqlStorage): boolean {
  return sql.exec("SELECT 1 FROM deal WHERE final").toArray().length > 0;
}
