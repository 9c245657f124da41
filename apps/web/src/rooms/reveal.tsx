/** After each move: everyone's words or swaps, and the order as it changes. */
import "./reveal.css";
import type { JSX } from "@solidjs/web";
import { GAMES } from "@wordhand/engine/games";
import { byId, type SeenPlayer } from "@wordhand/engine/rooms";
import { createMemo, For, onSettled, Show } from "solid-js";
import { CountUp } from "../play/table/motion.tsx";
import { MainButton } from "../play/table/parts.tsx";
import { cue } from "../shared/effects/effects.ts";
import { hueOf } from "../shared/ui/avatar.tsx";
import { figure } from "../shared/ui/format.ts";
import { WordCards } from "../shared/ui/letter-cards.tsx";
import { announce } from "../shared/ui/page.tsx";
import { Word } from "../shared/words/word.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomClock, RoomFrame } from "./frame.tsx";
import { Face, Name, ReactionButtons } from "./people.tsx";
import {
  bestWord,
  remarkOn,
  type ScoreboardRow,
  scoreboardOf,
  spokenReveal,
  wordsIn,
} from "./scoreboard.ts";

/** The length of the leader's bar, which leaves it room to grow. */
const LEADER_SHARE = 0.95;

function Played(props: { row: ScoreboardRow }): JSX.Element {
  const swaps = (): readonly Record<"out" | "in", string>[] =>
    props.row.move?.type === "swaps" ? props.row.move.swaps : [];
  return (
    <div class="room-played">
      <For each={wordsIn(props.row.move).map(({ word }) => word)}>
        {(word) => (
          <Word word={word}>
            <WordCards word={word} />
          </Word>
        )}
      </For>
      <For each={swaps()} keyed={false}>
        {(swap) => (
          <span class="room-swap" role="img" aria-label={`${swap().out} for ${swap().in}`}>
            <s translate="no">{swap().out}</s>
            →
            <WordCards word={swap().in} />
          </span>
        )}
      </For>
      <Show when={remarkOn(props.row)}>{(remark) => <small>{remark()}</small>}</Show>
    </div>
  );
}

function Row(props: { room: LiveRoom; row: ScoreboardRow; top: number }): JSX.Element {
  const player = (): SeenPlayer => props.row.player;
  const before = (): number => player().score - props.row.points;
  return (
    <li
      class={["panel", { own: player().id === props.room.view().you?.id }]}
      style={{
        "--hue": hueOf(player()),
        "--climbed": props.row.rowsClimbed,
        "--before": (LEADER_SHARE * before()) / props.top,
        "--share": (LEADER_SHARE * player().score) / props.top,
      }}
    >
      <div class="room-row">
        <span class="room-place">{props.row.place}</span>
        <Face room={props.room} person={player()} />
        <p>
          <Name view={props.room.view()} person={player()} />{" "}
          <small>
            {props.row.points >= 0 && "+"}
            {figure(props.row.points)}
            <Show when={props.row.climb}>
              {(climb) => (
                <span role="img" aria-label={`${climb() > 0 ? "up" : "down"} ${Math.abs(climb())}`}>
                  {climb() > 0 ? " ▲ " : " ▼ "}
                  {Math.abs(climb())}
                </span>
              )}
            </Show>
          </small>
        </p>
        <span class="room-score">
          <CountUp from={before()} value={player().score} />
        </span>
      </div>
      <Played row={props.row} />
      <span class="room-bar" />
    </li>
  );
}

/**
 * It is at the top, where the table has no button before a reveal or after it, so that a second tap on
 * either presses nothing. It takes no bare Enter, since a player may still be typing at a deadline.
 */
function Ready(props: { room: LiveRoom; isReady: boolean }): JSX.Element {
  const { view, send } = props.room;
  return (
    <Show
      when={!props.isReady}
      fallback={
        <p class="button room-ready" role="status">
          Waiting for the others…
        </p>
      }
    >
      <MainButton onPress={() => send({ type: "ready", index: view().index })}>Ready</MainButton>
    </Show>
  );
}

export function Reveal(props: { room: LiveRoom; notice?: string }): JSX.Element {
  const { view } = props.room;
  const rules = createMemo(() => GAMES[view().game]);
  const scoreboard = createMemo(() => scoreboardOf(view()));
  const own = (): SeenPlayer | undefined => byId(view().players, view().you?.id ?? null);
  const next = (): string =>
    view().index + 1 < rules().live.moves ? rules().live.moveName(view().index + 1) : "Podium";
  onSettled(() => {
    announce(spokenReveal(view()));
    cue("bank");
  });
  return (
    <RoomFrame
      room={props.room}
      heading={`${rules().live.moveName(view().index)} is in`}
      gauge={<RoomClock room={props.room} label={`${next()} in`} />}
      notice={props.notice}
    >
      <Show when={own()}>{(player) => <Ready room={props.room} isReady={player().ready} />}</Show>
      <ol class="room-scoreboard" aria-label="Scores">
        <For each={scoreboard()} keyed={({ player }) => player.id}>
          {(row) => <Row room={props.room} row={row()} top={scoreboard()[0]?.player.score || 1} />}
        </For>
      </ol>
      <div class="room-foot">
        <ReactionButtons room={props.room} />
        <p class="room-status">
          <Show when={bestWord(view())} fallback={`Next: ${next()}`}>
            {(best) => (
              <>
                Word of the {rules().roundName.toLowerCase()}{" "}
                <b translate="no">
                  {best().word} · {best().points}
                </b>
              </>
            )}
          </Show>
        </p>
      </div>
    </RoomFrame>
  );
}
