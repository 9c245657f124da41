import type { Histogram } from "@wordhand/engine";

const MOST_BINS = 20;
const WIDTHS = [10, 20, 25, 50, 100];
/** So that a day with one score still shows a scale. */
const LEAST_RANGE = 400;

export interface Bin {
  from: number;
  to: number;
  players: number;
}

/** Scores in equal bins from zero. The bin that holds `own` is never empty. */
export function binScores(histogram: Histogram, own: number): Bin[] {
  const highest = Math.max(histogram[0]?.[0] ?? 0, own, LEAST_RANGE - 1);
  const width = WIDTHS.find((size) => highest < size * MOST_BINS) ?? 250;
  return Array.from({ length: Math.floor(highest / width) + 1 }, (_, index) => {
    const [from, to] = [index * width, (index + 1) * width];
    const holds = (score: number): boolean => score >= from && score < to;
    const players = histogram.reduce((sum, [score, n]) => sum + (holds(score) ? n : 0), 0);
    return { from, to, players: Math.max(players, holds(own) ? 1 : 0) };
  });
}
