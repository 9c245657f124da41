import type { JSX } from "@solidjs/web";
import { type Grade, gradeOf, nextRung, nextStep, type Rung } from "@wordhand/engine";
import { createEffect, Show, untrack } from "solid-js";
import type { Moment } from "../../shared/effects/cues.ts";
import { celebrate } from "../../shared/effects/effects.ts";
import { GradeBar } from "../../shared/ui/grade-bar.tsx";
import { announce } from "../../shared/ui/page.tsx";

/** Where a game stands among its grades. */
export interface Progress {
  score: number;
  /** Points that count on a condition. */
  pending: number;
  /** That condition, such as "once you submit". */
  condition: string;
  /** What to say in place of the lowest grade. */
  note?: string;
}

export const GRADE_MOMENTS: Record<Grade, Moment> = {
  "Good start": "grade",
  Solid: "grade",
  Good: "grade",
  Great: "grade",
  Win: "medal",
  Bronze: "medal",
  Silver: "medal",
  Gold: "best",
  Perfect: "perfect",
};

/** The grade reached during play, and the step to the next. */
export function Goal(props: { progress: Progress; rungs: readonly Rung[] }): JSX.Element {
  let element: HTMLElement | undefined;
  const reach = (): number => props.progress.score + props.progress.pending;
  const grade = (): Grade | undefined => gradeOf(props.rungs, reach());

  function standing(): string {
    if (reach() === 0) return "";
    if (props.progress.note && grade() === props.rungs[0]?.grade) return props.progress.note;
    const name = grade() === "Win" ? "A win" : `${grade()}`;
    return grade() === gradeOf(props.rungs, props.progress.score)
      ? name
      : `${name}, ${props.progress.condition}`;
  }

  // Only points are celebrated: a reload, or grades that arrive late, reach nothing new.
  createEffect(reach, (now, before = now) =>
    untrack(() => {
      const reached = grade();
      if (!reached || now <= before || reached === gradeOf(props.rungs, before)) return;
      announce(`${standing()}. ${nextStep(props.rungs, now) ?? "Nothing scores more"}.`);
      celebrate(GRADE_MOMENTS[reached], element?.querySelector("b"));
    }),
  );

  return (
    <section class="goal" aria-label="Grade" ref={element}>
      <GradeBar
        score={props.progress.score}
        pending={props.progress.pending}
        target={nextRung(props.rungs, reach())?.score}
        next={nextStep(props.rungs, reach())}
        reached={
          // Keyed, so that each new grade makes its entrance.
          <Show when={grade()} keyed>
            {(_) => <span>{standing()}</span>}
          </Show>
        }
      />
    </section>
  );
}
