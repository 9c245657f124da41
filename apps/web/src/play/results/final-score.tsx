import "./results.css";
import type { JSX } from "@solidjs/web";
import { gradeOf, nextRung, nextStep, rungsOf, type Targets, verdictOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createMemo, Show } from "solid-js";
import { figure } from "../../shared/ui/format.ts";
import { GradeBar } from "../../shared/ui/grade-bar.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { CountUp } from "../table/motion.tsx";

interface FinalScoreProps {
  game: GameId;
  score: number;
  won?: number;
  targets: Targets | undefined;
  /** Remarks, shown under the grade. */
  children?: JSX.Element;
}

/** A finished game's score, its grade and the step to the next. It makes its whole page felt. */
export function FinalScore(props: FinalScoreProps): JSX.Element {
  const rungs = createMemo(() => rungsOf(RULES[props.game], props.targets));
  return (
    <section class="final-score all-felt" aria-label="Final score">
      <div class="graded">
        <Show when={gradeOf(rungs(), props.score)} keyed>
          {(grade) => <Medal grade={grade} />}
        </Show>
        <p class="hero-score" style={{ "--digits": figure(props.score).length }}>
          <span class="sr-only">Score </span>
          <CountUp from={0} value={props.score} />
        </p>
      </div>
      <p class="grade-name">
        {verdictOf(RULES[props.game], props.score, props.targets, props.won)}
      </p>
      <Show when={rungs().length > 1}>
        <GradeBar
          score={props.score}
          target={nextRung(rungs(), props.score)?.score}
          next={nextStep(rungs(), props.score)}
        />
      </Show>
      {props.children}
    </section>
  );
}
