import type { JSX } from "@solidjs/web";
import {
  addDays,
  type BoardScope,
  type Chart,
  type Day,
  type Place,
  RATED_GAME,
  type Rung,
} from "@wordhand/engine";
import { weekOf } from "@wordhand/engine/leagues";
import type { ShownBoard } from "@wordhand/worker/api";
import { For, Show } from "solid-js";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { today } from "../../shared/server/clock.ts";
import { MoreMenu } from "../../shared/ui/dialog.tsx";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted, dayName, figure } from "../../shared/ui/format.ts";
import { Pager } from "../../shared/ui/navigation.tsx";
import { type BoardOf, boardPath, createBoardQuery } from "./board-query.ts";
import { BoardRows } from "./board-rows.tsx";
import { namesOf } from "./names.ts";
import { placeDetail, placeText } from "./place-text.ts";
import { ScopeChoice } from "./scope-choice.tsx";
import { WeekPager } from "./week-pager.tsx";

const CAPTIONS: Record<BoardScope["kind"], string> = {
  "first-tries": "Everyone's first game, with no retries",
  leaderboard: "Everyone's best game",
  week: "Everyone's best games, added up from Monday",
  divisions: "The best games in this division",
  friends: "Your friends' best games",
  leagues: "By this mini-league's scoring",
};

interface LeaderboardProps extends BoardOf {
  rungs: readonly Rung[];
  /** Whether the player has a ranked score that day. */
  hasPlayed: boolean;
  onScope(scope: BoardScope): void;
}

function BoardPager(props: BoardOf & { launchDay: Day | undefined }): JSX.Element {
  const pathOf = (day: Day): string => boardPath({ on: { ...props.on, day }, scope: props.scope });
  return (
    <Show
      when={props.scope.kind !== "week"}
      fallback={
        <WeekPager
          week={weekOf(props.on.day)}
          firstWeek={props.launchDay && weekOf(props.launchDay)}
          pathOf={(week) => pathOf(week === weekOf(today()) ? today() : week)}
        />
      }
    >
      <Pager
        unit="day"
        title={props.on.day === today() ? "Today" : dayName(props.on.day)}
        earlier={
          props.on.day > (props.launchDay ?? props.on.day) && pathOf(addDays(props.on.day, -1))
        }
        later={props.on.day < today() && pathOf(addDays(props.on.day, 1))}
      />
    </Show>
  );
}

/** Where the player's score falls among all those on a board. */
function ScoreChart(props: { chart: Chart; place: Place }): JSX.Element {
  const edge = (bar: number): number => bar * props.chart.width;
  const label = (): string =>
    `Chart of ${counted(props.place.players, "score")}. ${figure(props.place.rank - 1)} above your ${figure(props.place.score)}.`;
  return (
    <div role="img" aria-label={label()}>
      <div class="histogram">
        <For each={props.chart.counts} keyed={false}>
          {(players, bar) => (
            <span
              class={{ own: Math.floor(props.place.score / props.chart.width) === bar }}
              style={{ "--share": players() / Math.max(...props.chart.counts) }}
              title={`${figure(edge(bar))}–${figure(edge(bar + 1) - 1)}: ${counted(players(), "player")}`}
            />
          )}
        </For>
      </div>
      <p class="split-row muted axis">
        <span>0</span>
        <span>{figure(edge(props.chart.counts.length))}</span>
      </p>
    </div>
  );
}

function Scores(props: { of: LeaderboardProps; board: ShownBoard }): JSX.Element {
  const waiting = (): ShownBoard["waiting"] => props.board.waiting;
  return (
    <>
      <Show when={props.board.place}>
        {(place) => (
          <section class="own-place" aria-label="Your place">
            <b>{placeText(place())}</b> <p>{placeDetail(place(), props.board.final)}</p>
          </section>
        )}
      </Show>
      <Show
        when={props.of.hasPlayed && !props.board.place && props.of.scope.kind === "first-tries"}
      >
        <section class="own-place" aria-label="Your place">
          <b>You did not finish your first try</b> <p>Your other games count under Best score.</p>
        </section>
      </Show>
      <Show
        when={props.board.players > 0}
        fallback={
          <p class="pending">
            {props.board.final
              ? "Nobody has a score here."
              : "No scores yet. Yours could be the first."}
          </p>
        }
      >
        <BoardRows
          on={props.of.on}
          scope={props.of.scope}
          rungs={props.of.rungs}
          board={props.board}
        />
      </Show>
      <Show when={waiting().length > 0}>
        <p class="muted">
          {props.board.final ? "No score" : "No score yet"}: {namesOf(waiting())}
        </p>
      </Show>
      <Show when={props.board.place}>
        {(place) => (
          <Show when={props.board.chart}>
            {(chart) => <ScoreChart chart={chart()} place={place()} />}
          </Show>
        )}
      </Show>
    </>
  );
}

/** Any board, with its one chooser and the player's own place. */
export function Leaderboard(props: LeaderboardProps): JSX.Element {
  const query = createBoardQuery(() => props, true);
  const status = ({ players, final }: ShownBoard): string => {
    if (!final) return `${counted(players, "player")} · ${query.error() ? "reconnecting" : "live"}`;
    const canWatch = players > 0 && props.scope.kind !== "week";
    return `${counted(players, "player")} · final${canWatch ? " · choose a name to watch that game" : ""}`;
  };
  return (
    <section class="panel" aria-label="Board">
      <div class="board-choice">
        <ScopeChoice game={props.on.game} value={props.scope} onChange={props.onScope} />
        <MoreMenu title="More about this board">
          <a class="button" href={`/archive/${props.on.game}/${props.on.day.slice(0, 7)}`}>
            Archive
          </a>
          <Show when={props.on.game === RATED_GAME}>
            <a class="button" href="/divisions">
              How divisions work
            </a>
          </Show>
          <NameReport rows={query.data()?.lines.flatMap(({ named }) => named) ?? []} />
        </MoreMenu>
      </div>
      <BoardPager on={props.on} scope={props.scope} launchDay={query.data()?.launchDay} />
      <p class="muted hero">{CAPTIONS[props.scope.kind]}</p>
      <Fetched query={query} label="Fetching the scores…">
        {(board) => (
          <>
            <Scores of={props} board={board()} />
            <p class="muted hero">{status(board())}</p>
          </>
        )}
      </Fetched>
      <Show when={props.scope.kind === "friends"}>
        <a class="quiet hero" href="/people">
          Invite a friend
        </a>
      </Show>
    </section>
  );
}
