export const WINNING_SCORE = 200;

/** Best first, each with the share of the deal's everyday score that earns it. */
export const MEDALS = [
  { name: "gold", percent: 100 },
  { name: "silver", percent: 85 },
  { name: "bronze", percent: 70 },
] as const;

export type Medal = (typeof MEDALS)[number];

/** The least score that earns a medal. Only a win earns one. */
export function scoreFor({ percent }: Medal, everyday: number): number {
  return Math.max(WINNING_SCORE, Math.ceil((everyday * percent) / 100));
}

export function medalFor(score: number, everyday: number): Medal | undefined {
  return MEDALS.find((medal) => score >= scoreFor(medal, everyday));
}

export function outcome(score: number, everyday: number | null): string {
  if (score < WINNING_SCORE) return `Lost by ${WINNING_SCORE - score}`;
  const medal = everyday === null ? undefined : medalFor(score, everyday);
  return medal ? `Won with ${medal.name}` : "Won";
}
