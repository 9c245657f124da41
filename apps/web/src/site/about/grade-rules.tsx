import type { JSX } from "@solidjs/web";
import { GRADE_PERCENTS, type Grade, rungsOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For } from "solid-js";
import { Medal } from "../../shared/ui/medal.tsx";

/** Any deal's ladder has every grade of its game, in order. */
const SOME_DEAL = { everyday: 500, perfect: 600 };

function needed(grade: Grade, score: number): string {
  if (grade === "Good start") return "Any finished game";
  if (grade === "Win") return `${score} points`;
  if (grade === "Gold") return "The most with everyday words";
  return grade === "Perfect" ? "The most with any words" : `${GRADE_PERCENTS[grade]}% of Gold`;
}

export function GradeRules(props: { game: GameId }): JSX.Element {
  return (
    <section class="panel">
      <h2>Grades</h2>
      <p>Each deal has its own ladder, which fills as you play.</p>
      <ul class="listing">
        <For each={rungsOf(RULES[props.game], SOME_DEAL)}>
          {({ grade, score }) => (
            <li>
              <span>
                <Medal grade={grade} /> {grade}
              </span>
              <span class="muted">{needed(grade, score)}</span>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
