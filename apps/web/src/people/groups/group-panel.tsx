import "./groups.css";
import type { JSX } from "@solidjs/web";
import type { Rung } from "@wordhand/engine";
import type { Group } from "@wordhand/worker/api";
import { createMemo, createSignal, For, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { MemberRow } from "./member-row.tsx";

/** A longer group shows this many, and the player's own row, until all are asked for. */
const FIRST_ROWS = 6;

interface GroupsProps {
  on: GameDay;
  /** The deal's grades. */
  rungs: readonly Rung[];
  onReacted(): void;
}

/** One day in a mini-league or among friends. */
export function GroupPanel(props: GroupsProps & { group: Group }): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  const name = (): string => props.group.league?.name ?? "Friends";
  const shown = createMemo(() =>
    props.group.rows.filter(
      ({ player }, index) => showsAll() || index < FIRST_ROWS || player.id === me()?.id,
    ),
  );
  const turnout = (): string => {
    const { rows } = props.group;
    const played = rows.filter(({ attempts }) => attempts > 0).length;
    const verb = played === 1 ? "has played" : "have played";
    return `${played} of ${rows.length} ${props.on.day === today() ? verb : "played"}`;
  };
  return (
    <section class="panel group" aria-label={name()}>
      <header class="split-row">
        <h2>
          <a href={props.group.league ? `/leagues/${props.group.league.id}` : "/leagues"}>
            <bdi>{name()}</bdi>
          </a>
        </h2>
        <span class="muted">{turnout()}</span>
      </header>
      <ol aria-label="Players">
        <For each={shown()} keyed={({ player }) => player.id}>
          {(row) => <MemberRow {...props} row={row()} />}
        </For>
      </ol>
      <Show when={shown().length < props.group.rows.length}>
        <button type="button" class="link" onClick={() => setShowsAll(true)}>
          Show all {props.group.rows.length}
        </button>
      </Show>
    </section>
  );
}

export function GroupPanels(props: GroupsProps & { groups: readonly Group[] }): JSX.Element {
  return (
    <For each={props.groups} keyed={({ league }) => league?.id ?? "friends"}>
      {(group) => (
        <GroupPanel group={group()} on={props.on} rungs={props.rungs} onReacted={props.onReacted} />
      )}
    </For>
  );
}
