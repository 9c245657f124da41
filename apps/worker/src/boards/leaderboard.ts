import { DurableObject } from "cloudflare:workers";
import { closeOf, isClosed } from "@wordhand/engine";
import { publish } from "../deals/kv.ts";
import type { Daily, GameDay } from "../deals/schema.ts";
import * as deals from "../deals/store.ts";
import type { Env } from "../env.ts";
import { orLogged } from "../platform/log.ts";
import { migrate } from "../platform/sql.ts";
import { isFinal, pullBoard } from "./parts.ts";
import type { DayBoard } from "./schema.ts";

const SCHEMA = [
  `CREATE TABLE deal (daily TEXT NOT NULL, final INTEGER NOT NULL DEFAULT 0);
   CREATE TABLE parts (shard INTEGER PRIMARY KEY, part TEXT NOT NULL, closed INTEGER NOT NULL);`,
];

/** How long a merged board is served before the shards are asked again. */
const FRESH_MS = 3000;
/** KV takes a minute to show a write everywhere, so until then a miss proves nothing. */
const REPUBLISH_MS = 60_000;
const CLOSE_RETRY_MS = 60_000;

export interface Snapshot {
  board: DayBoard;
  /** The board holds every attempt that was stored before this time. */
  asOf: number;
}

/** One game's day: its deal, and its board, merged from the shards when it is read stale. */
export class Leaderboard extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  #publishedAt = 0;
  #snapshot?: Snapshot;
  #pulling?: Promise<Snapshot>;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  /** The day's deal, drawn now if it has none. */
  async deal(on: GameDay): Promise<Daily> {
    let daily = deals.fixed(this.#sql);
    if (!daily) {
      daily = deals.fix(this.#sql, on);
      await this.ctx.storage.setAlarm(closeOf(on.day));
    }
    await this.#publish(daily);
    return daily;
  }

  /** The day's deal, if it was ever drawn. */
  async dealt(): Promise<Daily | null> {
    const daily = deals.fixed(this.#sql);
    if (daily) await this.#publish(daily);
    return daily;
  }

  async board(on: GameDay): Promise<Snapshot> {
    const last = this.#snapshot;
    return last && Date.now() < last.asOf + FRESH_MS ? last : this.#pull(on);
  }

  /** Makes a closed day's board final, or arranges to try again. Safe at any time. */
  async close(): Promise<void> {
    const daily = deals.fixed(this.#sql);
    if (!daily || isFinal(this.#sql)) return;
    if (isClosed(daily.day, Date.now())) await orLogged("close", () => this.#pull(daily));
    if (isFinal(this.#sql)) return;
    await this.ctx.storage.setAlarm(Math.max(closeOf(daily.day), Date.now() + CLOSE_RETRY_MS));
  }

  override alarm(): Promise<void> {
    return this.close();
  }

  async #publish(daily: Daily): Promise<void> {
    if (Date.now() < this.#publishedAt + REPUBLISH_MS) return;
    this.#publishedAt = Date.now();
    await orLogged("deal-publish", () => publish(this.env.KV, daily));
  }

  /** One refresh at a time: readers who arrive during it share its result. */
  #pull({ game, day }: GameDay): Promise<Snapshot> {
    const asOf = Date.now();
    this.#pulling ??= pullBoard(this.env, this.#sql, { game, day })
      .then((board) => {
        this.#snapshot = { board, asOf };
        return this.#snapshot;
      })
      .finally(() => {
        this.#pulling = undefined;
      });
    return this.#pulling;
  }
}
