import type { JSX } from "@solidjs/web";
import { type Day, DELETED_NAME, isClosed, RATED_GAME } from "@wordhand/engine";
import { daysOfWeek } from "@wordhand/engine/leagues";
import type { LeagueTable } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { now } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { counted, dayName, figure } from "../../shared/ui/format.ts";
import { replayPath } from "../boards/live-board.ts";

type Row = LeagueTable["rows"][number];

function DayCell(props: {
  league: string;
  row: Row;
  day: Day;
  cell: Row["days"][number];
}): JSX.Element {
  const { league, row, day, cell } = props;
  if (!cell) return <li aria-hidden="true">·</li>;
  const content = (): JSX.Element => (
    <>
      <span class="sr-only">{dayName(day)}: </span>
      {cell.counted ? cell.score : <s>{cell.score}</s>}{" "}
      <small>
        {cell.attempts} <span class="sr-only">{cell.counted ? "used" : "used, not counted"}</span>
      </small>
    </>
  );
  const replay = replayPath({ game: RATED_GAME, day }, row.player.id, `leagues/${league}`);
  return (
    <li>
      <Show
        when={isClosed(day, now()) && row.player.name !== DELETED_NAME}
        fallback={<span>{content()}</span>}
      >
        <a href={replay}>{content()}</a>
      </Show>
    </li>
  );
}

/** A mini-league's week: each member's total, above their seven days. */
export function WeekTable(props: { table: LeagueTable }): JSX.Element {
  const days = (): Day[] => daysOfWeek(props.table.week);
  return (
    <>
      <p class="week-days muted" aria-hidden="true">
        <For each={days()}>{(day) => <span>{dayName(day).slice(0, 3)}</span>}</For>
      </p>
      <ol class="week-table" aria-label="Week's table">
        <For each={props.table.rows}>
          {(row) => (
            <li class={{ own: row.player.id === me()?.id }}>
              <p>
                <span class="muted">{row.rank}</span> <Avatar player={row.player} />{" "}
                <bdi>{row.player.name}</bdi>{" "}
                <Show when={row.player.id === me()?.id}>
                  <small>you</small>{" "}
                </Show>
                <Show when={row.wins}>
                  <small class="chip">{counted(row.wins, "win")}</small>{" "}
                </Show>
                <b>{figure(row.total)}</b>
              </p>
              <ol class="week-days">
                {days().map((day, index) => (
                  <DayCell
                    league={props.table.league.id}
                    row={row}
                    day={day}
                    cell={row.days[index] ?? null}
                  />
                ))}
              </ol>
            </li>
          )}
        </For>
      </ol>
      <p class="muted">
        Under each score are the attempts used. Once a day has closed, a score opens its replay.
      </p>
      <NameReport rows={props.table.rows} />
    </>
  );
}
