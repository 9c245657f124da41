import type { Day } from "../../core/days.ts";
import { streaksAfter } from "../streaks.ts";
import { TROPHIES, TROPHY_IDS, type TrophyId } from "./list.ts";
import type { Measure, Measures } from "./measures.ts";

/** The ranked attempt that won a trophy, and when it arrived. */
export interface TrophyWin {
  readonly day: Day;
  readonly attempt: string;
  readonly at: number;
}

export interface Cabinet {
  /** The furthest that the player has gone in each measure. */
  readonly best: Measures;
  readonly won: Partial<Record<TrophyId, TrophyWin>>;
}

export const EMPTY_CABINET: Cabinet = { best: {}, won: {} };

/** Two cabinets as one. A trophy in both keeps its earlier earning. */
export function mergeCabinets(a: Cabinet, b: Cabinet): Cabinet {
  const best = { ...a.best };
  for (const [measure, value] of Object.entries(b.best) as [Measure, number][]) {
    best[measure] = Math.max(value, best[measure] ?? 0);
  }
  const won = { ...a.won };
  for (const id of TROPHY_IDS) {
    const other = b.won[id];
    if (other && other.at < (won[id]?.at ?? Infinity)) won[id] = other;
  }
  return { best, won };
}

/** A cabinet after an attempt. */
export function award(cabinet: Cabinet, measures: Measures, earning: TrophyWin): Cabinet {
  const reached = TROPHY_IDS.filter(
    (id) => (measures[TROPHIES[id].measure] ?? 0) >= TROPHIES[id].goal,
  );
  const won = Object.fromEntries(reached.map((id) => [id, earning]));
  return mergeCabinets(cabinet, { best: measures, won });
}

/** A cabinet with the milestones of a whole history: every ranked attempt, as they arrived. */
export function awardMilestones(cabinet: Cabinet, history: readonly TrophyWin[]): Cabinet {
  const streaks = streaksAfter(history);
  const days = new Set<Day>();
  return history.reduce((sofar, earning, index) => {
    if (days.has(earning.day)) return sofar;
    return award(sofar, { days: days.add(earning.day).size, streak: streaks[index] }, earning);
  }, cabinet);
}

/** How far a cabinet is towards a trophy, up to its goal. */
export function progressTo(id: TrophyId, { best }: Cabinet): number {
  return Math.min(best[TROPHIES[id].measure] ?? 0, TROPHIES[id].goal);
}
