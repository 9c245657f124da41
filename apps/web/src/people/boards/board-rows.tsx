import type { JSX } from "@solidjs/web";
import { type BoardEntry, DELETED_NAME } from "@wordhand/engine";
import { For, Show } from "solid-js";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { me } from "../../shared/server/identity.ts";
import { counted, figure } from "../../shared/ui/format.ts";

interface BoardRowsProps {
  entries: readonly (BoardEntry & { attempts?: number })[];
  /** Where a player's game can be watched, if it can. */
  replayOf?(player: string): string | undefined;
}

/** Ranked players, with the player's own row always in view. */
export function BoardRows(props: BoardRowsProps): JSX.Element {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ol class="board" tabindex={0} aria-label="Scores">
        <For each={props.entries} keyed={(entry) => entry.player.id}>
          {(entry) => {
            const isOwn = (): boolean => entry().player.id === me()?.id;
            const name = (): JSX.Element => <bdi>{entry().player.name}</bdi>;
            return (
              <li class={{ own: isOwn() }}>
                <span class="rank">{figure(entry().rank)}</span>{" "}
                <Show
                  when={entry().player.name !== DELETED_NAME && props.replayOf?.(entry().player.id)}
                  fallback={name()}
                >
                  {(href) => (
                    <a href={href()} title="Watch this game">
                      {name()}
                    </a>
                  )}
                </Show>{" "}
                <Show when={isOwn()}>
                  <small>you</small>{" "}
                </Show>
                <Show when={entry().attempts}>
                  {(count) => <small class="tries">{counted(count(), "attempt")} </small>}
                </Show>
                <b>{figure(entry().score)}</b>
              </li>
            );
          }}
        </For>
      </ol>
      <NameReport rows={props.entries} />
    </>
  );
}
