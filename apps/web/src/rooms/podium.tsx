/** The end of a game: the podium, everyone's moves, the player's review and the rematch. */
import "./podium.css";
import { dynamic, type JSX } from "@solidjs/web";
import { byId } from "@wordhand/engine/rooms";
import { createMemo, createSignal, For, Loading, onSettled, Show, untrack } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { createAnalysis } from "../play/review/analysis.ts";
import { Review } from "../play/review/review.tsx";
import { celebrate } from "../shared/effects/effects.ts";
import { announce } from "../shared/ui/page.tsx";
import { ShareButtons } from "../shared/ui/share-buttons.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomFrame } from "./frame.tsx";
import { NextGame, RoomLinks } from "./lobby.tsx";
import { gameIn } from "./own-game.ts";
import { Face, Name, People, ReactionButtons } from "./people.tsx";
import { MEDALS, resultText, scoreboardOf, winnerText } from "./scoreboard.ts";

export function Podium(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  let podium: HTMLElement | undefined;
  onSettled(() => {
    const scoreboard = scoreboardOf(view());
    const scores = scoreboard.map(({ player }) => `${player.name} ${player.score}`);
    announce(`${winnerText(view())}. ${scores.join(", ")}.`);
    const own = scoreboard.find(({ player }) => player.id === view().you?.id);
    if (!own || own.place === 1) celebrate("promotion", podium);
  });
  return (
    <section class="room-podium" ref={podium}>
      <h2 class="headline">{winnerText(view())}</h2>
      <ol aria-label="Podium">
        <For each={scoreboardOf(view()).slice(0, MEDALS.length)} keyed={({ player }) => player.id}>
          {(row) => (
            <li data-place={row().place}>
              <Face room={props.room} person={row().player} />
              <Name room={props.room} person={row().player} />
              <p>
                <span class="room-score">{row().player.score}</span>
                <small>{["1st", "2nd", "3rd"][row().place - 1]}</small>
              </p>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}

/** Everyone's final score, which opens on their moves. */
function FinalScores(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const Working = dynamic(() => VIEWS[view().game].Working);
  return (
    <ol class="panel room-scores" aria-label="Final scores">
      <For each={scoreboardOf(view())} keyed={({ player }) => player.id}>
        {(row) => (
          <li>
            <details>
              <summary class="room-row">
                <span class="room-place">{row().place}</span>
                <Name room={props.room} person={row().player} />
                <span class="room-score">{row().player.score}</span>
              </summary>
              {/* The moves of a finished game never change, so they are drawn once. */}
              <Loading>
                <Working steps={untrack(() => row().player.steps)} />
              </Loading>
            </details>
          </li>
        )}
      </For>
    </ol>
  );
}

/** Solving takes a phone some seconds, so it waits to be asked for. */
function OwnReview(props: { room: LiveRoom }): JSX.Element {
  const [isAsked, setAsked] = createSignal(false);
  const { game, dictionary, deal, moves } = gameIn(untrack(props.room.view));
  const played = { game, dictionary, deal, moves };
  return (
    <Show
      when={isAsked()}
      keyed
      fallback={
        <button type="button" class="button" onClick={() => setAsked(true)}>
          Review your game
        </button>
      }
    >
      {(_) => {
        const analysis = createAnalysis(played);
        return <Review played={played} analysis={analysis} />;
      }}
    </Show>
  );
}

export function Over(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const player = createMemo(() => byId(view().players, view().you?.id ?? null)?.id);
  return (
    <RoomFrame wide room={props.room} heading={`Game ${view().number} is over`}>
      <div class="column">
        <Podium room={props.room} />
        <ReactionButtons room={props.room} />
        <NextGame room={props.room} action="Rematch" />
        <ShareButtons label="Share the result" text={() => resultText(view())} />
      </div>
      <div class="column">
        <FinalScores room={props.room} />
        <Show when={player()} keyed>
          {(_) => <OwnReview room={props.room} />}
        </Show>
        <section class="panel">
          <h2>Wins in this room</h2>
          <People room={props.room} />
        </section>
        <RoomLinks room={props.room} />
      </div>
    </RoomFrame>
  );
}
