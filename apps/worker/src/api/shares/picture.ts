/** What a result's image says, as plain data. */

import { nextStep, rungsOf, verdictOf, writtenDay } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { hashOf } from "../../rpc/keys.ts";
import type { Picture } from "../../rpc/shapes/drawings.ts";
import type { SharedResult } from "../contract/shares.ts";

/** Raise it when the layout changes, or cached images will keep the old one. */
const LOOK = 1;

/** The characters that the renderer's fonts have: Latin, Greek, Cyrillic and some punctuation. */
const UNDRAWABLE = /[^ -~¡-¬®-ňŊ-žƏƠơƯưȘ-țəΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẞẠ-ỹ–—‘’“”•…€]/gu;
const NAMELESS = "A Wordhand player";

/** Emoji and symbols can go unmissed, but half a name is worse than none. */
export function drawableName(name: string): string {
  // Compatibility forms turn decorative and full-width letters into plain ones.
  const plain = name.replace(/[\p{L}\p{N}]/gu, (letter) => letter.normalize("NFKC"));
  if (plain.match(UNDRAWABLE)?.some((character) => /\p{L}/u.test(character))) return NAMELESS;
  return plain.replace(UNDRAWABLE, "").split(" ").filter(Boolean).join(" ") || NAMELESS;
}

/** "Daily Challenge · No. 12 · 5 Jan 2027". */
export function captionOf({ game, number, day }: SharedResult): string {
  return [GAMES[game].title, number && `No. ${number}`, writtenDay(day)]
    .filter(Boolean)
    .join(" · ");
}

/** The grade, and the next step as far as it is known. */
export function appraisalOf({ game, score, targets }: SharedResult): string {
  const step = nextStep(rungsOf(GAMES[game], targets), score);
  return [verdictOf(GAMES[game], score, targets), step].filter(Boolean).join(" · ");
}

export function pictureOf(result: SharedResult): Picture {
  const spelt = result.steps && GAMES[result.game].words(result.steps);
  return {
    caption: `${captionOf(result)}${result.ranked ? "" : " · unranked"}`,
    name: drawableName(result.player.name),
    score: result.score,
    nearness: appraisalOf(result),
    rounds: result.outline.map(({ words, ...scored }, round) => ({
      ...scored,
      words: words.map(({ length, multiplier }, word) => ({
        letters: Array.from({ length }, (_, at) => spelt?.[round]?.[word]?.[at] ?? ""),
        multiplier,
      })),
    })),
  };
}

/** A name for a picture that changes with anything that it shows. */
export async function digestOf(picture: Picture): Promise<string> {
  const hash = new Uint8Array(await hashOf(JSON.stringify([LOOK, picture])), 0, 12);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
