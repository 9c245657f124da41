/** Replaying an attempt at the edge, so that an illegal one wakes no Durable Object. */

import type { Version } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { readFilter } from "@wordhand/dictionary/filter";
import {
  type Day,
  isRefusal,
  type Position,
  RATED_GAME,
  replay,
  type WordJudge,
} from "@wordhand/engine";
import { refused } from "@wordhand/engine/files";
import { type AnyMove, type AnyState, GAMES } from "@wordhand/engine/games";
import { type Measures, measureAgainstPerfect, measureGame } from "@wordhand/engine/trophies";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { filterKey, readCached } from "../../rpc/kv.ts";
import type { VerifiedAttempt } from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { BestWord } from "../../rpc/shapes/progress.ts";
import { publishedTargets, requireDeal } from "../deals/find.ts";
import { RefusedGame } from "../http/problem.ts";

const RETRY_KV_MS = 60_000;

const judges = new Memory<WordJudge>(4);

/**
 * Judges words by the Bloom filter from KV and then by the exact lexicon. The filter passes one
 * non-word in a thousand, enough to find high-scoring ones, so it never has the last word. If KV
 * cannot give it, the lexicon serves alone.
 */
async function wordJudge(env: Env, dictionary: Version): Promise<WordJudge> {
  const known = judges.get(env, dictionary);
  if (known) return known;
  const exact = lexicon(dictionary);
  const filter = await orLogged("filter-read", async () => {
    const bytes = await readCached(env, filterKey(dictionary));
    return bytes && readFilter(bytes);
  });
  if (!filter) return judges.set(env, dictionary, exact, Date.now() + RETRY_KV_MS);
  return judges.set(env, dictionary, { has: (word) => filter.has(word) && exact.has(word) });
}

export function wordsOf({ game, day }: GameDay, steps: AnyState["steps"]): BestWord[] {
  const moves = GAMES[game].details(steps);
  return moves.flatMap((move) =>
    move.type === "words" ? move.words.map(({ word, points }) => ({ word, points, day })) : [],
  );
}

/** An attempt waits for no solver: without a perfect score, `trophiesOf` measures it later. */
async function measure(env: Env, day: Day, game: Position): Promise<Measures> {
  const perfect = (await publishedTargets(env, { game: RATED_GAME, day }))?.perfect;
  return { ...measureGame(game), ...(perfect && measureAgainstPerfect(game.score, perfect)) };
}

export interface Submission extends GameDay {
  id: string;
  moves: AnyMove[];
}

export async function verifyAttempt(
  env: Env,
  { game, day, id, moves }: Submission,
): Promise<VerifiedAttempt> {
  const { deal, dictionary } = await requireDeal(env, { game, day });
  const outcome = replay(GAMES[game], deal, moves, await wordJudge(env, dictionary));
  if (isRefusal(outcome)) throw new RefusedGame(refused(outcome));
  return {
    ...{ game, day, id, score: outcome.score, won: outcome.won, log: GAMES[game].pack(moves) },
    words: wordsOf({ game, day }, outcome.steps),
    ...(game === RATED_GAME && { measures: await measure(env, day, outcome) }),
  };
}
