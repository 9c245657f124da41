/** Converts between a saved game, which may be damaged, and the `Play` that the table shows. */
import { take } from "@wordhand/engine";
import { DECK_SIZE, LONGEST_WORD, WORDS_PER_ROUND } from "@wordhand/engine/decks";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";
import { lettersOf, textOf } from "../../table/rack.ts";
import {
  type Layout,
  layoutAfter,
  lettersIn,
  marketCards,
  type Play,
  stateOf,
} from "./common/play.ts";
import { gameSchema, letters } from "./formats.ts";

const cards = v.array(v.number());
const spelling = v.array(v.object({ letter: letters(1), card: v.nullable(v.number()) }));
const plannedWord = v.pipe(v.string(), v.regex(/^[A-Z]*$/), v.maxLength(LONGEST_WORD));
const planSchema = v.pipe(v.array(plannedWord), v.maxLength(WORDS_PER_ROUND));
const layoutSchema = v.object({
  hand: cards,
  words: v.array(spelling),
  draft: spelling,
  market: v.nullable(
    v.object({
      startedAt: v.number(),
      usedMs: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
      handAtStart: cards,
      swaps: v.array(v.object({ out: v.number(), in: v.number() })),
    }),
  ),
  summary: v.boolean(),
  plan: v.optional(planSchema),
});

function agreesWithMoves(play: Play): boolean {
  const { deck } = stateOf(play);
  const isDeck = (hand: readonly number[]): boolean =>
    hand.length === DECK_SIZE && take(deck, lettersOf(play, hand)).left === "";
  const offered = marketCards(play.moves.length);
  return (
    isDeck(play.hand) &&
    isDeck(play.market?.handAtStart ?? play.hand) &&
    play.words.length <= WORDS_PER_ROUND &&
    take(deck, textOf(play.words.flat())).lacking === "" &&
    (play.market?.swaps ?? []).every((s) => play.hand.includes(s.out) && offered.includes(s.in))
  );
}

/** A layout that is missing or damaged is rebuilt from the moves, since they decide all that matters. */
export function playOf(savedGame: SavedGame): Play {
  if (!v.is(gameSchema, savedGame)) throw new Error("That is not a Daily Challenge.");
  const { deal, moves, timed, layout } = savedGame;
  const game = { deal, moves, timed, ...lettersIn(deal) };
  const stored = v.is(layoutSchema, layout) && { ...layout, ...game };
  return stored && agreesWithMoves(stored) ? stored : { ...layoutAfter(deal, moves), ...game };
}

export function withPlay(savedGame: SavedGame, play: Play): SavedGame {
  const { moves, hand, words, draft, market, summary, plan } = play;
  return {
    ...savedGame,
    moves,
    layout: { hand, words, draft, market, summary, plan } satisfies Layout,
  };
}
