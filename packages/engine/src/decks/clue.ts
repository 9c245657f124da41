/** Which of the Crown word's meanings can be its clue. */

/** Two words that share this many letters at the start of either are taken to share a stem. */
const STEM_LENGTH = 4;
/** The commonest short words, which are part of many long ones without giving any away. */
const FILLERS = new Set(["the", "and", "for", "are", "her", "his", "one", "our", "any", "not"]);

function sharesStem(word: string, other: string): boolean {
  if (other.length < STEM_LENGTH) {
    const isPart = word.startsWith(other) || word.endsWith(other);
    return other.length === STEM_LENGTH - 1 && isPart && !FILLERS.has(other);
  }
  return word.includes(other.slice(0, STEM_LENGTH)) || other.includes(word.slice(0, STEM_LENGTH));
}

/** The likeliest meaning that holds no part of the word, or of the word that it is a form of. */
export function clueFor<Sense extends { lemma: string; text: string }>(
  word: string,
  senses: readonly Sense[],
): Sense | undefined {
  return senses.find(({ lemma, text }) =>
    (text.toLowerCase().match(/[a-z]+/g) ?? []).every(
      (other) =>
        other !== lemma && !sharesStem(word.toLowerCase(), other) && !sharesStem(lemma, other),
    ),
  );
}
