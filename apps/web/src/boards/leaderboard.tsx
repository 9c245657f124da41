import type { JSX } from "@solidjs/web";
import { For, Show } from "solid-js";
import { type GameDay, nameOf } from "../daily/deals.ts";
import { today } from "../server/clock.ts";
import { me } from "../server/identity.ts";
import { Pending } from "../shell/fallbacks.tsx";
import { counted, dayName, figure } from "../shell/format.ts";
import type { LiveBoard } from "./live-board.ts";

export function Leaderboard(props: { board: LiveBoard; on: GameDay }): JSX.Element {
  const isFinal = (): boolean => Boolean(props.board.query.data()?.final);
  const status = (): string => {
    const players = props.board.place()?.players ?? props.board.query.data()?.players ?? 0;
    const freshness = isFinal() ? "final" : props.board.query.error() ? "reconnecting" : "live";
    return `${counted(players, "player")} · ${freshness}`;
  };
  return (
    <section class="panel" aria-labelledby="board-title">
      <header class="spread">
        <h2 id="board-title">
          {props.on.day === today()
            ? "Today's leaderboard"
            : `Leaderboard, ${dayName(props.on.day)}`}
        </h2>
        <Show when={props.board.query.data()}>
          <span class="muted">{status()}</span>
        </Show>
      </header>
      <Show
        when={props.board.query.data()}
        fallback={<Pending query={props.board.query} label="Fetching the scores…" />}
      >
        <Show
          when={props.board.entries().length > 0}
          fallback={
            <p class="muted">
              {isFinal() ? "Nobody played this day." : "No scores yet. Yours could be the first."}
            </p>
          }
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
          <ol class="board" tabindex={0} aria-label="Scores">
            <For each={props.board.entries()} keyed={(entry) => entry.player.id}>
              {(entry) => (
                <li class={{ own: entry().player.id === me()?.id }}>
                  <span class="rank">{figure(entry().rank)}</span>{" "}
                  <Show when={isFinal()} fallback={<bdi>{entry().player.name}</bdi>}>
                    <a
                      href={`/boards/${nameOf(props.on)}/${entry().player.id}`}
                      title="Watch this game"
                    >
                      <bdi>{entry().player.name}</bdi>
                    </a>
                  </Show>{" "}
                  <Show when={entry().player.id === me()?.id}>
                    <small>you</small>{" "}
                  </Show>
                  <b>{entry().score}</b>
                </li>
              )}
            </For>
          </ol>
        </Show>
      </Show>
    </section>
  );
}
