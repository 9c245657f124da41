import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { first, migrate } from "../platform/sql.ts";

const SCHEMA = ["CREATE TABLE codes (code TEXT PRIMARY KEY) WITHOUT ROWID"];

/**
 * The one list of the rooms that exist. Merely asking a `Room` whether it exists would bring it into
 * being, and on a self-hosted server leave a file on the disk for every guess.
 */
export class RoomCodes extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  add(code: string): void {
    this.#sql.exec("INSERT OR IGNORE INTO codes VALUES (?)", code);
  }

  has(code: string): boolean {
    return first(this.#sql, "SELECT 1 FROM codes WHERE code = ?", code) !== undefined;
  }

  remove(code: string): void {
    this.#sql.exec("DELETE FROM codes WHERE code = ?", code);
  }
}
