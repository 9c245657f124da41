import { dynamicComponent, type JSX } from "@solidjs/web";
import {
  ATTEMPT_LIMIT,
  addDays,
  closeOf,
  GRADE_PERCENTS,
  type Grade,
  gradeName,
  gradesOf,
  startOf,
} from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import { For, Show } from "solid-js";
import { VIEWS } from "../../play/games/views.tsx";
import { FIRST_GAME } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { localTime } from "../../shared/ui/format.ts";
import { Medal } from "../../shared/ui/medal.tsx";
import { GameChoice } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";

function needed(game: GameId, grade: Grade): string {
  if (grade === "Good start") return "Any finished game";
  if (grade === "Win") return `${RULES[game].winningScore} points`;
  if (grade === "Gold") return "The most with everyday words";
  return grade === "Perfect" ? "The most with any words" : `${GRADE_PERCENTS[grade]}% of Gold`;
}

function GradeRules(props: { game: GameId }): JSX.Element {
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

export default function RulesPage(props: { game?: GameId }): JSX.Element {
  const game = (): GameId => props.game ?? FIRST_GAME;
  const Rules = dynamicComponent(() => VIEWS[game()].Rules);
  return (
    <Page under="You" title="Rules" caption="How to play each game">
      <GameChoice game={game()} pathOf={(other) => `/rules/${other}`} />
      <Rules />
      <Show when={RULES[game()].hasGold}>
        <GradeRules game={game()} />
      </Show>
      <section class="panel">
        <h2>Days and ranks</h2>
        <p>
          Everyone gets the same deal, new each day at {localTime(startOf(addDays(today(), 1)))}{" "}
          your time. A game still counts for its own day if you finish by{" "}
          {localTime(closeOf(today()))}.
        </p>
        <p>
          You have {ATTEMPT_LIMIT} attempts a day, and the best is your score. The server replays
          each one before it counts. Equal scores share a rank; speed never matters. Your first try
          has a board of its own. It is the first game in which you see past the opening cards, so
          if you give that one up, you have no first-try score that day.
        </p>
        <p>
          Your streak counts the days on which you finish a game. It lasts while you finish another
          within 49 hours, so playing once on each of your own days always keeps it.
        </p>
      </section>
      <section class="panel">
        <h2>Fair play</h2>
        <p>
          Play your first try by yourself, with no word finder and no look at the deal beforehand.
          After that, retry as you like. We can check that a game was legal but not who thought of
          it, so the scores to trust most are those of people you know.
        </p>
      </section>
    </Page>
  );
}
