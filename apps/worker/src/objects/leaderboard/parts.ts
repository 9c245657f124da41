import { type BoardPart, mergeParts } from "@wordhand/engine";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { column } from "../../platform/sql.ts";
import { MINUTE_MS, withTimeout } from "../../platform/time.ts";
import { type BoardId, isBoardClosed } from "../../rpc/board-kinds.ts";
import type { DayBoard } from "../../rpc/shapes/days.ts";
import { callShard, freshListing, type Shard } from "../../rpc/shards.ts";

const SHARD_PATIENCE_MS = 2000;
/** Storing every part at every refresh would write more rows than all the players do. */
const STORE_EVERY_MS = 5 * MINUTE_MS;

type Answer = { part: BoardPart; closed: boolean };

/** A `Leaderboard` object's `parts`: the last that each shard said about the board. */
export class Parts {
  readonly #env: Env;
  readonly #sql: SqlStorage;
  readonly #latest = new Map<number, Answer>();
  #storedAt = 0;

  constructor(env: Env, sql: SqlStorage) {
    this.#env = env;
    this.#sql = sql;
  }

  /** Asks every shard for its part and merges them. A shard that does not answer keeps its last. */
  async pull(on: BoardId): Promise<DayBoard> {
    // A shard that opens after this moment can hold no ranked attempt if the day had closed by it.
    const listedAfterClose = isBoardClosed(on, Date.now());
    const shards = (await orLogged("directory-read", () => freshListing(this.#env)))?.shards;
    const asking = (shards ?? []).map((shard) =>
      orLogged("board-part", () => this.#ask(shard, on)),
    );
    const answers = await Promise.all(asking);

    const isWhole = shards !== undefined && !answers.includes(undefined);
    if (!isWhole) this.#recall();
    if (!isWhole || listedAfterClose || Date.now() >= this.#storedAt + STORE_EVERY_MS)
      this.#store();

    const latest = [...this.#latest.values()];
    const allIn =
      listedAfterClose && latest.filter(({ closed }) => closed).length === shards?.length;
    if (allIn) this.#sql.exec("UPDATE deal SET final = 1 WHERE NOT final");
    return { ...mergeParts(latest.map(({ part }) => part)), final: allIn || isFinal(this.#sql) };
  }

  async #ask(shard: Shard, on: BoardId): Promise<Answer> {
    const asked = callShard(this.#env, shard, (stub) => stub.boardPart(on));
    const answer = await withTimeout(SHARD_PATIENCE_MS, asked);
    this.#latest.set(shard.number, answer);
    return answer;
  }

  /** Fills in the shards that have not answered since this object woke. */
  #recall(): void {
    const rows = this.#sql.exec("SELECT shard, part, closed FROM parts");
    for (const [shard, part, closed] of rows.raw<[number, string, number]>()) {
      if (this.#latest.has(shard)) continue;
      this.#latest.set(shard, { part: JSON.parse(part), closed: closed === 1 });
    }
  }

  #store(): void {
    for (const [shard, { part, closed }] of this.#latest) {
      this.#sql.exec(
        `INSERT INTO parts (shard, part, closed) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET part = excluded.part, closed = excluded.closed
         WHERE part != excluded.part OR closed != excluded.closed`,
        ...[shard, JSON.stringify(part), Number(closed)],
      );
    }
    this.#storedAt = Date.now();
  }
}

export function isFinal(sql: SqlStorage): boolean {
  return column(sql, "SELECT 1 FROM deal WHERE final").length > 0;
}
