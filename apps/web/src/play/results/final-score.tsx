import "./results.css";
import type { JSX } from "@solidjs/web";
import {
  GOLD_EXPLAINED,
  gradeOf,
  nextRung,
  nextStep,
  type Rung,
  rungsOf,
  type Targets,
  verdictOf,
} from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { createMemo, Show } from "solid-js";
import { GradeBar } from "../../shared/ui/grade-bar.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { CountUp } from "../table/motion.tsx";

interface FinalScoreProps {
  game: GameId;
  score: number;
  targets: Targets | undefined;
  /** Remarks, shown under the grade. */
  children?: JSX.Element;
}

/** A finished game's score and grade, and how near it came to Gold. */
export function FinalScore(props: FinalScoreProps): JSX.Element {
  const rungs = createMemo(() => rungsOf(RULES[props.game], props.targets));
  const aim = (): Rung | undefined => {
    const tops = rungs().filter(({ grade }) => grade === "Gold" || grade === "Perfect");
    return tops.find((rung) => rung.score > props.score) ?? tops[0];
  };
  return (
    <section class="final-score" aria-label="Final score">
      <div class="hero">
        <div class="graded">
          <Show when={gradeOf(rungs(), props.score)} keyed>
            {(grade) => <Medal grade={grade} />}
          </Show>
          <p class="hero-score" style={{ "--digits": String(props.score).length }}>
            <span class="sr-only">Score </span>
            <CountUp from={0} value={props.score} />
          </p>
        </div>
        <p class="grade-name">{verdictOf(RULES[props.game], props.score, props.targets)}</p>
        {props.children}
      </div>
      <div class="towards-gold">
        <GradeBar score={props.score} target={nextRung(rungs(), props.score)?.score} />
        <p class="split-row">
          <span class="nearness">{nextStep(rungs(), props.score)}</span>
          <Show when={aim()}>
            {(rung) => <span class="muted">{`${rung().grade} is ${rung().score}`}</span>}
          </Show>
        </p>
        <p class="muted">{GOLD_EXPLAINED}</p>
      </div>
    </section>
  );
}
