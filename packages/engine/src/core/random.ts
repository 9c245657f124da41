/** A source of numbers in [0, 1). The engine is always handed one. */
export type Random = () => number;

/** The same numbers for the same 32-bit seed. Guessable, so never for a daily deal. */
export function seededRandom(seed: number): Random {
  let counter = seed;
  return () => {
    // A counter stepped by the golden ratio, through MurmurHash3's finaliser.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const pile = [...items];
  return items.flatMap(() => pile.splice(Math.floor(random() * pile.length), 1));
}
