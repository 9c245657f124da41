import type { JSX } from "@solidjs/web";
import { handsWon, RATED_GAME, REACTION_IDS, REACTIONS, type Reaction } from "@wordhand/engine";
import { RULES } from "@wordhand/engine/games";
import { createSignal, For, Show } from "solid-js";
import type { GameDay } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { me } from "../../shared/storage/current-player.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { figure } from "../../shared/ui/format.ts";
import { createTask, Failure } from "../../shared/ui/task.tsx";
import { playText, type Row, weekText } from "./group-text.ts";
import { HeadToHead } from "./head-to-head.tsx";

/** More than this many of one reaction are counted, and not named. */
const MOST_NAMED = 2;

interface MemberRowProps {
  row: Row;
  on: GameDay;
  detail: "none" | "own" | "all";
  onReacted(): void;
}

function Received(props: { row: Row }): JSX.Element {
  const text = (kind: Reaction): string => {
    const count = props.row.received[kind] ?? 0;
    if (!props.row.you || count > MOST_NAMED) return String(count);
    const given = props.row.reactions.filter(({ reaction }) => reaction === kind);
    return given.map(({ name }) => name).join(", ");
  };
  return (
    <For each={REACTION_IDS.filter((kind) => props.row.received[kind])}>
      {(kind) => (
        <span class="received">
          <span role="img" aria-label={REACTIONS[kind].label}>
            {REACTIONS[kind].emoji}
          </span>{" "}
          <bdi>{text(kind)}</bdi>
        </span>
      )}
    </For>
  );
}

function Tray(props: { of: MemberRowProps; onDone(): void }): JSX.Element {
  const task = createTask();
  const given = (): Reaction | undefined =>
    props.of.row.reactions.find(({ by }) => by === me()?.id)?.reaction;
  async function choose(kind: Reaction): Promise<void> {
    const { game, day } = props.of.on;
    const body = { reaction: kind === given() ? null : kind };
    const player = props.of.row.player.id;
    await api("PUT /daily/{game}/{day}/reactions/{player}", { game, day, player, body });
    props.of.onReacted();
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
      <Show when={props.of.row.friend}>
        <HeadToHead friend={props.of.row.player} />
      </Show>
    </div>
  );
}

/** A player's day in a group. Another's score can be given a reaction. */
export function MemberRow(props: MemberRowProps): JSX.Element {
  let opener: HTMLButtonElement | undefined;
  const [isOpen, setOpen] = createSignal(false);
  const detail = (): string => {
    const { row, on } = props;
    const hasWeek = row.you && props.detail !== "none" && on.game === RATED_GAME;
    const parts = [
      handsWon(RULES[on.game], row.won),
      props.detail === "all" && playText(row),
      hasWeek && weekText(row.week),
    ];
    return parts.filter(Boolean).join(" · ");
  };
  function close(): void {
    setOpen(false);
    opener?.focus();
  }
  return (
    <li class={["member", { own: props.row.you }]}>
      <Avatar player={props.row.player} />
      <div class="who">
        <bdi>{props.row.you ? "You" : props.row.player.name}</bdi>{" "}
        <small>
          {detail()} <Received row={props.row} />
        </small>
      </div>{" "}
      <Show when={!props.row.you && props.row.score !== null}>
        <button
          type="button"
          class="icon"
          ref={opener}
          aria-label={`React to ${props.row.player.name}`}
          aria-expanded={isOpen() ? "true" : "false"}
          onClick={() => setOpen(!isOpen())}
        >
          <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M20.5 11.5a8.5 8.5 0 1 1-8-8M8.5 14.5q3.5 3.5 7 0M9 9.5v1m6-1v1M19 2v6m-3-3h6" />
          </svg>
        </button>
      </Show>
      <b class="points">
        <Show when={props.row.crown}>
          <span class="crown" role="img" aria-label="won the crown" />
        </Show>
        {props.row.score === null ? "–" : figure(props.row.score)}
      </b>
      <Show when={isOpen()}>
        <Tray of={props} onDone={close} />
      </Show>
    </li>
  );
}
