/** How a player stands against the friend whose link brought them to a deal. */
import { counted } from "../../shared/ui/format.ts";

interface Attempt {
  score: number;
  status: string;
}

export interface Rivalry<Own> {
  /** The attempt that is compared. */
  best: Own;
  /** What to call its score. */
  label: string;
  verdict: string;
}

export function rivalryOf<Own extends Attempt>(
  attempts: readonly Own[],
  theirs: number,
): Rivalry<Own> | undefined {
  const counting = attempts.filter(({ status }) => status !== "refused");
  const [best] = counting.toSorted((a, b) => b.score - a.score);
  if (!best) return undefined;
  const lead = best.score - theirs;
  const margin = counted(Math.abs(lead), "point");
  return {
    best,
    label: counting.length > 1 ? "Your best" : "You",
    verdict: lead === 0 ? "A tie" : lead > 0 ? `You won by ${margin}` : `${margin} behind`,
  };
}
