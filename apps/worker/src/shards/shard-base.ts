import { DurableObject } from "cloudflare:workers";
import * as runner from "../accounts/runner.ts";
import * as sessions from "../accounts/sessions.ts";
import type { Env } from "../env.ts";
import { migrate } from "../platform/sql.ts";
import * as players from "../players/store.ts";
import { SCHEMA } from "./schema.ts";

/**
 * What every part of `PlayerShard` stands on: its tables, its transactions and its alarm. RPC reaches
 * only methods on a prototype, so the parts are layers of one class, each beside its own tables.
 */
export class ShardBase extends DurableObject<Env> {
  protected readonly sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  override alarm(): Promise<void> {
    return runner.runDue(this.env, this.ctx.storage);
  }

  /** Restarts the alarm if it has stalled. */
  resumeJobs(): Promise<void> {
    return runner.setAlarm(this.ctx.storage);
  }

  protected atomically<T>(work: () => T): T {
    return this.ctx.storage.transactionSync(work);
  }

  /** Does a signed-in player's work in one transaction. `null` if the token is nobody's. */
  protected as<T>(token: ArrayBuffer, work: (id: string, row: players.PlayerRow) => T): T | null {
    const row = sessions.playerOf(this.sql, token);
    return row && !row.mergedInto ? this.atomically(() => work(row.id, row)) : null;
  }

  /** The same for a player named by id, who may have moved. */
  protected about<T>(id: string, work: (row: players.PlayerRow) => T): T | players.Moved | null {
    return this.atomically(() => players.ifHere(this.sql, id, work));
  }

  /** Gives back a changed player once the jobs that the change left have been tried. */
  protected async afterJobs<T extends { id: string }>(player: T | null): Promise<T | null> {
    if (player) await runner.runFor(this.env, this.ctx.storage, player.id);
    return player;
  }
}
