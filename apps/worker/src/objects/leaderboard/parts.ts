import { type Board, DELETED_NAME, mergeParts, playersIn } from "@wordhand/engine";
import type { Env } from "../../env.ts";
import { ifQuick, orLogged } from "../../platform/log.ts";
import { column } from "../../platform/sql.ts";
import { isWithin, MINUTE_MS } from "../../platform/time.ts";
import { type BoardId, CLOCK_STEP_MS, closeOfBoard } from "../../rpc/board-kinds.ts";
import type { MergedBoard } from "../../rpc/shapes/days.ts";
import { callShard, freshListing, listing, type Shard } from "../../rpc/shards.ts";

const SHARD_PATIENCE_MS = 2000;
/** Storing every part at every refresh would write more rows than all the players do. */
const STORE_EVERY_MS = 5 * MINUTE_MS;

type Answer = { part: Board; closed: boolean; asked?: number };

/** A `Leaderboard` object's `parts`: the last that each shard said about the board. */
export class Parts {
  readonly #env: Env;
  readonly #sql: SqlStorage;
  readonly #latest = new Map<number, Answer>();
  #storedAt = 0;
  /** Counts the questions put to shards, so that their answers can be put in order. */
  #asked = 0;

  constructor(env: Env, sql: SqlStorage) {
    this.#env = env;
    this.#sql = sql;
  }

  /** Asks every shard for its part and merges them. A shard that does not answer keeps its last. */
  async pull(on: BoardId): Promise<MergedBoard> {
    const untilClose = closeOfBoard(on) - Date.now();
    if (untilClose > CLOCK_STEP_MS) this.#sql.exec("UPDATE deal SET final = 0 WHERE final");
    const listed = (await orLogged("directory-read", () => freshListing(this.#env)))?.shards;
    const shards = listed ?? (await this.#lastKnownShards());
    const answers = await Promise.all(
      shards.map((shard) => ifQuick("board-part", SHARD_PATIENCE_MS, this.#ask(shard, on))),
    );

    const isWhole = listed !== undefined && !answers.includes(undefined);
    if (!isWhole) this.#recall();
    if (!isWhole || untilClose <= 0 || !isWithin(STORE_EVERY_MS, this.#storedAt)) this.#store();

    const latest = [...this.#latest.values()];
    // A shard that opens after the listing can hold no ranked attempt if the board had closed by then.
    const allIn =
      untilClose <= 0 && latest.filter(({ closed }) => closed).length === listed?.length;
    if (allIn) this.#sql.exec("UPDATE deal SET final = 1 WHERE NOT final");
    const board = mergeParts(latest.map(({ part }) => part));
    return { ...board, players: playersIn(board.histogram), final: allIn || isFinal(this.#sql) };
  }

  get count(): number {
    return this.#latest.size;
  }

  forgetName(player: string): void {
    this.#recall();
    for (const { part } of this.#latest.values()) {
      for (const entry of part.top)
        if (entry.player.id === player) entry.player.name = DELETED_NAME;
    }
    this.#store();
  }

  /** Throws if none is known, since an empty board would say that nobody has played. */
  async #lastKnownShards(): Promise<Pick<Shard, "number">[]> {
    this.#recall();
    if (this.#latest.size === 0) return (await listing(this.#env)).shards;
    return [...this.#latest.keys()].map((number) => ({ number }));
  }

  /** An answer that comes too late for its own refresh serves the next, unless a newer one has come. */
  async #ask(shard: Pick<Shard, "number">, on: BoardId): Promise<Answer> {
    const asked = ++this.#asked;
    const answer = await callShard(this.#env, shard, (stub) => stub.boardPart(on));
    const isNewest = asked > (this.#latest.get(shard.number)?.asked ?? 0);
    if (isNewest) this.#latest.set(shard.number, { ...answer, asked });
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
