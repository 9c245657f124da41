/** The `deal` and `choice` tables: the one place where a day's cards are drawn. */

import type { Version } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { closeOf } from "@wordhand/engine";
import {
  type CandidateDeal,
  type ChoosingLists,
  drawBetterDeal,
  MOST_DRAWS,
} from "@wordhand/engine/choosing";
import { GAMES } from "@wordhand/engine/games";
import { secureRandom } from "../../platform/random.ts";
import { first } from "../../platform/sql.ts";
import { inSlices } from "../../platform/time.ts";
import type { Daily, GameDay } from "../../rpc/shapes/days.ts";

type Choice = GameDay & { draws: number; best: CandidateDeal | null };

function listsOf(dictionary: Version): ChoosingLists {
  return {
    words: lexicon(dictionary),
    everyday: lexicon(dictionary, "everyday"),
    crown: lexicon(dictionary, "crown"),
    seldom: lexicon(dictionary, "seldom"),
  };
}

export function fixed(sql: SqlStorage): Daily | null {
  const row = first<{ daily: string }>(sql, "SELECT daily FROM deal");
  return row ? JSON.parse(row.daily) : null;
}

/** A deal with what takes a search of the dictionary, for which a Worker's call has no time. */
export function withExtras(daily: Daily): Daily {
  const { game, deal, dictionary } = daily;
  const [crownList, everyday] = [lexicon(dictionary, "crown"), lexicon(dictionary, "everyday")];
  return { ...daily, crownLength: GAMES[game].crownWord?.(deal, crownList, everyday)?.length };
}

function choice(sql: SqlStorage): Choice | null {
  const row = first<{ state: string }>(sql, "SELECT state FROM choice");
  return row ? JSON.parse(row.state) : null;
}

function keep(sql: SqlStorage, state: Choice): void {
  sql.exec("INSERT OR REPLACE INTO choice (id, state) VALUES (1, ?)", JSON.stringify(state));
}

/**
 * Fixes the best deal drawn so far, or else a fresh one. Nothing is awaited between `fixed` and
 * this, so callers who arrive together get one deal.
 */
export function fix(sql: SqlStorage, { game, day }: GameDay, dictionary: Version): Daily {
  const { everyday, crown } = listsOf(dictionary);
  const daily: Daily = {
    game,
    day,
    dictionary,
    deal: choice(sql)?.best?.deal ?? GAMES[game].deal(secureRandom(), everyday, crown),
    closesAt: new Date(closeOf(day)).toISOString(),
  };
  sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
  sql.exec("DELETE FROM choice");
  return daily;
}

export function startChoosing(sql: SqlStorage, { game, day }: GameDay): void {
  if (!fixed(sql) && !choice(sql)) keep(sql, { game, day, draws: 0, best: null });
}

export function isChoosing(sql: SqlStorage): boolean {
  return !fixed(sql) && choice(sql) !== null;
}

/** Weighs one more deal, and fixes the best so far if it is preferred or the draws are used up. */
export async function drawAgain(sql: SqlStorage, dictionary: Version): Promise<void> {
  const state = choice(sql);
  if (!state) return;
  const lists = listsOf(dictionary);
  const best = await inSlices(drawBetterDeal(state.game, state.best, secureRandom(), lists));
  // A player may have asked for the deal meanwhile.
  if (fixed(sql)) return;
  const draws = state.draws + 1;
  keep(sql, { ...state, draws, best });
  if (best && (best.shortfall === 0 || draws >= MOST_DRAWS)) fix(sql, state, dictionary);
}
