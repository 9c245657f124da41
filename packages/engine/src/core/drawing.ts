/** Drawing letter cards as often as English uses them. */
import type { Random } from "./random.ts";

/** Occurrences in 10,000 letters of English text. */
// biome-ignore format: a table
const FREQUENCIES = Object.entries({
  A: 817, B: 149, C: 278, D: 425, E: 1270, F: 223, G: 202, H: 609, I: 697, J: 15, K: 77, L: 403,
  M: 241, N: 675, O: 751, P: 193, Q: 10, R: 599, S: 633, T: 906, U: 276, V: 98, W: 236, X: 15,
  Y: 197, Z: 7,
});

function drawLetter(random: Random): string {
  let point = random() * 10_000;
  for (const [letter, frequency] of FREQUENCIES) {
    point -= frequency;
    if (point < 0) return letter;
  }
  return "E";
}

export function drawUntil(
  size: number,
  random: Random,
  accept: (cards: string) => boolean,
): string {
  for (;;) {
    const cards = Array.from({ length: size }, () => drawLetter(random)).join("");
    if (accept(cards)) return cards;
  }
}
