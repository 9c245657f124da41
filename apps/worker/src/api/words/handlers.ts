import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { definitionsPath, type Sense, sensesIn } from "@wordhand/dictionary/definitions";
import { MOST_SAVED_WORDS, type WordBook } from "../../rpc/shapes/progress.ts";
import { dealingVersion } from "../../rpc/spelling.ts";
import type { WordEntry } from "../contract/words.ts";
import { Problem } from "../http/problem.ts";
import { type Handlers, type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";

/** Definitions are the client's static files, since they would swell the Worker's bundle. */
async function readSenses(c: RouteContext, word: string): Promise<Sense[]> {
  try {
    const file = await c.env.ASSETS.fetch(siteUrl(c, definitionsPath(word)));
    return sensesIn(await file.json(), word);
  } catch (cause) {
    throw new Problem("unavailable", "Definitions cannot be read just now. Try again.", { cause });
  }
}

async function lookUp(c: RouteContext, word: string): Promise<WordEntry> {
  const dictionary = dealingVersion(c.env);
  const playable = lexicon(dictionary).has(word);
  const everyday = lexicon(dictionary, "everyday").has(word);
  const senses = playable ? await readSenses(c, word) : [];
  return { word, dictionary, playable, everyday, senses };
}

async function save(c: RouteContext, word: string): Promise<void> {
  // An older deal may have allowed a word that has since been taken out.
  if (!VERSIONS.some((version) => lexicon(version).has(word))) {
    throw new Problem("not-found", `${word} is not in the dictionary.`);
  }
  if (!(await asCaller(c, (shard, token) => shard.savedWord(token, word, "save")))) {
    const detail = `You have saved ${MOST_SAVED_WORDS} words, which is the most. Unsave one first.`;
    throw new Problem("limit-reached", detail);
  }
}

function readBook(c: RouteContext): Promise<WordBook> {
  return asCaller(c, (shard, token) => shard.wordBook(token));
}

export async function wholeWordBook(c: RouteContext): Promise<WordBook> {
  const book = await readBook(c);
  return book.complete ? book : wholeWordBook(c);
}

export const wordHandlers = {
  "GET /words/{word}": (c, { params }) => lookUp(c, params.word),
  "GET /me/word-book": readBook,
  "GET /me/saved-words/{word}": async (c, { params }) => ({
    saved: await asCaller(c, (shard, token) => shard.savedWord(token, params.word)),
  }),
  "PUT /me/saved-words/{word}": (c, { params }) => save(c, params.word),
  "DELETE /me/saved-words/{word}": (c, { params }) =>
    asCaller(c, (shard, token) => shard.savedWord(token, params.word, "unsave")),
} satisfies Partial<Handlers>;
