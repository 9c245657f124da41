/** A word's score, as the table counts and shows it. */
import {
  LENGTH_BONUSES,
  letterPoints,
  MULTIPLIERS,
  RARE_LETTERS,
  scoreWord,
  VOWELS_FOR_MULTIPLIER,
  type WordScore,
} from "@wordhand/engine/decks";
import type { Tally } from "../../../table/payoff.ts";
import type { Aim } from "../../../table/scored-word.tsx";

export function tallyOf({ word, cards, lengthBonus, multipliers }: WordScore): Tally {
  const each = [...word].map(letterPoints);
  return {
    // A masked word's cards can only be counted all together.
    cards: each.includes(0) ? [cards] : each,
    bonuses: [
      ...(lengthBonus ? [{ name: "length", plus: lengthBonus }] : []),
      ...multipliers.map((name) => ({ name, times: MULTIPLIERS[name] })),
    ],
  };
}

const [SHORTEST] = LENGTH_BONUSES;

/** The game's bonuses, and which of them some letters earn. */
export function aimsOf(letters: string): Aim[] {
  const { lengthBonus, multipliers } = scoreWord(letters);
  const times = (name: string, multiplier: keyof typeof MULTIPLIERS): Aim => ({
    name,
    worth: `×${MULTIPLIERS[multiplier]}`,
    isEarned: multipliers.includes(multiplier),
  });
  return [
    {
      name: `${SHORTEST.length}+ letters`,
      worth: `+${lengthBonus || SHORTEST.bonus}`,
      isEarned: lengthBonus > 0,
    },
    times(`${VOWELS_FOR_MULTIPLIER} vowels`, "vowels"),
    times(RARE_LETTERS, "rare"),
    times("Palindrome", "palindrome"),
  ];
}
