import "./boards.css";
import type { JSX } from "@solidjs/web";
import { DELETED_NAME, gradeOf, type Rung } from "@wordhand/engine";
import type { Player } from "@wordhand/worker/api";
import { createMemo, createSignal, For, Show } from "solid-js";
import { NameReport } from "../../shared/reports/names-and-words.tsx";
import { me } from "../../shared/server/identity.ts";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { counted, figure } from "../../shared/ui/format.ts";
import { Medal } from "../../shared/ui/medal.tsx";
import type { ScoreLine } from "./score-lines.ts";

const PODIUM_STEPS = 3;
/** How many of the top lines are shown until the rest are asked for. */
const FIRST_LINES = 8;

interface BoardRowsProps {
  lines: readonly ScoreLine[];
  /** The deal's grades, where the scores are of one deal. */
  rungs?: readonly Rung[];
  /** Whether each player has a line, as among friends. Such a board is shown whole. */
  isPersonal?: boolean;
  isFriend?(player: string): boolean;
  /** Where a player's game can be watched, if it can. */
  replayOf?(player: string): string | undefined;
}

const isOwn = ({ id }: Player): boolean => id === me()?.id;

function Name(props: { player: Player; board: BoardRowsProps }): JSX.Element {
  const name = (): JSX.Element => <bdi>{props.player.name}</bdi>;
  const tag = (): string | undefined => {
    if (isOwn(props.player)) return "you";
    return props.board.isFriend?.(props.player.id) ? "friend" : undefined;
  };
  return (
    <span class="name">
      <Show
        when={props.player.name !== DELETED_NAME && props.board.replayOf?.(props.player.id)}
        fallback={name()}
      >
        {(href) => (
          <a href={href()} title="Watch this game">
            {name()}
          </a>
        )}
      </Show>{" "}
      <Show when={tag()}>
        <small class={["tag", tag()]}>{tag()}</small>{" "}
      </Show>
    </span>
  );
}

function Line(props: { line: ScoreLine; board: BoardRowsProps }): JSX.Element {
  const unnamed = (): number => props.line.players - props.line.named.length;
  return (
    <li class={{ own: props.line.named.some(isOwn) }}>
      <span class="rank">{figure(props.line.rank)}</span>{" "}
      <span class="faces">
        <For each={props.line.named} keyed={(player) => player.id}>
          {(player) => <Avatar player={player()} />}
        </For>
      </span>
      <span class="names">
        <For each={props.line.named} keyed={(player) => player.id}>
          {(player) => <Name player={player()} board={props.board} />}
        </For>
        <Show when={unnamed() > 0}>
          <small>and {figure(unnamed())} more </small>
        </Show>
        <Show when={props.line.attempts}>
          {(count) => <small>{counted(count(), "attempt")} </small>}
        </Show>
      </span>
      <b>
        <Show when={gradeOf(props.board.rungs ?? [], props.line.score)}>
          {(grade) => <Medal grade={grade()} named />}
        </Show>
        {figure(props.line.score)}
      </b>
    </li>
  );
}

/** A board's top lines, the first three as a podium. The player and their friends are always shown. */
export function BoardRows(props: BoardRowsProps): JSX.Element {
  const [isWhole, setWhole] = createSignal(false);
  const isPicked = (player: Player): boolean => isOwn(player) || !!props.isFriend?.(player.id);
  const short = createMemo(() =>
    props.lines.filter(
      ({ named }, index) => props.isPersonal || index < FIRST_LINES || named.some(isPicked),
    ),
  );
  const lines = (): readonly ScoreLine[] => (isWhole() ? props.lines : short());
  return (
    <>
      <ol
        class={["board", { podium: !props.isPersonal && props.lines.length >= PODIUM_STEPS }]}
        aria-label="Scores"
      >
        <For each={lines()} keyed={(line) => (props.isPersonal ? line.named[0]?.id : line.score)}>
          {(line) => <Line line={line()} board={props} />}
        </For>
      </ol>
      <Show when={short().length < props.lines.length}>
        <button type="button" class="button small" onClick={() => setWhole(!isWhole())}>
          {isWhole() ? "Show fewer scores" : "Show more scores"}
        </button>
      </Show>
      <NameReport rows={lines().flatMap(({ named }) => named.map((player) => ({ player })))} />
    </>
  );
}
