/** Converts between a saved game, which may be damaged, and the `Play` that the table shows. */
import { LONGEST_WORD, setOf, standsFor } from "@wordhand/engine/cardwords";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";
import { card, gameSchema } from "./formats.ts";
import { type Layout, type Play, playAfter, stateOf } from "./play.ts";

const layoutSchema = v.object({
  hand: v.array(card),
  draft: v.array(
    v.object({ letter: v.pipe(v.string(), v.regex(/^[A-Z]$/)), chosen: v.nullable(card) }),
  ),
});

function agreesWithMoves(play: Play): boolean {
  const state = stateOf(play);
  const free = new Set([...setOf(state), ...state.extras]);
  return (
    play.hand.toSorted().join() === setOf(state).toSorted().join() &&
    play.draft.length <= LONGEST_WORD &&
    play.draft.every(
      ({ letter, chosen }) => !chosen || (standsFor(chosen, letter) && free.delete(chosen)),
    )
  );
}

/** A layout that is missing or damaged is rebuilt from the moves, since they decide all that matters. */
export function playOf(savedGame: SavedGame): Play {
  if (!v.is(gameSchema, savedGame)) throw new Error("That is not a game of Cardwords.");
  const { deal, moves, layout } = savedGame;
  const stored = v.is(layoutSchema, layout) && { ...layout, deal, moves };
  return stored && agreesWithMoves(stored) ? stored : playAfter(deal, moves);
}

export function withPlay(savedGame: SavedGame, { moves, hand, draft }: Play): SavedGame {
  return { ...savedGame, moves, layout: { hand, draft } satisfies Layout };
}
