import { writtenPoints } from "@wordhand/engine";
import type { HandStep } from "@wordhand/engine/run";

/** It gives a figure and no word, so it can be said while the day is open. */
export function lossOf(
  { points, target }: Pick<HandStep, "points" | "target">,
  best: number | undefined,
): string {
  const short = `You were ${writtenPoints(target - points)} short`;
  if (best === undefined) return `${short}.`;
  if (points >= best)
    return `${short}, but no everyday play does better. That hand needed other jokers.`;
  const scored = `${short}. With these jokers, the best everyday play scores ${writtenPoints(best)}`;
  return best < target ? `${scored}: that hand needed other jokers.` : `${scored}.`;
}
