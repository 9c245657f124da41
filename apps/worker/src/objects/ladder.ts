import { DurableObject } from "cloudflare:workers";
import {
  addDays,
  type Day,
  dayAt,
  type Histogram,
  mergeHistograms,
  startOf,
} from "@wordhand/engine";
import type { Env } from "../env.ts";
import * as pages from "../platform/backup-pages.ts";
import { logFailure } from "../platform/log.ts";
import { column, first, migrate } from "../platform/sql.ts";
import { MINUTE_MS, oneAtATime } from "../platform/time.ts";
import { callShard, freshListing, type Shard } from "../rpc/shards.ts";

const SCHEMA = [
  `CREATE TABLE midnight (id INTEGER PRIMARY KEY, day TEXT NOT NULL, ladder TEXT);
   CREATE TABLE reports (shard INTEGER PRIMARY KEY, ladder TEXT NOT NULL);`,
];

/** Well under the platform's limit on the calls that one invocation may make. */
const CALLS_A_RUN = 500;

/** The next midnight to settle. It has a `ladder` once every shard has reported. */
type Midnight = { day: Day; ladder: string | null };

/** Waits for every call, so that none is still running when a failed run is retried. */
async function each(shards: Shard[], work: (shard: Shard) => Promise<void>): Promise<void> {
  const results = await Promise.allSettled(shards.map(work));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/**
 * The one object that takes the shards through each midnight, in order. Every step is stored as it
 * is made, so a run can stop anywhere. A shard that is down holds divisions back, and never skews them.
 */
export class Ladder extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  readonly #catchUp = oneAtATime(() => this.#run());

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  /** Works on the midnights that have passed, and sets the alarm for what is left. */
  catchUp(): Promise<void> {
    return this.#catchUp();
  }

  /** The first midnight that is not settled yet, unless this has never run. */
  nextMidnight(): Day | undefined {
    return first<Midnight>(this.#sql, "SELECT day FROM midnight")?.day;
  }

  readPage(start?: pages.PageStart): pages.PageReading {
    return pages.readPage(this.#sql, start);
  }

  loadPage(restore: string, page: pages.Page): void {
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  override alarm(): Promise<void> {
    return this.catchUp();
  }

  async #run(): Promise<void> {
    try {
      // Taken before the list of shards: one that opens later holds nothing from before now.
      const now = Date.now();
      const { launchDay, shards } = await freshListing(this.env);
      this.#sql.exec("INSERT OR IGNORE INTO midnight VALUES (1, ?, NULL)", addDays(launchDay, 1));
      this.#undoFastClock(dayAt(now));
      for (let calls = 0; calls < CALLS_A_RUN; calls += Math.max(1, shards.length)) {
        const { day, ladder } = this.#next();
        if (startOf(day) > now) break;
        await (ladder ? this.#place(shards, day, JSON.parse(ladder)) : this.#rate(shards, day));
      }
      await this.ctx.storage.setAlarm(Math.max(Date.now(), startOf(this.#next().day)));
    } catch (error) {
      logFailure("midnight", error, { day: this.nextMidnight() });
      await this.ctx.storage.setAlarm(Date.now() + MINUTE_MS);
    }
  }

  /** Midnights that a fast clock ran ahead of their time are run again as they come. */
  #undoFastClock(today: Day): void {
    if (this.#next().day <= addDays(today, 2)) return;
    this.#sql.exec("UPDATE midnight SET day = ?, ladder = NULL", addDays(today, 1));
    this.#sql.exec("DELETE FROM reports");
  }

  #next(): Midnight {
    return this.#sql.exec<Midnight>("SELECT day, ladder FROM midnight").one();
  }

  #reported(): number[] {
    return column<number>(this.#sql, "SELECT shard FROM reports");
  }

  /** Has each shard that has not reported rate one more chunk. */
  async #rate(shards: Shard[], day: Day): Promise<void> {
    const reported = this.#reported();
    const waiting = shards.filter((shard) => !reported.includes(shard.number));
    await each(waiting, async (shard) => {
      const part = await callShard(this.env, shard, (stub) => stub.rate(day));
      if (!part) return;
      this.#sql.exec("INSERT INTO reports VALUES (?, ?)", shard.number, JSON.stringify(part));
    });
    if (this.#reported().length < shards.length) return;
    const parts = column(this.#sql, "SELECT ladder FROM reports");
    const ladder = mergeHistograms(parts.map((part): Histogram => JSON.parse(part)));
    this.#sql.exec("UPDATE midnight SET ladder = ?", JSON.stringify(ladder));
  }

  /** Has each shard that has not finished place one more chunk. */
  async #place(shards: Shard[], day: Day, ladder: Histogram): Promise<void> {
    const reported = this.#reported();
    const unfinished = shards.filter((shard) => reported.includes(shard.number));
    await each(unfinished, async (shard) => {
      const done = await callShard(this.env, shard, (stub) => stub.place(day, ladder));
      if (done) this.#sql.exec("DELETE FROM reports WHERE shard = ?", shard.number);
    });
    if (this.#reported().length > 0) return;
    this.#sql.exec("UPDATE midnight SET day = ?, ladder = NULL", addDays(day, 1));
  }
}
