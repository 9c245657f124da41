import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { counted, dayName } from "../../shared/ui/format.ts";
import { BoardRows } from "./board-rows.tsx";
import { type BoardScope, EVERYONE, type LiveBoard } from "./live-board.ts";

/** Where a player's game on a closed day can be watched. */
export function replayPath(on: GameDay, player: string, scope: BoardScope): string {
  return `/boards/${gameDayKey(on)}/${player}${scope === EVERYONE ? "" : `?among=${scope}`}`;
}

interface LeaderboardProps {
  board: LiveBoard;
  on: GameDay;
  /** Shown above the scores. */
  children?: JSX.Element;
}

export function Leaderboard(props: LeaderboardProps): JSX.Element {
  const isFinal = (): boolean => Boolean(props.board.query.data()?.final);
  const status = (): string => {
    const players = props.board.place()?.players ?? props.board.query.data()?.players ?? 0;
    const freshness = isFinal() ? "final" : props.board.query.error() ? "reconnecting" : "live";
    return `${counted(players, "player")} · ${freshness}`;
  };
  const whyEmpty = (): string => {
    if (props.board.scope() !== EVERYONE)
      return `Nobody here ${isFinal() ? "played" : "has played yet"}.`;
    return isFinal() ? "Nobody played this day." : "No scores yet. Yours could be the first.";
  };
  return (
    <section class="panel" aria-labelledby="board-title">
      <header class="split-row">
        <h2 id="board-title">
          {props.on.day === today()
            ? "Today's leaderboard"
            : `Leaderboard, ${dayName(props.on.day)}`}
        </h2>
        <Show when={props.board.query.data()}>
          <span class="muted">{status()}</span>
        </Show>
      </header>
      {props.children}
      <Fetched query={props.board.query} label="Fetching the scores…">
        {(board) => (
          <Show
            when={props.board.entries().length > 0}
            fallback={<p class="muted">{whyEmpty()}</p>}
          >
            <BoardRows
              entries={props.board.entries()}
              replayOf={(player) =>
                isFinal() ? replayPath(props.on, player, props.board.scope()) : undefined
              }
            />
            <Show when={board().waiting?.length}>
              <p class="muted">
                {isFinal() ? "Did not play" : "Yet to play"}:{" "}
                <For each={board().waiting}>
                  {({ name }, index) => (
                    <>
                      {index() > 0 && ", "}
                      <bdi>{name}</bdi>
                    </>
                  )}
                </For>
              </p>
            </Show>
          </Show>
        )}
      </Fetched>
    </section>
  );
}
