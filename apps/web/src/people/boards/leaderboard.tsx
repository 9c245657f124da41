import type { JSX } from "@solidjs/web";
import type { Rung } from "@wordhand/engine";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { Player } from "@wordhand/worker/api";
import { For, Match, Show, Switch } from "solid-js";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted, dayName } from "../../shared/ui/format.ts";
import { Crest } from "../stats/crest.tsx";
import { BoardRows } from "./board-rows.tsx";
import {
  BEST_SCORES,
  type BoardScope,
  type BoardSource,
  createLiveBoard,
  FIRST_TRIES,
} from "./live-board.ts";
import { GivenUp, OwnPlace } from "./own-place.tsx";
import { ScopeChoice } from "./scope-choice.tsx";
import { ScoreChart } from "./score-chart.tsx";

function whyEmpty(scope: BoardScope, isFinal: boolean): string {
  if (scope === FIRST_TRIES)
    return isFinal ? "This day has no first tries." : "No scores yet from a first try.";
  if (scope === BEST_SCORES)
    return isFinal ? "Nobody played this day." : "No scores yet. Yours could be the first.";
  return `Nobody here ${isFinal ? "played" : "has played yet"}.`;
}

/** What a public board counts. */
function Caption(props: { scope: BoardScope }): JSX.Element {
  return (
    <Switch>
      <Match when={props.scope === FIRST_TRIES}>
        <p class="muted hero">Each player's first game. No retries.</p>
      </Match>
      <Match when={props.scope === BEST_SCORES}>
        <p class="muted hero">Each player's best game, with retries.</p>
      </Match>
      <Match when={DIVISIONS.find((one) => props.scope === `divisions/${one}`)}>
        {(division) => (
          <div class="crested">
            <Crest division={division()} />
            <div>
              <h3 class="headline">{BANDS[division()].title}</h3>
              <p class="muted">The best game of each player in this division.</p>
            </div>
          </div>
        )}
      </Match>
    </Switch>
  );
}

function Waiting(props: { players: readonly Player[]; isFinal: boolean }): JSX.Element {
  return (
    <Show when={props.players.length > 0}>
      <p class="muted">
        {props.isFinal ? "Did not play" : "Yet to play"}:{" "}
        <For each={props.players}>
          {({ name }, index) => (
            <>
              {index() > 0 && ", "}
              <bdi>{name}</bdi>
            </>
          )}
        </For>
      </p>
    </Show>
  );
}

interface LeaderboardProps extends BoardSource {
  rungs: readonly Rung[];
  onScope(scope: BoardScope): void;
}

/** A day's boards, one at a time, with the player's own standing. */
export function Leaderboard(props: LeaderboardProps): JSX.Element {
  const { query, shown, isFriend, replayOf } = createLiveBoard(props);
  const isFinal = (): boolean => Boolean(query.data()?.final);
  const isPersonal = (): boolean => Boolean(query.data()?.waiting);
  const kind = (): "first" | "best" => (props.scope === FIRST_TRIES ? "first" : "best");
  const freshness = (): string => (isFinal() ? "final" : query.error() ? "reconnecting" : "live");
  return (
    <section class="panel" aria-labelledby="board-title">
      <header class="split-row board-title">
        <h2 id="board-title">
          {props.on.day === today()
            ? "Today's leaderboard"
            : `Leaderboard, ${dayName(props.on.day)}`}
        </h2>
        <Show when={shown()}>
          {(board) => (
            <span class="muted">
              {counted(board().players, "player")} · {freshness()}
            </span>
          )}
        </Show>
      </header>
      <ScopeChoice game={props.on.game} value={props.scope} onChange={props.onScope} />
      <Caption scope={props.scope} />
      <Fetched query={{ ...query, data: shown }} label="Fetching the scores…">
        {(board) => (
          <>
            <Switch>
              <Match when={board().place}>
                {(place) => <OwnPlace place={place()} kind={kind()} isFinal={isFinal()} />}
              </Match>
              <Match when={kind() === "first" && props.own.first === null}>
                <GivenUp />
              </Match>
            </Switch>
            <Show
              when={board().players > 0}
              fallback={<p class="pending">{whyEmpty(props.scope, isFinal())}</p>}
            >
              <BoardRows
                lines={board().lines}
                rungs={props.rungs}
                isPersonal={isPersonal()}
                isFriend={(player) => !isPersonal() && isFriend(player)}
                replayOf={replayOf}
              />
              <Waiting players={query.data()?.waiting ?? []} isFinal={isFinal()} />
              <Show when={isFinal()}>
                <p class="muted hero">Choose an underlined name to watch that game.</p>
              </Show>
            </Show>
            <Show when={board().place}>
              {(place) => <ScoreChart histogram={board().histogram} place={place()} />}
            </Show>
          </>
        )}
      </Fetched>
      <p class="links">
        <a href="/divisions">How divisions work</a>
        <Show when={props.scope === "friends"}>
          <a href="/leagues">Invite a friend</a>
        </Show>
      </p>
    </section>
  );
}
