import type { JSX } from "@solidjs/web";
import {
  GOLD_EXPLAINED,
  type Grade,
  gradeOf,
  nextRung,
  nextStep,
  type Rung,
} from "@wordhand/engine";
import { createEffect, For, Show, untrack } from "solid-js";
import type { Moment } from "../../shared/effects/cues.ts";
import { celebrate } from "../../shared/effects/effects.ts";
import { GradeBar } from "../../shared/ui/grade-bar.tsx";
import { Medal } from "../../shared/ui/medal.tsx";
import { announce } from "../../shared/ui/page.tsx";

/** Where a game stands on its ladder. */
export interface Progress {
  score: number;
  /** Points that count on a condition. */
  pending: number;
  /** That condition, such as "once you submit". */
  condition: string;
  /** What to say before the first grade, in place of the score that Gold takes. */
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

/** The ladder during play, with the grade reached and the step to the next. */
export function Goal(props: Progress & { rungs: readonly Rung[] }): JSX.Element {
  let element: HTMLElement | undefined;
  const reach = (): number => props.score + props.pending;
  const grade = (): Grade | undefined => gradeOf(props.rungs, reach());

  function standing(): string {
    const gold = props.rungs.find((rung) => rung.grade === "Gold");
    if (!grade()) return props.note ?? (gold ? `Gold is ${gold.score}` : "Working out Gold…");
    const name = grade() === "Win" ? "A win" : `${grade()}`;
    return grade() === gradeOf(props.rungs, props.score) ? name : `${name}, ${props.condition}`;
  }

  // Only points are celebrated: a reload, or a ladder that arrives late, has reached nothing new.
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
        score={props.score}
        pending={props.pending}
        target={nextRung(props.rungs, reach())?.score}
        next={nextStep(props.rungs, reach())}
        reached={
          // Keyed, so that each new grade makes its entrance.
          <Show when={grade()} keyed fallback={standing()}>
            {(_) => <span>{standing()}</span>}
          </Show>
        }
      />
    </section>
  );
}

/** What each grade takes on this deal. */
export function Grades(props: { rungs: readonly Rung[] }): JSX.Element {
  return (
    <section class="panel grades">
      <h2>Grades</h2>
      <p class="muted">{GOLD_EXPLAINED}</p>
      <ul class="lines">
        <For each={props.rungs} keyed={false}>
          {(rung) => (
            <li>
              <span>
                <Medal grade={rung().grade} /> {rung().grade}
              </span>
              <b>{rung().score}</b>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
