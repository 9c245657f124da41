import type { JSX } from "@solidjs/web";
import { gradeOf, REACTION_IDS, REACTIONS, type Reaction, type Rung } from "@wordhand/engine";
import type { Group } from "@wordhand/worker/api";
import { createSignal, For, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { today } from "../../shared/server/clock.ts";
import { me } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { figure } from "../../shared/ui/format.ts";
import { Medal } from "../../shared/ui/medal.tsx";
import { createTask, Failure } from "../../shared/ui/task.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import { playText, type Row, weekText } from "./row-text.ts";

/** More than this many of one reaction are counted, and not named. */
const MOST_NAMED = 2;

interface MemberRowProps {
  row: Row;
  group: Group;
  on: GameDay;
  rungs: readonly Rung[];
  onReacted(): void;
}

function Received(props: { row: Row; group: Group; isOwn: boolean }): JSX.Element {
  const givers = (kind: Reaction): string[] =>
    props.row.reactions
      .filter(({ reaction }) => reaction === kind)
      .map(({ by }) => props.group.rows.find(({ player }) => player.id === by)?.player.name ?? "");
  const text = (names: string[]): string =>
    props.isOwn && names.length <= MOST_NAMED ? names.join(", ") : String(names.length);
  return (
    <For each={REACTION_IDS.filter((kind) => givers(kind).length > 0)}>
      {(kind) => (
        <span class="received" title={givers(kind).join(", ")}>
          <span role="img" aria-label={REACTIONS[kind].label}>
            {REACTIONS[kind].emoji}
          </span>{" "}
          <bdi>{text(givers(kind))}</bdi>
        </span>
      )}
    </For>
  );
}

function Tray(props: MemberRowProps & { onDone(): void }): JSX.Element {
  const task = createTask();
  const given = (): Reaction | undefined =>
    props.row.reactions.find(({ by }) => by === me()?.id)?.reaction;
  async function choose(kind: Reaction): Promise<void> {
    const { game, day } = props.on;
    const body = { reaction: kind === given() ? null : kind };
    const player = props.row.player.id;
    await api("PUT /daily/{game}/{day}/reactions/{player}", { game, day, player, body });
    props.onReacted();
    props.onDone();
  }
  return (
    <div class="tray">
      <div class="actions">
        <For each={REACTION_IDS}>
          {(kind) => (
            <button
              type="button"
              class="button"
              aria-label={REACTIONS[kind].label}
              aria-pressed={kind === given() ? "true" : "false"}
              onClick={() => task.run(() => choose(kind))}
            >
              {REACTIONS[kind].emoji}
            </button>
          )}
        </For>
      </div>
      <Failure task={task} />
      <Show when={props.row.friend}>
        <HeadToHead friend={props.row.player} />
      </Show>
    </div>
  );
}

/** A player's day in a group. Another's score can be given a reaction. */
export function MemberRow(props: MemberRowProps): JSX.Element {
  let opener: HTMLButtonElement | undefined;
  const [isOpen, setOpen] = createSignal(false);
  const isOwn = (): boolean => props.row.player.id === me()?.id;
  const detail = (): string => {
    const play = playText(props.row, props.on.day === today());
    const week = isOwn() ? weekText(props.row, props.group, props.on) : undefined;
    return week && props.row.attempts === 0 ? week : [play, week].filter(Boolean).join(" · ");
  };
  function close(): void {
    setOpen(false);
    opener?.focus();
  }
  return (
    <li class={["member", { own: isOwn() }]}>
      <span class="muted">{props.row.rank}</span> <Avatar player={props.row.player} />
      <div class="who">
        <bdi>{isOwn() ? "You" : props.row.player.name}</bdi>{" "}
        <small>
          {detail()} <Received row={props.row} group={props.group} isOwn={isOwn()} />
        </small>
      </div>{" "}
      <Show when={!isOwn() && props.row.score !== null}>
        <button
          type="button"
          class="react"
          ref={opener}
          aria-label={`React to ${props.row.player.name}`}
          aria-expanded={isOpen() ? "true" : "false"}
          onClick={() => setOpen(!isOpen())}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M20.5 11.5a8.5 8.5 0 1 1-8-8M8.5 14.5q3.5 3.5 7 0M9 9.5v1m6-1v1M19 2v6m-3-3h6" />
          </svg>
        </button>
      </Show>
      <b class="points">
        <Show when={props.row.score !== null && gradeOf(props.rungs, props.row.score)}>
          {(grade) => <Medal grade={grade()} named />}
        </Show>
        {props.row.score === null ? "–" : figure(props.row.score)}
      </b>
      <Show when={isOpen()}>
        <Tray {...props} onDone={close} />
      </Show>
    </li>
  );
}
