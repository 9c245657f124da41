/** The one way by which an attempt reaches anyone but its player. */

import { lexicon } from "@wordhand/dictionary/bundled";
import { isClosed, type PlayerScore, positionAfter } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { Scoring } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { ifQuick } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import type { AttemptWithPlayer } from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { callShardOf } from "../../rpc/shards.ts";
import type { SharedResult } from "../contract/shares.ts";
import { findTargets, numberOf, requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";

/** Long enough to keep a popular link off its shard; short enough for a rename to show soon. */
const USABLE_MS = 30_000;
const TARGETS_PATIENCE_MS = 2500;

/** Attempts, not results: what may be shown is decided afresh for each request. */
const linked = new Memory<AttemptWithPlayer>(256);

async function forOthers(env: Env, played: AttemptWithPlayer): Promise<SharedResult> {
  const { game, day, player, mergedInto, score, ranked } = played;
  const { deal, dictionary } = await requireDeal(env, { game, day });
  const rules = GAMES[game];
  const moves = rules.unpack(played.log);
  const { steps } = positionAfter(rules, deal, moves);
  const crown = rules.winsCrown?.(moves) || undefined;
  const [number, targets] = await Promise.all([
    numberOf(env, played),
    ifQuick("targets", TARGETS_PATIENCE_MS, findTargets(env, played)),
  ]);
  const known = (targets?.everyday ?? targets?.perfect) ? { targets } : {};
  const outline = rules.outline(steps);
  const open = { game, day, number, player, mergedInto, score, ranked, crown, outline, ...known };
  if (!isClosed(day, Date.now())) return open;
  return { ...open, deal, steps: rules.mask(steps, lexicon(dictionary, "masked")) };
}

export async function resultOfLink(env: Env, id: string): Promise<SharedResult> {
  const known = linked.get(env, id);
  if (known) return forOthers(env, known);
  const played = await callShardOf(env, id, (stub) => stub.sharedAttempt(id));
  if (!played) {
    throw new Problem("not-found", "No result has this link. Check that all of it was copied.");
  }
  return forOthers(env, linked.set(env, id, played, Date.now() + USABLE_MS));
}

/** The attempt behind a row of a board that the caller may see, once its day has closed. */
export async function resultOfEntry(
  env: Env,
  on: GameDay,
  row: PlayerScore | undefined,
  which: Scoring["attempt"],
): Promise<SharedResult> {
  if (!isClosed(on.day, Date.now())) {
    throw new Problem("not-found", `Games from ${on.day} can be watched once that day has closed.`);
  }
  const played =
    row &&
    (await callShardOf(env, row.player.id, (stub) =>
      stub.countedAttempt(row.player.id, on, which, row.score),
    ));
  if (!played) throw new Problem("not-found", `That player has no game to watch for ${on.day}.`);
  return forOthers(env, played);
}
