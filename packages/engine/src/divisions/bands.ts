/** Lowest first. */
export const DIVISIONS = ["explorer", "challenger", "expert", "pro"] as const;
export type Division = (typeof DIVISIONS)[number];

/** Each division's name, and the percentile at which its band begins. */
export const BANDS: Record<Division, { readonly title: string; readonly from: number }> = {
  explorer: { title: "Explorer", from: 0 },
  challenger: { title: "Challenger", from: 40 },
  expert: { title: "Expert", from: 75 },
  pro: { title: "Pro", from: 95 },
};

export function bandOf(percentile: number): Division {
  return DIVISIONS.findLast((division) => percentile >= BANDS[division].from) ?? "explorer";
}

/** The division one up (1) or one down (-1), if there is one. */
export function neighbour(division: Division, step: number): Division | undefined {
  return DIVISIONS[DIVISIONS.indexOf(division) + step];
}
