import "./archive.css";
import { useParams } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { type Day, type Grade, gradeOf, rungsOf } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { Archive } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { FIRST_GAME } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { dayName } from "../../shared/ui/format.ts";
import { Medal } from "../../shared/ui/medal.tsx";
import { GameChoice, Pager } from "../../shared/ui/navigation.tsx";
import { Page } from "../../shared/ui/page.tsx";
import {
  daysOf,
  type Month,
  monthAfter,
  monthBefore,
  monthName,
  monthOf,
  weekdayOf,
} from "./months.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

type ArchiveDay = Archive["days"][number];

function gradeOn(game: GameId, { score, targets }: ArchiveDay): Grade | undefined {
  return score === null ? undefined : gradeOf(rungsOf(GAMES[game], targets), score);
}

/** The date and score come first and together, as they are seen. */
function spoken({ day, score, ranked }: ArchiveDay, grade: Grade | undefined): string {
  const date = Number(day.slice(8));
  if (score === null) return `${date}: not played on ${dayName(day)}`;
  return `${date}: ${score} points${ranked ? "" : ", unranked,"} on ${dayName(day)}${grade ? `: ${grade}` : ""}`;
}

function Square(props: { game: GameId; day: Day; dealt: ArchiveDay | undefined }): JSX.Element {
  const date = (): number => Number(props.day.slice(8));
  return (
    <li
      style={{ "grid-column": weekdayOf(props.day) }}
      aria-hidden={props.dealt ? undefined : "true"}
    >
      <Show when={props.dealt} fallback={<span>{date()}</span>}>
        {(dealt) => (
          <a
            href={`/boards/${props.game}/${props.day}`}
            class={{ ranked: dealt().ranked, today: props.day === today() }}
            aria-label={spoken(dealt(), gradeOn(props.game, dealt()))}
          >
            {date()} <b>{dealt().score}</b>
            <Show when={gradeOn(props.game, dealt())}>{(grade) => <Medal grade={grade()} />}</Show>
          </a>
        )}
      </Show>
    </li>
  );
}

export default function ArchivePage(): JSX.Element {
  const params = useParams<{ game?: GameId; month?: Month }>();
  const game = (): GameId => params.game ?? FIRST_GAME;
  const month = (): Month => params.month ?? monthOf(today());
  const pathOf = (other: Month): string => `/archive/${game()}/${other}`;
  const archive = createOwnQuery("GET /archive/{game}/{month}", () => ({
    game: game(),
    month: month(),
  }));
  const firstMonth = (): Month => monthOf(archive.data()?.launchDay ?? `${month()}-01`);
  return (
    <Page under="Boards" title="Archive">
      <GameChoice game={game()} pathOf={(other) => `/archive/${other}/${month()}`} />
      <section class="panel">
        <Pager
          unit="month"
          title={monthName(month())}
          earlier={month() > firstMonth() && pathOf(monthBefore(month()))}
          later={month() < monthOf(today()) && pathOf(monthAfter(month()))}
        />
        <Fetched query={archive} label="Fetching the month…">
          {(found) => (
            <>
              <p class="calendar weekdays" aria-hidden="true">
                <For each={WEEKDAYS}>{(name) => <small>{name}</small>}</For>
              </p>
              <ol class="calendar" aria-label="Days">
                <For each={daysOf(month())}>
                  {(day) => (
                    <Square
                      game={game()}
                      day={day}
                      dealt={found().days.find((one) => one.day === day)}
                    />
                  )}
                </For>
              </ol>
            </>
          )}
        </Fetched>
        <p class="muted">
          Open a day to see its final board, or to play its deal unranked. Tinted days are those on
          which you were ranked.
        </p>
      </section>
    </Page>
  );
}
