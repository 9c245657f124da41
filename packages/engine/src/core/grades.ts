/** How good a score is on its deal: the ladder of grades that every screen and share text reads. */

/** The best scores that a deal allows. Each is null until it has been worked out. */
export interface Targets {
  readonly perfect: number | null;
  /** The best with everyday words only, which players know as Gold. */
  readonly everyday: number | null;
}

/** The share of the everyday score that earns each grade, lowest first. */
export const GRADE_PERCENTS = { Good: 35, Great: 55, Bronze: 70, Silver: 85, Gold: 100 } as const;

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
}

/**
 * A deal's grades, lowest first, leaving out those whose target is not known yet. In a game that
 * can be won, the win takes the place of Good and Great, and no grade comes before it.
 */
export function rungsOf({ winningScore = 0 }: Graded, targets: Targets | undefined): Rung[] {
  const { everyday, perfect } = targets ?? {};
  const rungs: Rung[] = [];
  const add = (grade: Grade, score: number): void =>
    void rungs.push({ grade, score: Math.max(winningScore, Math.ceil(score)) });

  if (winningScore) add("Win", winningScore);
  if (everyday) {
    const early = winningScore ? [] : (["Good", "Great"] as const);
    for (const grade of [...early, "Bronze", "Silver", "Gold"] as const) {
      add(grade, (everyday * GRADE_PERCENTS[grade]) / 100);
    }
  }
  if (perfect) add("Perfect", perfect);
  return rungs;
}

/** The best grade that a score has reached, if any. */
export function gradeOf(rungs: readonly Rung[], score: number): Grade | undefined {
  return rungs.findLast((rung) => score >= rung.score)?.grade;
}

/** How a finished game is announced: by its grade or, in a game that can be lost, by its margin. */
export function verdictOf(
  rules: Graded,
  score: number,
  targets: Targets | undefined,
): string | undefined {
  const grade = gradeOf(rungsOf(rules, targets), score);
  if (!grade && rules.winningScore) return `Lost by ${rules.winningScore - score}`;
  return grade === "Win" ? "Won" : grade;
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

/**
 * How near a final score came, as a phrase, or null while Gold is not known. It is measured from
 * Gold, since a perfect game leans on words that few people know.
 */
export function nearness(score: number, { perfect, everyday }: Targets): string | null {
  if (perfect && score >= perfect) return "A perfect game";
  if (!everyday) return null;
  if (score === everyday) return "Exactly Gold";
  return score < everyday ? `${everyday - score} short of Gold` : `${score - everyday} past Gold`;
}
