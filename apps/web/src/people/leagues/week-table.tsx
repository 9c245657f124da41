import type { JSX } from "@solidjs/web";
import { type Day, DELETED_NAME, isClosed, RATED_GAME } from "@wordhand/engine";
import { daysOfWeek } from "@wordhand/engine/leagues";
import type { LeagueTable } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { now } from "../../shared/server/clock.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { counted, dayName, figure } from "../../shared/ui/format.ts";
import { replayPath } from "../boards/board-query.ts";

type Row = LeagueTable["rows"][number];

const MEDALS = ["gold", "silver", "bronze"];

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
        <Show when={cell.crown}>
          <span class="crown" role="img" aria-label="won the crown" />{" "}
        </Show>
        <Show when={cell.attempts > 1}>
          <span role="img" aria-label={counted(cell.attempts, "attempt")}>
            ×{cell.attempts}
          </span>
        </Show>
        <Show when={!cell.counted}>
          <span class="sr-only"> not counted</span>
        </Show>
      </small>
    </>
  );
  const replay = replayPath(
    { on: { game: RATED_GAME, day }, scope: { kind: "leagues", league } },
    row.player.id,
  );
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
            <li class={{ own: row.you }}>
              <p>
                <span class="place" data-medal={row.total > 0 ? MEDALS[row.rank - 1] : undefined}>
                  {row.rank}
                </span>{" "}
                <Avatar player={row.player} /> <bdi>{row.player.name}</bdi>{" "}
                <Show when={row.you}>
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
      <p class="muted">Once a day has closed, its scores open their replays.</p>
    </>
  );
}
