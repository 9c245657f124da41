/** What a result's image says, as plain data. */

import { handsWon, nextStep, rungsOf, verdictOf, wonIn, writtenDay } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { hashOf } from "../../rpc/keys.ts";
import type { Picture } from "../../rpc/shapes/drawings.ts";
import type { SharedResult } from "../contract/shares.ts";

/** Raise it when the layout changes, or cached images will keep the old one. */
const LOOK = 2;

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

/** "No. 12 · 5 Jan 2027". */
export function dealName({ number, day }: SharedResult): string {
  return [number && `No. ${number}`, writtenDay(day)].filter(Boolean).join(" · ");
}

/** The grade, and the next step as far as it is known. */
export function appraisalOf(result: SharedResult): Pick<Picture, "grade" | "nextStep"> {
  const { game, score, targets, outline } = result;
  const won = wonIn(outline);
  const rungs = rungsOf(GAMES[game], targets);
  // Until the deal is solved the lowest grade may be the only one, and would slight a fine score.
  const verdict = rungs.length > 1 ? verdictOf(GAMES[game], score, targets) : "";
  return { grade: handsWon(GAMES[game], won) ?? verdict, nextStep: nextStep(rungs, score) };
}

export function pictureOf(result: SharedResult): Picture {
  const rules = GAMES[result.game];
  const spelt = result.steps && rules.words(result.steps);
  return {
    title: rules.title,
    caption: `${dealName(result)}${result.ranked ? "" : " · unranked"}`,
    name: drawableName(result.player.name),
    score: result.score,
    ...appraisalOf(result),
    crown: result.crown,
    rows: rules.hands ?? result.outline.length,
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
