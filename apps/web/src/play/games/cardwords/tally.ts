/** A word's score, as the table counts and shows it. */
import {
  type Card,
  cardPoints,
  colourOf,
  LONGEST_WORD,
  MULTIPLIERS,
  type Multiplier,
  scoreCards,
} from "@wordhand/engine/cardwords";
import type { Tally } from "../../table/payoff.ts";
import type { Aim } from "../../table/scored-word.tsx";

export function tallyOf(cards: readonly Card[]): Tally {
  const names = { colour: `all ${colourOf(cards[0] ?? "")}`, length: "eight letters" };
  return {
    cards: cards.map(cardPoints),
    bonuses: scoreCards(cards).multipliers.map((multiplier) => ({
      name: names[multiplier],
      times: MULTIPLIERS[multiplier],
    })),
  };
}

/** The game's multipliers, and which of them some cards earn. */
export function aimsOf(cards: readonly Card[]): Aim[] {
  const { multipliers } = scoreCards(cards);
  const times = (name: string, multiplier: Multiplier): Aim => ({
    name,
    worth: `×${MULTIPLIERS[multiplier]}`,
    isEarned: multipliers.includes(multiplier),
  });
  return [times("All red or all black", "colour"), times(`${LONGEST_WORD} letters`, "length")];
}
