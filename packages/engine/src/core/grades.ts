/** How good a score is on its deal: the ladder of grades that every screen and share text reads. */

/** The best scores that a deal allows. Each is null until it has been worked out. */
export interface Targets {
  readonly perfect: number | null;
  /** The best with everyday words only, which players know as Gold. */
  readonly everyday: number | null;
}

/** The share of the everyday score that earns each grade, lowest first. */
export const GRADE_PERCENTS = {
  "Good start": 0,
  Solid: 20,
  Good: 35,
  Great: 55,
  Bronze: 70,
  Silver: 85,
  Gold: 100,
} as const;

/** A grade, as players read it. */
export type Grade = keyof typeof GRADE_PERCENTS | "Win" | "Perfect";

export const GOLD_EXPLAINED = "Gold is the most that everyday words can score on this deal.";

/** A grade, and the least score that earns it. */
export interface Rung {
  readonly grade: Grade;
  readonly score: number;
}

/** A game's rules, of which grading needs only this. */
interface Graded {
  readonly winningScore?: number;
  readonly hands?: number;
}

/**
 * A deal's grades, lowest first, leaving out those whose target is not known yet. In a game that
 * can be won, the win takes the place of Solid, Good and Great, and no medal comes before it. A game
 * that is graded by hands won has none.
 */
export function rungsOf({ winningScore = 0, hands }: Graded, targets: Targets | undefined): Rung[] {
  if (hands) return [];
  const { everyday, perfect } = targets ?? {};
  const rungs: Rung[] = [{ grade: "Good start", score: 0 }];
  const add = (grade: Grade, score: number): void =>
    void rungs.push({ grade, score: Math.max(winningScore, Math.ceil(score)) });

  if (winningScore) add("Win", winningScore);
  if (everyday) {
    const early = winningScore ? [] : (["Solid", "Good", "Great"] as const);
    for (const grade of [...early, "Bronze", "Silver", "Gold"] as const) {
      add(grade, (everyday * GRADE_PERCENTS[grade]) / 100);
    }
  }
  if (perfect) add("Perfect", perfect);
  return rungs;
}

/** Every grade that a game has, lowest first. */
export function gradesOf(rules: Graded): Grade[] {
  return rungsOf(rules, { everyday: 1, perfect: 1 }).map(({ grade }) => grade);
}

/** The best grade that a score has reached, if any. */
export function gradeOf(rungs: readonly Rung[], score: number): Grade | undefined {
  return rungs.findLast((rung) => score >= rung.score)?.grade;
}

/** A grade as a finished game is announced. */
export function gradeName(grade: Grade): string {
  return grade === "Win" ? "Won" : grade;
}

/** "4 of 6 hands": the grade in a game that is graded by hands won, and nothing in any other. */
export function handsWon({ hands }: Graded, won: number | null | undefined): string | undefined {
  if (!hands || won === null || won === undefined) return undefined;
  return won === hands ? `All ${hands} hands` : `${won} of ${hands} hands`;
}

/** How a finished game is announced. */
export function verdictOf(
  rules: Graded,
  score: number,
  targets: Targets | undefined,
  won?: number,
): string {
  return handsWon(rules, won) ?? gradeName(gradeOf(rungsOf(rules, targets), score) ?? "Good start");
}

/** The first grade that a score has not reached, if any. */
export function nextRung(rungs: readonly Rung[], score: number): Rung | undefined {
  return rungs.find((rung) => score < rung.score);
}

/** "14 more for Great", or nothing at the top of the ladder. */
export function nextStep(rungs: readonly Rung[], score: number): string | undefined {
  const next = nextRung(rungs, score);
  return (
    next && `${next.score - score} more ${next.grade === "Win" ? "to win" : `for ${next.grade}`}`
  );
}
