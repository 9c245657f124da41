import type { Random } from "@wordhand/engine";

/** Numbers that cannot be worked out from the source or from earlier ones. */
export function secureRandom(): Random {
  const pool = new Uint32Array(256);
  let used = pool.length;
  return () => {
    if (used === pool.length) {
      crypto.getRandomValues(pool);
      used = 0;
    }
    return (pool[used++] ?? 0) / 2 ** 32;
  };
}

export function randomText(alphabet: string, length: number): string {
  const random = secureRandom();
  return Array.from({ length }, () => alphabet.charAt(random() * alphabet.length)).join("");
}
