/** The best scores that a deal allows. Each is null until it has been worked out. */
export interface Targets {
  readonly perfect: number | null;
  /** The best with everyday words only. */
  readonly everyday: number | null;
}

/** Rounded down, so that 100% is never claimed for less. */
function percentOf(score: number, target: number): string {
  return `${Math.floor((100 * score) / target)}%`;
}

/**
 * How near a score came, as a phrase, or null if there is nothing to compare it with. The everyday
 * score comes first, since a perfect game leans on words that few people know.
 */
export function nearness(score: number, { perfect, everyday }: Targets): string | null {
  if (perfect && score >= perfect) return "A perfect game";
  const ofPerfect = perfect ? `${percentOf(score, perfect)} of perfect` : null;
  if (!everyday) return ofPerfect;
  if (score < everyday) return `${percentOf(score, everyday)} of the everyday best`;
  if (score === everyday) return "Matched the everyday best";
  return `Beat the everyday best by ${score - everyday}${ofPerfect ? `, ${ofPerfect}` : ""}`;
}
