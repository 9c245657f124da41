import type { JSX } from "@solidjs/web";
import { GRADE_PERCENTS, type Grade, gradeName, gradesOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For } from "solid-js";
import { Medal } from "../../shared/ui/medal.tsx";

function needed(game: GameId, grade: Grade): string {
  if (grade === "Good start") return "Any finished game";
  if (grade === "Win") return `${RULES[game].winningScore} points`;
  if (grade === "Gold") return "The most with everyday words";
  return grade === "Perfect" ? "The most with any words" : `${GRADE_PERCENTS[grade]}% of Gold`;
}

export function GradeRules(props: { game: GameId }): JSX.Element {
  return (
    <section class="panel">
      <h2>Grades</h2>
      <p>Every finished game earns one. The scores depend on the day’s cards.</p>
      <ul class="listing">
        <For each={gradesOf(RULES[props.game])}>
          {(grade) => (
            <li>
              <span>
                <Medal grade={grade} /> {gradeName(grade)}
              </span>
              <span class="muted">{needed(props.game, grade)}</span>
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}
