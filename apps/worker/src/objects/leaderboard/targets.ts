/** The `targets` table. Only scores are kept, so the solver's words cannot leak. */

import { lexicon } from "@wordhand/dictionary/bundled";
import { GAMES } from "@wordhand/engine/games";
import { isUnsolved, solve } from "@wordhand/engine/solvers";
import { logFailure } from "../../platform/log.ts";
import { inSlices } from "../../platform/time.ts";
import type { Daily, TargetProgress } from "../../rpc/shapes/days.ts";
import { fixed } from "./deal.ts";

/** In the order that they are solved, with the list that each is solved from. */
const TARGETS = [
  { name: "everyday", list: "everyday" },
  { name: "perfect", list: "words" },
] as const;

function found(sql: SqlStorage): Map<string, number | null> {
  return new Map(sql.exec("SELECT name, score FROM targets").raw<[string, number | null]>());
}

export function progress(sql: SqlStorage): TargetProgress {
  const scores = found(sql);
  const game = fixed(sql)?.game;
  return {
    targets: { perfect: scores.get("perfect") ?? null, everyday: scores.get("everyday") ?? null },
    solved: scores.size === TARGETS.length || (game !== undefined && !GAMES[game].hasGold),
  };
}

/** Works out the next target that is missing. */
export async function solveNext(sql: SqlStorage, daily: Daily): Promise<void> {
  const scores = found(sql);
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
