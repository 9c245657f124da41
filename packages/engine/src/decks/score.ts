export const VOWELS = "AEIOU";
export const RARE_LETTERS = "JQXZ";

/** The letters that are worth 1 point, 2 points, and so on. */
export const LETTERS_BY_POINTS = ["AEINORST", "CDLMU", "BGHPY", "FKVW", RARE_LETTERS] as const;

/** The bonus for reaching each length. */
export const LENGTH_BONUSES = [
  { length: 6, bonus: 10 },
  { length: 7, bonus: 15 },
  { length: 8, bonus: 20 },
  { length: 9, bonus: 25 },
] as const;

export const VOWELS_FOR_MULTIPLIER = 3;
export const MULTIPLIERS = { vowels: 2, rare: 2, palindrome: 3 } as const;
export type Multiplier = keyof typeof MULTIPLIERS;

/** A word's score with its working: (cards + lengthBonus) × each multiplier. */
export interface WordScore {
  readonly word: string;
  readonly cards: number;
  readonly lengthBonus: number;
  readonly multipliers: readonly Multiplier[];
  readonly points: number;
}

const POINTS = new Map(
  LETTERS_BY_POINTS.flatMap((letters, i) => [...letters].map((letter) => [letter, i + 1])),
);

export function letterPoints(letter: string): number {
  return POINTS.get(letter) ?? 0;
}

/** How many of the letters are of a kind, repeats counted. */
export function countOf(kind: string, letters: string): number {
  let count = 0;
  for (const letter of letters) if (kind.includes(letter)) count++;
  return count;
}

function isPalindrome(word: string): boolean {
  for (let i = 0, j = word.length - 1; i < j; i++, j--) if (word[i] !== word[j]) return false;
  // Anything shorter is a word still being spelt, and would flash a multiplier it cannot keep.
  return word.length >= 3;
}

export function scoreWord(word: string): WordScore {
  let cards = 0;
  for (const letter of word) cards += letterPoints(letter);
  const lengthBonus = LENGTH_BONUSES.findLast(({ length }) => word.length >= length)?.bonus ?? 0;

  const multipliers: Multiplier[] = [];
  if (countOf(VOWELS, word) >= VOWELS_FOR_MULTIPLIER) multipliers.push("vowels");
  if (countOf(RARE_LETTERS, word) > 0) multipliers.push("rare");
  if (isPalindrome(word)) multipliers.push("palindrome");

  const points = multipliers.reduce((sum, name) => sum * MULTIPLIERS[name], cards + lengthBonus);
  return { word, cards, lengthBonus, multipliers, points };
}
