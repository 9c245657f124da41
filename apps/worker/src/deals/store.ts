/** A `Leaderboard` object's `deal`: the one place where a day's cards are drawn. */
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { closeOf } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { secureRandom } from "../platform/random.ts";
import { first } from "../platform/sql.ts";
import type { Daily, GameDay } from "./schema.ts";

export function fixed(sql: SqlStorage): Daily | null {
  const row = first<{ daily: string }>(sql, "SELECT daily FROM deal");
  return row ? JSON.parse(row.daily) : null;
}

/** Nothing is awaited between `fixed` and this, so callers who arrive together get one deal. */
export function fix(sql: SqlStorage, { game, day }: GameDay): Daily {
  const daily: Daily = {
    game,
    day,
    dictionary: CURRENT_VERSION,
    deal: GAMES[game].deal(secureRandom(), lexicon(CURRENT_VERSION, "everyday")),
    closesAt: new Date(closeOf(day)).toISOString(),
  };
  sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
  return daily;
}
