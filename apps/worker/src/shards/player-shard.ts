import { addDays, type BoardPart, type Day, dayAt, type PlayerScore } from "@wordhand/engine";
import type { Ladder } from "@wordhand/engine/divisions";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import type { Scoring } from "@wordhand/engine/leagues";
import type { Cabinet } from "@wordhand/engine/trophies";
import * as sessions from "../accounts/sessions.ts";
import type { ArchiveDay } from "../archive/schema.ts";
import { type Outcome, record, type Verified } from "../attempts/record.ts";
import * as attempts from "../attempts/store.ts";
import { type BoardId, isBoardClosed } from "../boards/id.ts";
import * as scores from "../boards/scores.ts";
import type { GameDay } from "../deals/schema.ts";
import * as midnight from "../divisions/midnight.ts";
import { SocialShard } from "../friends/shard.ts";
import { profileOf } from "../players/profile.ts";
import type { Profile } from "../players/schema.ts";
import type { Moved } from "../players/store.ts";
import * as shares from "../shares/store.ts";
import type { Stats } from "../stats/schema.ts";
import { statsOf } from "../stats/store.ts";
import * as trophies from "../trophies/store.ts";

const FULL_AT = { dailyPlayers: 16_000, bytes: 2e9 };

/**
 * The one source of truth for some players. A method that takes a token's hash answers `null` if it
 * is nobody's. During a deploy new Workers call old objects, so methods and fields are only added.
 */
export class PlayerShard extends SocialShard {
  profile(token: ArrayBuffer): Profile | null {
    return this.as(token, (id) => profileOf(this.sql, id));
  }

  recordAttempt(
    token: ArrayBuffer,
    attempt: Verified,
  ): Outcome | (Moved & { mergedAt: number }) | null {
    const row = sessions.playerOf(this.sql, token);
    if (!row) return null;
    if (row.mergedInto) return { movedTo: row.mergedInto, mergedAt: row.mergedAt ?? 0 };
    return this.atomically(() => record(this.sql, row.id, attempt));
  }

  /** An attempt sent with a merged guest's token, unless the player has signed out everywhere since. */
  recordForwarded(player: string, mergedAt: number, attempt: Verified): Outcome | Moved | null {
    return this.about(player, ({ signedOutAt }) =>
      signedOutAt < mergedAt ? record(this.sql, player, attempt) : null,
    );
  }

  attempts(token: ArrayBuffer, on: GameDay): attempts.Stored[] | null {
    return this.as(token, (id) => attempts.list(this.sql, id, on));
  }

  monthBests(token: ArrayBuffer, game: GameId, month: string): ArchiveDay[] | null {
    return this.as(token, (id) => attempts.monthBests(this.sql, id, game, month));
  }

  stats(token: ArrayBuffer, game: GameId): Stats | null {
    return this.as(token, (id) => statsOf(this.sql, id, game));
  }

  cabinet(token: ArrayBuffer): trophies.StoredCabinet | null {
    return this.as(token, (id) => trophies.cabinetOf(this.sql, id));
  }

  judgeLate(token: ArrayBuffer, perfect: Record<Day, number>): Cabinet | null {
    return this.as(token, (id) => trophies.judgeLate(this.sql, id, perfect));
  }

  shareAttempt(
    token: ArrayBuffer,
    attempt: GameDay & { id: string },
    freshId: string,
  ): { id?: string } | null {
    return this.as(token, (player) => shares.linkTo(this.sql, { ...attempt, player }, freshId));
  }

  sharedAttempt(id: string): attempts.StoredAttempt | null {
    const key = shares.attemptBehind(this.sql, id);
    return key ? attempts.played(this.sql, key) : null;
  }

  countedAttempt(
    player: string,
    on: GameDay,
    which: Scoring["attempt"],
  ): attempts.StoredAttempt | null {
    return attempts.counted(this.sql, player, on, which);
  }

  /** `closed` is by the clock that decides what is ranked here, so that part is final. */
  boardPart(board: BoardId): { part: BoardPart; closed: boolean } {
    return { part: scores.part(this.sql, board), closed: isBoardClosed(board, Date.now()) };
  }

  ownRow(token: ArrayBuffer, board: BoardId): PlayerScore | null {
    return this.as(token, (id) => scores.scorerOn(this.sql, id, board));
  }

  rate(day: Day): Ladder | null {
    return this.atomically(() => midnight.rate(this.sql, day));
  }

  place(day: Day, ladder: Ladder): boolean {
    return this.atomically(() => midnight.place(this.sql, day, ladder));
  }

  isFull(): boolean {
    const today = dayAt(Date.now());
    const busiest = Math.max(
      ...GAME_IDS.flatMap((game) =>
        [today, addDays(today, -1)].map((day) => scores.playerCount(this.sql, { game, day })),
      ),
    );
    return busiest >= FULL_AT.dailyPlayers || this.sql.databaseSize >= FULL_AT.bytes;
  }
}
