import { DurableObject } from "cloudflare:workers";
import { closeOf, isClosed } from "@wordhand/engine";
import type { Env } from "../../env.ts";
import * as pages from "../../platform/backup-pages.ts";
import { orLogged } from "../../platform/log.ts";
import { migrate } from "../../platform/sql.ts";
import { isWithin, oneAtATime, withTimeout } from "../../platform/time.ts";
import { type BoardId, freshMsOf } from "../../rpc/board-kinds.ts";
import { publish } from "../../rpc/kv.ts";
import type { Daily, GameDay, TargetProgress, TimedBoard } from "../../rpc/shapes/days.ts";
import { freshListing } from "../../rpc/shards.ts";
import { dealingVersion } from "../../rpc/spelling.ts";
import * as deals from "./deal.ts";
import { isFinal, Parts } from "./parts.ts";

const SCHEMA = [
  `CREATE TABLE deal (daily TEXT NOT NULL, final INTEGER NOT NULL DEFAULT 0);
   CREATE TABLE choice (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
   CREATE TABLE targets (name TEXT PRIMARY KEY, score INTEGER) WITHOUT ROWID;
   CREATE TABLE parts (shard INTEGER PRIMARY KEY, part TEXT NOT NULL, closed INTEGER NOT NULL);`,
];

/** KV takes a minute to show a write everywhere, so until then a miss proves nothing. */
const REPUBLISH_MS = 60_000;
const DIRECTORY_PATIENCE_MS = 2000;
const CLOSE_RETRY_MS = 60_000;

/**
 * A board, merged from the shards when it is read stale. The object of a game's
 * day board also keeps that day's deal and targets.
 */
export class Leaderboard extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  #parts = new Parts(this.env, this.#sql);
  #dealt?: Daily;
  #published = { at: 0, solved: false };
  #latest?: TimedBoard;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  /** The day's deal, drawn now if it has none. */
  async deal(on: GameDay): Promise<Daily> {
    const daily = deals.fixed(this.#sql) ?? deals.fix(this.#sql, on, dealingVersion(this.env));
    return (await this.dealt()) ?? daily;
  }

  /** The day's deal, if it was ever drawn. */
  async dealt(): Promise<Daily | null> {
    const fixed = deals.fixed(this.#sql);
    if (fixed) this.#dealt ??= deals.withExtras(fixed);
    const daily = this.#dealt ?? null;
    if (deals.isPreparing(this.#sql)) await this.ctx.storage.setAlarm(Date.now());
    if (daily) await this.#publish(daily);
    return daily;
  }

  /** Starts choosing and solving a coming day's deal, or restarts that if it stalled. */
  async prepare(on: GameDay): Promise<void> {
    deals.startChoosing(this.#sql, on);
    await this.dealt();
  }

  async targets(): Promise<TargetProgress> {
    await this.dealt();
    return deals.targetProgress(this.#sql);
  }

  async board(on: BoardId): Promise<TimedBoard> {
    const last = this.#latest;
    return last && isWithin(last.freshMs, last.asOf) ? last : this.#pull(on);
  }

  /** Drops this board's copy of a deleted player's name. */
  forgetName(player: string): void {
    this.#parts.forgetName(player);
    this.#latest = undefined;
  }

  /** Makes a closed day's board final, and sets the alarm for what is left. Safe at any time. */
  async close(): Promise<void> {
    const daily = deals.fixed(this.#sql);
    if (daily && !isFinal(this.#sql) && isClosed(daily.day, Date.now())) {
      await orLogged("close", () => this.#pull(daily));
    }
    if (deals.isPreparing(this.#sql)) {
      await this.ctx.storage.setAlarm(Date.now());
    } else if (daily && !isFinal(this.#sql)) {
      await this.ctx.storage.setAlarm(Math.max(closeOf(daily.day), Date.now() + CLOSE_RETRY_MS));
    }
  }

  readPage(start?: pages.PageStart): pages.PageReading {
    return pages.readPage(this.#sql, start);
  }

  loadPage(restore: string, page: pages.Page): void {
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  /** After a restore: forgets the day that this server had, and takes up the backup's. */
  async reopen(restore: string): Promise<void> {
    pages.emptyUnlessLoaded(this.ctx.storage, SCHEMA, restore);
    this.#parts = new Parts(this.env, this.#sql);
    this.#dealt = undefined;
    this.#published = { at: 0, solved: false };
    this.#latest = undefined;
    // The shards may not be open yet, so what is left to do waits for an alarm.
    await this.ctx.storage.setAlarm(Date.now() + CLOSE_RETRY_MS);
  }

  /** Each alarm draws one deal or solves one target, so that each has a CPU allowance of its own. */
  override async alarm(): Promise<void> {
    if (deals.isPreparing(this.#sql)) {
      const daily = deals.fixed(this.#sql);
      await (daily
        ? deals.solveNext(this.#sql, daily)
        : deals.drawAgain(this.#sql, dealingVersion(this.env)));
      await this.dealt();
    }
    await this.close();
  }

  async #publish(daily: Daily): Promise<void> {
    const { solved, targets: scores } = deals.targetProgress(this.#sql);
    if (solved === this.#published.solved && isWithin(REPUBLISH_MS, this.#published.at)) return;
    this.#published = { at: Date.now(), solved };
    await orLogged("deal-publish", async () => {
      // Asked afresh, so that nothing is ever put under the id that the game had before a restore.
      const game = await withTimeout(DIRECTORY_PATIENCE_MS, freshListing(this.env));
      await publish(this.env.KV, game, daily, solved ? scores : undefined);
    });
  }

  readonly #pull = oneAtATime(async ({ game, day, division }: BoardId): Promise<TimedBoard> => {
    const on = { game, day, division };
    const asOf = Date.now();
    const board = await this.#parts.pull(on);
    this.#latest = { board, asOf, freshMs: freshMsOf(on, this.#parts.count) };
    return this.#latest;
  });
}
