/** The end of a game: the podium, everyone's moves, the player's review and the rematch. */
import "./podium.css";
import { dynamicComponent, type JSX } from "@solidjs/web";
import type { RoomView } from "@wordhand/engine/rooms";
import { createSignal, For, Loading, onSettled, Show, untrack } from "solid-js";
import { VIEWS } from "../play/games/views.tsx";
import { Review } from "../play/review/review.tsx";
import { celebrate } from "../shared/effects/effects.ts";
import { Dialog } from "../shared/ui/dialog.tsx";
import { ordinal } from "../shared/ui/format.ts";
import { announce } from "../shared/ui/page.tsx";
import { ShareButtons } from "../shared/ui/share-buttons.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomFrame } from "./frame.tsx";
import { Choices, Invitation, NamePrompt, NextGame } from "./lobby.tsx";
import { gameIn } from "./own-table.ts";
import { Face, Name, ReactionButtons } from "./people.tsx";
import { podiumOf, resultText, scoreboardOf, winnerText } from "./scoreboard.ts";
import { isDealtIn, notesOn } from "./seats.ts";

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
        <For each={podiumOf(view())} keyed={({ place }) => place}>
          {(step) => (
            <li data-place={step().place} style={{ "--players": step().players.length }}>
              <For each={step().players} keyed={({ id }) => id}>
                {(player) => (
                  <span class="room-winner">
                    <Show when={step().place === 1}>
                      <span class="crown" />
                    </Show>
                    <Face room={props.room} person={player()} />
                    <Name view={view()} person={player()} />
                  </span>
                )}
              </For>
              <p>
                <span class="room-score">{step().score}</span>{" "}
                <small>{ordinal(step().place)}</small>
              </p>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}

/** Everyone's final score, which opens on their moves, and then those who play next. */
export function FinalScores(props: { view: RoomView }): JSX.Element {
  const Working = dynamicComponent(() => VIEWS[props.view.game].Working);
  return (
    <ol class="panel ruled room-scores" aria-label="Final scores">
      <For each={scoreboardOf(props.view)} keyed={({ player }) => player.id}>
        {(row) => (
          <li>
            <details>
              <summary class="room-row">
                <span class="room-place">{row().place}</span>
                <span class="room-who">
                  <Name view={props.view} person={row().player} />{" "}
                  <small>{notesOn(props.view, row().player)}</small>
                </span>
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
      <For each={props.view.watchers} keyed={({ id }) => id}>
        {(watcher) => (
          <li class="room-row">
            <span class="room-place" />
            <span class="room-who">
              <Name view={props.view} person={watcher()} />{" "}
              <small>{notesOn(props.view, watcher())}</small>
            </span>
          </li>
        )}
      </For>
    </ol>
  );
}

function OwnReview(props: { view: RoomView }): JSX.Element {
  const { game, dictionary, deal, moves } = gameIn(untrack(() => props.view));
  return <Review played={{ game, dictionary, deal, moves }} />;
}

/** Solving takes a phone some seconds, so the review waits to be asked for. */
function Result(props: { view: RoomView }): JSX.Element {
  const [isAsked, setAsked] = createSignal(false);
  return (
    <>
      <FinalScores view={props.view} />
      <ShareButtons label="Share the result" text={() => resultText(props.view, location.origin)} />
      <Show when={isDealtIn(props.view)}>
        <Show
          when={isAsked()}
          fallback={
            <button type="button" class="button" onClick={() => setAsked(true)}>
              Review your game
            </button>
          }
        >
          <OwnReview view={props.view} />
        </Show>
      </Show>
    </>
  );
}

/** The last game's result, for whoever was still reading it when the rematch began. */
export function PreviousResult(props: { room: LiveRoom }): JSX.Element {
  return (
    <Show when={props.room.previous()} keyed>
      {(view) => (
        <Dialog title={`Game ${view.number}’s result`} onClose={props.room.hidePrevious}>
          <Result view={view} />
        </Dialog>
      )}
    </Show>
  );
}

export function Over(props: { room: LiveRoom; notice?: string }): JSX.Element {
  const { view } = props.room;
  return (
    <RoomFrame
      wide
      room={props.room}
      heading={`Game ${view().number} is over`}
      notice={props.notice}
    >
      <div class="column">
        <Podium room={props.room} />
        <ReactionButtons room={props.room} />
        <NextGame room={props.room} />
      </div>
      <div class="column">
        <Result view={view()} />
        <Choices room={props.room} />
        <NamePrompt />
        <Invitation view={view()} />
      </div>
    </RoomFrame>
  );
}
