import { type AnyState, GAMES } from "@wordhand/engine/games";
import type { GameDay } from "../deals/schema.ts";
import type { BestWord } from "./schema.ts";

/** Each word of a game with its points: the lines of its working that begin with a played word. */
export function wordsOf({ game, day }: GameDay, steps: AnyState["steps"]): BestWord[] {
  const played = GAMES[game].words(steps).flat();
  const lines = GAMES[game].working(steps).flatMap((move) => move.lines);
  return lines
    .map(({ label, points }) => ({ word: label.replace(/\W.*/, ""), points, day }))
    .filter(({ word }) => played.includes(word));
}
