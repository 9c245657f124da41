import "./archive.css";
import type { JSX } from "@solidjs/web";
import {
  addDays,
  type Day,
  type Grade,
  gradeOf,
  handsWon,
  rungsOf,
  startOf,
} from "@wordhand/engine";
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

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** As `YYYY-MM`. Months sort as strings. */
type Month = string;

function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

function monthBefore(month: Month): Month {
  return monthOf(addDays(`${month}-01`, -1));
}

function monthAfter(month: Month): Month {
  return monthOf(addDays(`${month}-28`, 4));
}

function monthName(month: Month): string {
  const first = new Date(startOf(`${month}-01`));
  return first.toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
}

function daysOf(month: Month): Day[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((day) => monthOf(day) === month);
}

/** From 1 for Monday to 7 for Sunday. */
function weekdayOf(day: Day): number {
  return new Date(startOf(day)).getUTCDay() || 7;
}

type ArchiveDay = Archive["days"][number];

function gradeOn(game: GameId, { score, targets }: ArchiveDay): Grade | undefined {
  return score === null ? undefined : gradeOf(rungsOf(GAMES[game], targets), score);
}

/** A square has room for four signs. */
function shortScore({ score }: ArchiveDay): string {
  return score !== null && score >= 10_000 ? `${Math.floor(score / 1000)}k` : `${score ?? ""}`;
}

/** The date and score come first and together, as they are seen. */
function spoken(game: GameId, dealt: ArchiveDay): string {
  const { day, score, ranked, won, crown } = dealt;
  const date = Number(day.slice(8));
  if (score === null) return `${date}: not played on ${dayName(day)}`;
  const earned = [gradeOn(game, dealt), handsWon(GAMES[game], won), crown && "crown"].filter(
    Boolean,
  );
  const played = `${date}: ${score} points${ranked ? "" : ", unranked,"} on ${dayName(day)}`;
  return earned.length > 0 ? `${played}: ${earned.join(", ")}` : played;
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
            class={{
              played: dealt().score !== null,
              ranked: dealt().ranked,
              today: props.day === today(),
            }}
            aria-label={spoken(props.game, dealt())}
          >
            <span>
              {date()}
              <Show when={dealt().crown}>
                <span class="crown" />
              </Show>
            </span>{" "}
            <b>{shortScore(dealt())}</b>
            <Show when={dealt().won !== undefined}>
              <span>
                {dealt().won}/{GAMES[props.game].hands}
              </span>
            </Show>
            <Show when={gradeOn(props.game, dealt())}>{(grade) => <Medal grade={grade()} />}</Show>
          </a>
        )}
      </Show>
    </li>
  );
}

export default function ArchivePage(props: { game?: GameId; month?: Month }): JSX.Element {
  const game = (): GameId => props.game ?? FIRST_GAME;
  const month = (): Month => props.month ?? monthOf(today());
  const pathOf = (other: Month): string => `/archive/${game()}/${other}`;
  const archive = createOwnQuery("GET /archive/{game}/{month}", () => ({
    game: game(),
    month: month(),
  }));
  const firstMonth = (): Month => monthOf(archive.data()?.launchDay ?? `${month()}-01`);
  return (
    <Page under="You" title="Archive" caption="Every past day, to look at or to play">
      <GameChoice game={game()} pathOf={(other) => `/archive/${other}/${month()}`} />
      <section class="panel felt">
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
          A gold edge marks a day that you played in time. Playing one later is unranked.
        </p>
      </section>
    </Page>
  );
}
