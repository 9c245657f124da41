/** Finding players, and hiding or renaming them. Nothing here acts unless the operator asks. */

import { byGame } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import type { Identity, Moderated } from "../../rpc/shapes/players.ts";
import {
  type CopiedGame,
  type FoundPlayer,
  MOST_FOUND,
  type PerfectScores,
} from "../../rpc/shapes/reports.ts";
import { callEveryShard, followMerges, listing } from "../../rpc/shards.ts";
import type { Suspects } from "../contract/operator.ts";
import { gameDays } from "../cron/upkeep.ts";
import { findDeal, findTargets } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";

/** First tries are compared with the perfect scores of this many days. */
const DAYS_BACK = Array.from({ length: 30 }, (_, days) => -days);
const FEWEST_COPIES = 5;

/**
 * A player as they are now, who for a merged guest's id is the account. A change takes the path of a
 * rename, so it reaches past boards and merged guests too.
 */
export function findPlayer(
  env: Env,
  id: string,
  change?: Partial<Identity>,
): Promise<Moderated | null> {
  return followMerges<Moderated>(env, id, (shard, player) => shard.moderate(player, change));
}

export async function requirePlayer(
  env: Env,
  id: string,
  change?: Partial<Identity>,
): Promise<Moderated> {
  const found = await findPlayer(env, id, change);
  if (found) return found;
  throw new Problem("not-found", "There is no such player.");
}

/** Gives back the ids that are nobody's. */
export async function hideAll(env: Env, ids: string[], hidden: boolean): Promise<string[]> {
  const changed = await Promise.all(
    ids.map((id) => findPlayer(env, id, { hidden: Number(hidden) })),
  );
  return ids.filter((_, index) => !changed[index]);
}

export async function searchPlayers(env: Env, text: string): Promise<FoundPlayer[]> {
  const wanted = (await findPlayer(env, text))?.player.id ?? text;
  const found = await callEveryShard(env, (shard) => shard.searchPlayers(wanted));
  return found
    .flat()
    .sort((a, b) => a.player.name.length - b.player.name.length)
    .slice(0, MOST_FOUND);
}

async function perfectScores(env: Env): Promise<PerfectScores> {
  const { launchDay } = await listing(env);
  const scores: PerfectScores = byGame(() => ({}));
  const days = gameDays(DAYS_BACK).filter(({ day }) => day >= launchDay);
  await Promise.all(
    days.map(async (on) => {
      const perfect = (await findDeal(env, on)) && (await findTargets(env, on)).perfect;
      if (perfect) scores[on.game][on.day] = perfect;
    }),
  );
  return scores;
}

function joinCopies(parts: CopiedGame[]): Suspects["copied"] {
  const games = new Map<string, Suspects["copied"][number]>();
  for (const { moves, ...part } of parts) {
    const { count = 0, players = [] } = games.get(moves) ?? {};
    games.set(moves, {
      ...part,
      count: count + part.count,
      players: [...players, ...part.players],
    });
  }
  return [...games.values()]
    .filter(({ count }) => count >= FEWEST_COPIES)
    .sort((a, b) => b.count - a.count);
}

export async function findSuspects(env: Env): Promise<Suspects> {
  const perfect = await perfectScores(env);
  const parts = await callEveryShard(env, (shard) => shard.suspects(perfect));
  return {
    nearPerfect: parts.flatMap((part) => part.nearPerfect),
    copied: joinCopies(parts.flatMap((part) => part.copied)),
  };
}
