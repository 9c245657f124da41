/** Strings of A–Z, treated as handfuls of cards: order does not matter, but repeats do. */

/** What is left of `hand` once `letters` are taken from it, and those that it did not have. */
export function take(hand: string, letters: string): { left: string; lacking: string } {
  let left = hand;
  let lacking = "";
  for (const letter of letters) {
    const at = left.indexOf(letter);
    if (at < 0) lacking += letter;
    else left = left.slice(0, at) + left.slice(at + 1);
  }
  return { left, lacking };
}

/** Letters as a phrase: "Q", "Q and Z", "E, Q and Z". */
export function listLetters(letters: string): string {
  const last = letters.slice(-1);
  return letters.length > 1 ? `${[...letters.slice(0, -1)].join(", ")} and ${last}` : last;
}

/**
 * Splits a sentence so that every second part is a card's letter or a word of the game: capitals
 * that stand alone, except an "A" that opens the sentence.
 */
export function splitAtCapitals(sentence: string): string[] {
  return sentence.split(/((?<!^(?=A )|\. (?=A ))\b[A-Z]+\b)/);
}
