/** Between a stored sitting, which cannot be trusted, and a `Play`. */
import { LONGEST_WORD, setOf, standsFor } from "@wordhand/engine/cardwords";
import * as v from "valibot";
import type { Sitting } from "../../table/sittings.ts";
import { type Layout, type Play, playAfter, stateOf } from "./play.ts";
import { card, gameSchema } from "./shape.ts";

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

/** A layout that is missing or damaged is rebuilt from the moves, which are the game. */
export function playOf(sitting: Sitting): Play {
  if (!v.is(gameSchema, sitting)) throw new Error("That is not a game of Cardwords.");
  const { deal, moves, layout } = sitting;
  const stored = v.is(layoutSchema, layout) && { ...layout, deal, moves };
  return stored && agreesWithMoves(stored) ? stored : playAfter(deal, moves);
}

export function withPlay(sitting: Sitting, { moves, hand, draft }: Play): Sitting {
  return { ...sitting, moves, layout: { hand, draft } satisfies Layout };
}
