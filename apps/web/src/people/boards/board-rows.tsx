import "./boards.css";
import type { JSX } from "@solidjs/web";
import { DELETED_NAME, gradeOf, handsWon, isGroupScope, type Rung } from "@wordhand/engine";
import { RULES } from "@wordhand/engine/games";
import type { ShownBoard } from "@wordhand/worker/api";
import { createMemo, createSignal, For, Show } from "solid-js";
import { Avatar } from "../../shared/ui/avatar.tsx";
import { counted, figure } from "../../shared/ui/format.ts";
import { Medal } from "../../shared/ui/medal.tsx";
import { type BoardOf, replayPath } from "./board-query.ts";

const PODIUM_STEPS = 3;
/** How many of the top lines are shown until the rest are asked for. */
const FIRST_LINES = 8;

type Line = ShownBoard["lines"][number];
type Named = Line["named"][number];

interface BoardRowsProps extends BoardOf {
  board: ShownBoard;
  /** The deal's grades. */
  rungs: readonly Rung[];
}

function Name(props: { named: Named; of: BoardRowsProps }): JSX.Element {
  const name = (): JSX.Element => <bdi>{props.named.player.name}</bdi>;
  const tag = (): Named["is"] =>
    props.named.is === "friend" && isGroupScope(props.of.scope) ? undefined : props.named.is;
  const canWatch = (): boolean =>
    props.of.board.final &&
    props.of.scope.kind !== "week" &&
    props.named.player.name !== DELETED_NAME;
  const detail = (): string => {
    const { won, attempts = 1 } = props.named;
    const parts = [
      handsWon(RULES[props.of.on.game], won),
      attempts > 1 && counted(attempts, "attempt"),
    ];
    return parts.filter(Boolean).join(" · ");
  };
  return (
    <>
      <span class="name">
        <Show when={canWatch()} fallback={name()}>
          <a href={replayPath(props.of, props.named.player.id)} title="Watch this game">
            {name()}
          </a>
        </Show>{" "}
        <Show when={props.named.crown}>
          <span class="crown" role="img" aria-label="won the crown" />
        </Show>
        <Show when={tag()}>
          <small class={["tag", tag()]}>{tag()}</small>{" "}
        </Show>
      </span>
      <Show when={detail()}>
        <small>{detail()} </small>
      </Show>
    </>
  );
}

function Row(props: { line: Line; of: BoardRowsProps }): JSX.Element {
  const unnamed = (): number => props.line.players - props.line.named.length;
  const isGraded = (): boolean => props.of.scope.kind !== "week" && RULES[props.of.on.game].hasGold;
  return (
    <li class={{ own: props.line.named[0]?.is === "you" }}>
      <span class="rank">{figure(props.line.rank)}</span>{" "}
      <span class="faces">
        <For each={props.line.named.slice(0, PODIUM_STEPS)} keyed={({ player }) => player.id}>
          {(named) => <Avatar player={named().player} />}
        </For>
      </span>
      <span class="names">
        <For each={props.line.named} keyed={({ player }) => player.id}>
          {(named) => <Name named={named()} of={props.of} />}
        </For>
        <Show when={unnamed() > 0}>
          <small>and {figure(unnamed())} more </small>
        </Show>
      </span>
      <b>
        <Show when={isGraded() && gradeOf(props.of.rungs, props.line.score)}>
          {(grade) => <Medal grade={grade()} named />}
        </Show>
        {figure(props.line.score)}
      </b>
    </li>
  );
}

/** A board's top lines, the first three as a podium. The player and their people are always shown. */
export function BoardRows(props: BoardRowsProps): JSX.Element {
  const [isWhole, setWhole] = createSignal(false);
  const short = createMemo(() =>
    props.board.lines.filter(({ named }, index) => index < FIRST_LINES || named[0]?.is),
  );
  return (
    <>
      <ol
        class={["board", { podium: props.board.lines.length >= PODIUM_STEPS }]}
        aria-label="Scores"
      >
        <For each={isWhole() ? props.board.lines : short()} keyed={({ score }) => score}>
          {(line) => <Row line={line()} of={props} />}
        </For>
      </ol>
      <Show when={short().length < props.board.lines.length}>
        <button type="button" class="button small" onClick={() => setWhole(!isWhole())}>
          {isWhole() ? "Show fewer scores" : "Show more scores"}
        </button>
      </Show>
    </>
  );
}
