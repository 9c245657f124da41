import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { column, first, migrate } from "../platform/sql.ts";
import { MINUTE_MS } from "../platform/time.ts";
import type { CodeAnswer, CodeAsker } from "../rpc/shapes/rooms.ts";

/** From one address, in the minute that begins with its first. */
const MOST_WRONG_CODES = 120;

// Wrong codes are counted in a table, since a pause of a few seconds would empty an object's memory.
const SCHEMA = [
  "CREATE TABLE codes (code TEXT PRIMARY KEY) WITHOUT ROWID",
  `CREATE TABLE visits (code TEXT, player TEXT, PRIMARY KEY (code, player)) WITHOUT ROWID;
   CREATE INDEX visits_of_player ON visits (player);
   CREATE TABLE wrong_codes (
     address TEXT PRIMARY KEY, since INTEGER NOT NULL, count INTEGER NOT NULL
   ) WITHOUT ROWID;`,
];

/**
 * The one list of the rooms that exist, and of who has come to each. Merely asking a `Room` whether it
 * exists would bring it into being, and on a self-hosted server leave a file on the disk for every guess.
 */
export class RoomCodes extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  add(code: string, maker: string): void {
    this.#sql.exec("INSERT OR IGNORE INTO codes VALUES (?)", code);
    this.#noteVisit(code, maker);
  }

  /**
   * Says whether a code is a room's. An address that has tried too many wrong ones is refused right
   * ones too, or it could still tell them apart. A player who has been to that room learns nothing.
   */
  async check(code: string, { player, address, isPastCap }: CodeAsker): Promise<CodeAnswer> {
    const visit = "SELECT 1 FROM visits WHERE code = ? AND player = ?";
    if (player && first(this.#sql, visit, code, player)) return "right";
    if (isPastCap) return "too-many";
    if (address && this.#wrongCodesFrom(address) >= MOST_WRONG_CODES) return "too-many";
    if (first(this.#sql, "SELECT 1 FROM codes WHERE code = ?", code)) {
      if (player) this.#noteVisit(code, player);
      return "right";
    }
    if (address) await this.#countWrongCode(address);
    return "wrong";
  }

  roomsOf(player: string): string[] {
    return column(this.#sql, "SELECT code FROM visits WHERE player = ?", player);
  }

  forget(player: string): void {
    this.#sql.exec("DELETE FROM visits WHERE player = ?", player);
  }

  remove(code: string): void {
    this.#sql.exec("DELETE FROM codes WHERE code = ?", code);
    this.#sql.exec("DELETE FROM visits WHERE code = ?", code);
  }

  /** Addresses are dropped soon after they stop being counted. */
  override async alarm(): Promise<void> {
    this.#sql.exec("DELETE FROM wrong_codes WHERE abs(? - since) >= ?", Date.now(), MINUTE_MS);
    if (first(this.#sql, "SELECT 1 FROM wrong_codes LIMIT 1")) await this.#wakeInAMinute();
  }

  #noteVisit(code: string, player: string): void {
    this.#sql.exec("INSERT OR IGNORE INTO visits VALUES (?, ?)", code, player);
  }

  #wrongCodesFrom(address: string): number {
    const query = "SELECT count FROM wrong_codes WHERE address = ? AND abs(? - since) < ?";
    return column<number>(this.#sql, query, address, Date.now(), MINUTE_MS)[0] ?? 0;
  }

  async #countWrongCode(address: string): Promise<void> {
    if (this.#wrongCodesFrom(address) > 0) {
      this.#sql.exec("UPDATE wrong_codes SET count = count + 1 WHERE address = ?", address);
      return;
    }
    this.#sql.exec("INSERT OR REPLACE INTO wrong_codes VALUES (?, ?, 1)", address, Date.now());
    if ((await this.ctx.storage.getAlarm()) === null) await this.#wakeInAMinute();
  }

  #wakeInAMinute(): Promise<void> {
    return this.ctx.storage.setAlarm(Date.now() + MINUTE_MS);
  }
}
