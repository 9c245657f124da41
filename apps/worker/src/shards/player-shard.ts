import { DurableObject } from "cloudflare:workers";
import { addDays, type BoardPart, dayAt, isClosed } from "@wordhand/engine";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import type { ArchiveDay } from "../archive/schema.ts";
import * as attempts from "../attempts/store.ts";
import * as scores from "../boards/scores.ts";
import type { GameDay } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { migrate } from "../platform/sql.ts";
import type { Player, Profile } from "../players/schema.ts";
import * as players from "../players/store.ts";
import * as shares from "../shares/store.ts";
import { SCHEMA } from "./schema.ts";

const FULL_AT = { dailyPlayers: 16_000, bytes: 2e9 };

/**
 * The one source of truth for some players. A method that takes a token's hash answers `null` if it
 * is nobody's. During a deploy new Workers call old objects, so methods and fields are only added.
 */
export class PlayerShard extends DurableObject<Env> {
  readonly #sql = this.ctx.storage.sql;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    migrate(ctx.storage, SCHEMA);
  }

  signUp(player: Player, token: ArrayBuffer): void {
    this.ctx.storage.transactionSync(() => players.add(this.#sql, player, token));
  }

  profile(token: ArrayBuffer): Profile | null {
    return this.#as(token, (id) => ({
      player: players.byId(this.#sql, id),
      streaks: scores.streaksOf(this.#sql, id),
    }));
  }

  recordAttempt(token: ArrayBuffer, attempt: attempts.Verified): attempts.Outcome | null {
    return this.#as(token, (id) => attempts.record(this.#sql, id, attempt));
  }

  attempts(token: ArrayBuffer, on: GameDay): attempts.Stored[] | null {
    return this.#as(token, (id) => attempts.list(this.#sql, id, on));
  }

  monthBests(token: ArrayBuffer, game: GameId, month: string): ArchiveDay[] | null {
    return this.#as(token, (id) => attempts.monthBests(this.#sql, id, game, month));
  }

  shareAttempt(
    token: ArrayBuffer,
    attempt: GameDay & { id: string },
    freshId: string,
  ): { id?: string } | null {
    return this.#as(token, (player) => shares.linkTo(this.#sql, { ...attempt, player }, freshId));
  }

  sharedAttempt(id: string): attempts.Played | null {
    const key = shares.attemptBehind(this.#sql, id);
    return key ? attempts.played(this.#sql, key) : null;
  }

  bestAttempt(player: string, on: GameDay): attempts.Played | null {
    return attempts.bestPlayed(this.#sql, player, on);
  }

  /** `closed` is by the clock that decides what is ranked here, so that part is final. */
  boardPart(on: GameDay): { part: BoardPart; closed: boolean } {
    return { part: scores.part(this.#sql, on), closed: isClosed(on.day, Date.now()) };
  }

  isFull(): boolean {
    const today = dayAt(Date.now());
    const busiest = Math.max(
      ...GAME_IDS.flatMap((game) =>
        [today, addDays(today, -1)].map((day) => scores.playerCount(this.#sql, { game, day })),
      ),
    );
    return busiest >= FULL_AT.dailyPlayers || this.#sql.databaseSize >= FULL_AT.bytes;
  }

  /** Does a signed-in player's work in one transaction. */
  #as<T>(token: ArrayBuffer, work: (player: string) => T): T | null {
    const player = players.idForToken(this.#sql, token);
    return player === undefined ? null : this.ctx.storage.transactionSync(() => work(player));
  }
}
