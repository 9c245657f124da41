import type { Version } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { readFilter } from "@wordhand/dictionary/filter";
import type { WordJudge } from "@wordhand/engine";
import { filterKey } from "../deals/kv.ts";
import type { Env } from "../env.ts";
import { orLogged } from "../platform/log.ts";
import { Memory } from "../platform/memory.ts";

const RETRY_KV_MS = 60_000;

const judges = new Memory<WordJudge>(4);

/**
 * Judges words by the Bloom filter from KV and then by the exact lexicon. The filter passes one
 * non-word in a thousand, enough to find high-scoring ones, so it never has the last word. If KV
 * cannot give it, the lexicon serves alone.
 */
export async function wordJudge(env: Env, dictionary: Version): Promise<WordJudge> {
  const known = judges.get(env, dictionary);
  if (known) return known;
  const exact = lexicon(dictionary);
  const filter = await orLogged("filter-read", async () => {
    const bytes = await env.KV.get(filterKey(dictionary), "arrayBuffer");
    return bytes && readFilter(bytes);
  });
  if (!filter) return judges.set(env, dictionary, exact, Date.now() + RETRY_KV_MS);
  return judges.set(env, dictionary, { has: (word) => filter.has(word) && exact.has(word) });
}
