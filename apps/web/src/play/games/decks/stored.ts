/** Between a stored sitting, which cannot be trusted, and a `Play`. */
import { take } from "@wordhand/engine";
import { DECK_SIZE, WORDS_PER_ROUND } from "@wordhand/engine/decks";
import * as v from "valibot";
import type { Sitting } from "../../table/sittings.ts";
import {
  type Layout,
  layoutAfter,
  lettersOf,
  marketCards,
  type Play,
  stateOf,
  textOf,
} from "./common/play.ts";
import { gameSchema, letters } from "./shape.ts";

const cards = v.array(v.number());
const spelling = v.array(v.object({ letter: letters(1), card: v.nullable(v.number()) }));
const layoutSchema = v.object({
  hand: cards,
  words: v.array(spelling),
  draft: spelling,
  market: v.nullable(
    v.object({
      startedAt: v.number(),
      handAtStart: cards,
      swaps: v.array(v.object({ out: v.number(), in: v.number() })),
    }),
  ),
  summary: v.boolean(),
});

function agreesWithMoves(play: Play): boolean {
  const { deck } = stateOf(play);
  const isDeck = (hand: readonly number[]): boolean =>
    hand.length === DECK_SIZE && take(deck, lettersOf(play.deal, hand)).left === "";
  const offered = marketCards(play.moves.length);
  return (
    isDeck(play.hand) &&
    isDeck(play.market?.handAtStart ?? play.hand) &&
    play.words.length <= WORDS_PER_ROUND &&
    take(deck, textOf(play.words.flat())).lacking === "" &&
    (play.market?.swaps ?? []).every((s) => play.hand.includes(s.out) && offered.includes(s.in))
  );
}

/** A layout that is missing or damaged is rebuilt from the moves, which are the game. */
export function playOf(sitting: Sitting): Play {
  if (!v.is(gameSchema, sitting)) throw new Error("That is not a Daily Challenge.");
  const { deal, moves, timed, layout } = sitting;
  const stored = v.is(layoutSchema, layout) && { ...layout, deal, moves, timed };
  return stored && agreesWithMoves(stored)
    ? stored
    : { ...layoutAfter(deal, moves), deal, moves, timed };
}

export function withPlay(sitting: Sitting, play: Play): Sitting {
  const { moves, hand, words, draft, market, summary } = play;
  return { ...sitting, moves, layout: { hand, words, draft, market, summary } satisfies Layout };
}
