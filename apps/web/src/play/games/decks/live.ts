/** The table as a room uses it, where the room keeps the time and shows what lies between moves. */
import type { WordJudge } from "@wordhand/engine";
import { type Move, refuseWord } from "@wordhand/engine/decks";
import type { LiveTable } from "../../table/game-view.ts";
import { type Card, layWord, letterOf, lettersOf, textOf, wordsOf } from "../../table/rack.ts";
import { marketCards, type Play, phaseOf } from "./common/play.ts";
import { isStaged, lockIn, stage, stagedHand, startMarket, swapsOf } from "./market/moves.ts";
import { playOf, withPlay } from "./saving.ts";

function withSwap(play: Play, swap: { out: string; in: string }): Play {
  const shows = (card: Card, letter: string): boolean => letterOf(play, card) === letter;
  const bought = marketCards(play.moves.length).find(
    (card) => shows(card, swap.in) && !isStaged(play, card),
  );
  const slot = play.hand.findIndex(
    (card) => shows(card, swap.out) && !swapsOf(play).some(({ out }) => out === card),
  );
  const staged = bought === undefined ? play : stage(play, bought, slot);
  return typeof staged === "string" ? play : staged;
}

function wordsSpelt(play: Play, words: WordJudge): string[] {
  const [laid, spelt] = [wordsOf(play), textOf(play.draft)];
  return refuseWord(lettersOf(play, play.hand), laid, spelt, words) ? laid : [...laid, spelt];
}

export const live: LiveTable = {
  lay(game, earlier, draft) {
    const before = playOf(earlier ?? game);
    // Reading it back drops a hand that the room's moves do not bear out.
    const kept = playOf(withPlay(game, { ...playOf(game), hand: stagedHand(before) }));
    const play = phaseOf(kept) === "intro" ? startMarket(kept, 0) : { ...kept, plan: before.plan };
    if (draft?.type === "round") return withPlay(game, draft.words.reduce(layWord, play));
    return withPlay(game, draft?.type === "market" ? draft.swaps.reduce(withSwap, play) : play);
  },
  draftOf(game, words): Move | null {
    const play = playOf(game);
    if (phaseOf(play) === "round") return { type: "round", words: wordsSpelt(play, words) };
    return lockIn(play, 0).moves.at(-1) ?? null;
  },
};
