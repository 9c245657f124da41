import { DurableObject } from "cloudflare:workers";
import { addDays, type Day, dayAt } from "@wordhand/engine";
import type { Env } from "../env.ts";
import { migrate } from "../platform/sql.ts";
import type { Listing, Region, Shard } from "../rpc/shards.ts";

const SCHEMA = [
  `CREATE TABLE launch (day TEXT NOT NULL);
   CREATE TABLE shards (
     number INTEGER PRIMARY KEY, region TEXT NOT NULL, open INTEGER NOT NULL DEFAULT 1);
   CREATE UNIQUE INDEX one_open_shard_a_region ON shards (region) WHERE open;`,
];

/** The one object that knows the launch day and every shard. Its list only grows. */
export class Directory extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
    this.#sql.exec(
      "INSERT INTO launch SELECT ? WHERE NOT EXISTS (SELECT 1 FROM launch)",
      dayAt(Date.now()),
    );
  }

  list(): Listing {
    // A launch that is still days away was noted by a clock that has since been put right.
    const today = dayAt(Date.now());
    this.#sql.exec("UPDATE launch SET day = ? WHERE day > ?", today, addDays(today, 1));
    return {
      launchDay: this.#sql.exec<{ day: Day }>("SELECT day FROM launch").one().day,
      shards: this.#sql.exec<Shard>("SELECT * FROM shards ORDER BY number").toArray(),
    };
  }

  /** Registers a shard in the region, unless one there is open to sign-ups. */
  openIn(region: Region): Listing {
    this.#sql.exec("INSERT OR IGNORE INTO shards (region) VALUES (?)", region);
    return this.list();
  }

  closeToSignUps(shard: number): void {
    this.#sql.exec("UPDATE shards SET open = 0 WHERE number = ?", shard);
  }
}
