/**
 * The `deal`, `choice` and `targets` tables: the one place where a day's cards are drawn and solved.
 * Only the targets' scores are kept, so the solver's words cannot leak.
 */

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
import { isUnsolved, solve } from "@wordhand/engine/solvers";
import { logFailure } from "../../platform/log.ts";
import { secureRandom } from "../../platform/random.ts";
import { firstJson } from "../../platform/sql.ts";
import { inSlices, isoTime } from "../../platform/time.ts";
import type { Daily, GameDay, TargetProgress } from "../../rpc/shapes/days.ts";

type Choice = GameDay & { draws: number; best: CandidateDeal | null };

function listsOf(dictionary: Version): ChoosingLists {
  return {
    words: lexicon(dictionary),
    everyday: lexicon(dictionary, "everyday"),
    crown: lexicon(dictionary, "crown"),
    seldom: lexicon(dictionary, "seldom"),
  };
}

export function fixed(sql: SqlStorage): Daily | undefined {
  return firstJson<Daily>(sql, "SELECT daily FROM deal");
}

/** A deal with what takes a search of the dictionary, for which a Worker's call has no time. */
export function withExtras(daily: Daily): Daily {
  const { game, deal, dictionary } = daily;
  const [crownList, everyday] = [lexicon(dictionary, "crown"), lexicon(dictionary, "everyday")];
  return { ...daily, crownLength: GAMES[game].crownWord?.(deal, crownList, everyday)?.length };
}

function choice(sql: SqlStorage): Choice | undefined {
  return firstJson<Choice>(sql, "SELECT state FROM choice");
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
    closesAt: isoTime(closeOf(day)),
  };
  sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
  sql.exec("DELETE FROM choice");
  return daily;
}

export function startChoosing(sql: SqlStorage, { game, day }: GameDay): void {
  if (!fixed(sql) && !choice(sql)) keep(sql, { game, day, draws: 0, best: null });
}

/** Whether there is a deal still to choose, or a target still to solve. */
export function isPreparing(sql: SqlStorage): boolean {
  return fixed(sql) ? !targetProgress(sql).solved : choice(sql) !== undefined;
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

/** In the order that they are solved, with the list that each is solved from. */
const TARGETS = [
  { name: "everyday", list: "everyday" },
  { name: "perfect", list: "words" },
] as const;

function targetsFound(sql: SqlStorage): Map<string, number | null> {
  return new Map(sql.exec("SELECT name, score FROM targets").raw<[string, number | null]>());
}

export function targetProgress(sql: SqlStorage): TargetProgress {
  const scores = targetsFound(sql);
  const game = fixed(sql)?.game;
  return {
    targets: { perfect: scores.get("perfect") ?? null, everyday: scores.get("everyday") ?? null },
    solved: scores.size === TARGETS.length || (game !== undefined && !GAMES[game].hasGold),
  };
}

/** Works out the next target that is missing. */
export async function solveNext(sql: SqlStorage, daily: Daily): Promise<void> {
  const scores = targetsFound(sql);
  const next = TARGETS.find(({ name }) => !scores.has(name));
  if (!next) return;
  const { game, day, deal, dictionary } = daily;
  const search = solve(game, GAMES[game].start(deal), lexicon(dictionary, next.list));
  const best = await inSlices(search);
  // A restore may have brought another deal meanwhile.
  if (JSON.stringify(fixed(sql)) !== JSON.stringify(daily)) return;
  if (isUnsolved(best)) logFailure("solve", best.detail, { game, day });
  const score = isUnsolved(best) ? null : best.score;
  sql.exec("INSERT OR IGNORE INTO targets (name, score) VALUES (?, ?)", next.name, score);
}
