/** After each move: everyone's words or swaps, and the order as it changes. */
import "./reveal.css";
import type { JSX } from "@solidjs/web";
import { GAMES } from "@wordhand/engine/games";
import { byId, type SeenPlayer } from "@wordhand/engine/rooms";
import { createMemo, createSignal, For, onSettled, Show } from "solid-js";
import { CountUp } from "../play/table/motion.tsx";
import { MainButton } from "../play/table/parts.tsx";
import { cue } from "../shared/effects/effects.ts";
import { hueOf } from "../shared/ui/avatar.tsx";
import { figure } from "../shared/ui/format.ts";
import { announce } from "../shared/ui/page.tsx";
import { Word } from "../shared/words/word.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomClock, RoomFrame } from "./frame.tsx";
import { LIVE_TABLES } from "./own-game.ts";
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
const LAST_MOMENT_MS = 1500;

function Letters(props: { room: LiveRoom; text: string }): JSX.Element {
  const rare = (): string => LIVE_TABLES[props.room.view().game].rareLetters;
  return (
    <span class="room-letters" aria-hidden="true" translate="no">
      <For each={[...props.text]} keyed={false}>
        {(letter, order) => (
          <span class={{ rare: rare().includes(letter()) }} style={{ "--order": order }}>
            {letter()}
          </span>
        )}
      </For>
    </span>
  );
}

function Played(props: { room: LiveRoom; row: ScoreboardRow }): JSX.Element {
  const swaps = (): readonly Record<"out" | "in", string>[] =>
    props.row.move?.type === "swaps" ? props.row.move.swaps : [];
  return (
    <div class="room-played">
      <For each={wordsIn(props.row.move).map(({ word }) => word)}>
        {(word) => (
          <Word word={word}>
            <Letters room={props.room} text={word} />
          </Word>
        )}
      </For>
      <For each={swaps()} keyed={false}>
        {(swap) => (
          <span class="room-swap" role="img" aria-label={`${swap().out} for ${swap().in}`}>
            <s translate="no">{swap().out}</s>
            →
            <Letters room={props.room} text={swap().in} />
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
          <Name room={props.room} person={player()} />{" "}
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
      <Played room={props.room} row={props.row} />
      <span class="room-bar" />
    </li>
  );
}

/** The button goes before the reveal does, or a late tap would press what takes its place. */
function Ready(props: { room: LiveRoom; isReady: boolean }): JSX.Element {
  const { view, send, timeLeft } = props.room;
  const [isEnding, setEnding] = createSignal(false);
  onSettled(() => {
    const timer = setTimeout(() => setEnding(true), timeLeft() - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  });
  return (
    <Show
      when={!props.isReady && !isEnding()}
      fallback={
        <p class="button room-ready" role="status">
          {isEnding() ? "Here it comes…" : "Waiting for the others…"}
        </p>
      }
    >
      <MainButton takesEnter onPress={() => send({ type: "ready", index: view().index })}>
        Ready
      </MainButton>
    </Show>
  );
}

export function Reveal(props: { room: LiveRoom }): JSX.Element {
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
    >
      <ol class="room-scoreboard" aria-label="Standings">
        <For each={scoreboard()} keyed={({ player }) => player.id}>
          {(row) => <Row room={props.room} row={row()} top={scoreboard()[0]?.player.score || 1} />}
        </For>
      </ol>
      <div class="room-foot">
        <Show when={bestWord(view())}>
          {(best) => (
            <p class="split-row room-best">
              <span class="muted">Word of the {rules().roundName.toLowerCase()}</span>
              <b translate="no">
                {best().word} · {best().points}
              </b>
            </p>
          )}
        </Show>
        <ReactionButtons room={props.room} />
        <Show when={own()}>{(player) => <Ready room={props.room} isReady={player().ready} />}</Show>
      </div>
    </RoomFrame>
  );
}
