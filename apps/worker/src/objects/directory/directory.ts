import { DurableObject } from "cloudflare:workers";
import { addDays, type Day, dayAt } from "@wordhand/engine";
import type { Env } from "../../env.ts";
import * as pages from "../../platform/backup-pages.ts";
import { migrate } from "../../platform/sql.ts";
import { Unavailable } from "../../rpc/call.ts";
import type { Region } from "../../rpc/regions.ts";
import type { Restore } from "../../rpc/shapes/backups.ts";
import type { Listing, Shard } from "../../rpc/shards.ts";
import { Pauses } from "./pauses.ts";
import * as restores from "./restores.ts";

const SCHEMA = [
  `CREATE TABLE launch (day TEXT NOT NULL);
   CREATE TABLE shards (
     number INTEGER PRIMARY KEY, region TEXT NOT NULL, open INTEGER NOT NULL DEFAULT 1);
   CREATE UNIQUE INDEX one_open_shard_a_region ON shards (region) WHERE open;`,
];

/** The one object that knows the launch day and every shard. Its list only grows. */
export class Directory extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;
  readonly #pauses = new Pauses();

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
    this.#sql.exec(
      "INSERT INTO launch SELECT ? WHERE NOT EXISTS (SELECT 1 FROM launch)",
      dayAt(Date.now()),
    );
  }

  /** Nearly all that the game does begins here, so refusing closes it for a restore. */
  list(): Listing {
    const { stage } = restores.last(this.ctx.storage) ?? {};
    if (stage === "loading") throw new Unavailable("A backup is being restored. Try again soon.");
    return this.#listing();
  }

  /** Registers a shard in the region, unless one there is open to sign-ups. */
  openIn(region: Region): Listing {
    // This throws during a restore, before anything is written.
    this.list();
    this.#sql.exec("INSERT OR IGNORE INTO shards (region) VALUES (?)", region);
    return this.list();
  }

  closeToSignUps(shard: number): void {
    this.#sql.exec("UPDATE shards SET open = 0 WHERE number = ?", shard);
  }

  // Backup and restore

  /** Answers a shard that has paused for a snapshot, once every shard has. */
  waitForShards(snapshot: string, shard: number): Promise<boolean> {
    return this.#pauses.wait(snapshot, shard, this.#listing().shards.length);
  }

  readPage(start?: pages.PageStart): pages.PageReading {
    return pages.readPage(this.#sql, start);
  }

  loadPage(restore: string, page: pages.Page): void {
    pages.loadPage(this.ctx.storage, SCHEMA, restore, page);
  }

  lastRestore(): Listing & { restore?: Restore } {
    return { ...this.#listing(), restore: restores.last(this.ctx.storage) };
  }

  beginRestore(backup: string): void {
    restores.begin(this.ctx.storage, backup, this.#listing());
  }

  advanceRestore(id: string, stage: Restore["stage"]): void {
    restores.advance(this.ctx.storage, id, stage);
  }

  #listing(): Listing {
    // A launch that is still days away was noted by a clock that has since been put right.
    const today = dayAt(Date.now());
    this.#sql.exec("UPDATE launch SET day = ? WHERE day > ?", today, addDays(today, 1));
    return {
      // An object's own id differs in each Worker, even one made again under the same name.
      id: restores.last(this.ctx.storage)?.id ?? String(this.ctx.id),
      launchDay: this.#sql.exec<{ day: Day }>("SELECT day FROM launch").one().day,
      shards: this.#sql.exec<Shard>("SELECT * FROM shards ORDER BY number").toArray(),
    };
  }
}
