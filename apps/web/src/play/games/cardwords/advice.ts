/** What the table says about a draft before it is played. */
import { listLetters } from "@wordhand/engine";
import { type Card, EXTRAS, NO_EXTRAS_BONUS } from "@wordhand/engine/cardwords";
import { nextCardFor } from "./moves.ts";
import { cardsOf, type Play, spellingOf, stateOf } from "./play.ts";

export interface Gap {
  text: string;
  /** An extra that would fill it, if the player so chooses. */
  extra?: Card;
}

/** The draft's letters that have no card. Those that no extra could serve either come first. */
export function gapIn(play: Play): Gap | undefined {
  const cards = spellingOf(play);
  const gaps = play.draft.flatMap(({ letter }, at) =>
    cards[at] ? [] : { letter, extra: nextCardFor(play, at) },
  );
  const hopeless = new Set(gaps.filter(({ extra }) => !extra).map(({ letter }) => letter));
  if (hopeless.size > 0)
    return { text: `No card is free for ${listLetters([...hopeless].join(""))}.` };
  const [first] = gaps;
  return first && { text: `The ${first.letter} needs an extra.`, extra: first.extra };
}

/** Whether playing the draft would spend the game's first extra. */
export function costsBonus(play: Play): boolean {
  const { extras } = stateOf(play);
  return extras.length === EXTRAS && cardsOf(play).some((card) => extras.includes(card));
}

export const BONUS_WARNING = `Playing your first extra costs the ${NO_EXTRAS_BONUS} bonus.`;
