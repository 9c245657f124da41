/** Before a game: who has come, the invitation, and the host's choices. */
import type { JSX } from "@solidjs/web";
import { GAMES, LIVE_GAME_IDS, type LiveGameId } from "@wordhand/engine/games";
import { ROUND_SECONDS, type RoomView, roomPath } from "@wordhand/engine/rooms";
import { createEffect, createMemo, Show } from "solid-js";
import { hasChosenName } from "../shared/storage/current-player.ts";
import { Choice } from "../shared/ui/choice.tsx";
import { announce } from "../shared/ui/page.tsx";
import { QrCode } from "../shared/ui/qr-code.tsx";
import { ShareButtons } from "../shared/ui/share-buttons.tsx";
import type { LiveRoom } from "./connection.ts";
import { RoomFrame } from "./frame.tsx";
import { NameForm } from "./menu.tsx";
import { ReactionButtons, Seats } from "./people.tsx";
import { canStart, hasEnoughPlayers, isHost, nameIn } from "./seats.ts";

const TITLES = Object.fromEntries(LIVE_GAME_IDS.map((game) => [game, GAMES[game].title])) as Record<
  LiveGameId,
  string
>;
const PACES = { 60: "Quick", 120: "Steady", 180: "Relaxed" };

function Code(props: { code: string }): JSX.Element {
  return (
    <p class="room-code" translate="no">
      <span aria-hidden="true">{props.code}</span>
      <span class="sr-only">{[...props.code].join(" ")}</span>
    </p>
  );
}

export function Invitation(props: { view: RoomView }): JSX.Element {
  const link = (): string => location.origin + roomPath(props.view.code);
  const text = (): string => `Play Wordhand with me, live!\n${link()}`;
  return (
    <section class="panel room-invitation" aria-label="Invitation">
      <Show
        when={!props.view.closed}
        fallback={<p class="muted">This room is closed to newcomers.</p>}
      >
        <div>
          <p class="muted">
            Scan this, or go to <b translate="no">{location.host}/live</b> and type
          </p>
          <Code code={props.view.code} />
        </div>
        <QrCode text={link()} />
        <Show when={["localhost", "127.0.0.1"].includes(location.hostname)}>
          <p class="muted">
            This address works only on this computer. For other devices, open Wordhand here by its
            address on your network.
          </p>
        </Show>
        <Show when={props.view.you}>
          <ShareButtons
            label="Invite"
            copyLabel="Copy link"
            primary={props.view.players.length === 1}
            text={text}
          />
        </Show>
      </Show>
    </section>
  );
}

function paceText({ settings: { game, roundSeconds } }: RoomView): string {
  const { title, roundName, live } = GAMES[game];
  const seconds = live.moveMs(0, roundSeconds * 1000) / 1000;
  return `${title}, ${seconds} seconds a ${roundName.toLowerCase()}.`;
}

/** What the host chooses for the next game. */
export function Choices(props: { room: LiveRoom }): JSX.Element {
  const { view, send } = props.room;
  return (
    <Show when={isHost(view())}>
      <div class="room-choices">
        <Choice
          legend="Game"
          options={TITLES}
          value={view().settings.game}
          onChange={(game) => send({ type: "settings", game })}
        />
        <Choice
          legend="Pace"
          options={PACES as Record<string, string>}
          value={String(view().settings.roundSeconds)}
          onChange={(pace) =>
            send({ type: "settings", roundSeconds: ROUND_SECONDS.find((one) => `${one}` === pace) })
          }
        />
      </div>
    </Show>
  );
}

/** What is coming, and the button that deals it. */
export function NextGame(props: { room: LiveRoom }): JSX.Element {
  const { view, send } = props.room;
  const action = (): string => (view().number > 0 ? "Rematch" : "Start the game");
  return (
    <div class="room-next">
      <Show when={canStart(view())}>
        <button
          type="button"
          class={["button", { primary: hasEnoughPlayers(view()) }]}
          onClick={() => send({ type: "start" })}
        >
          {hasEnoughPlayers(view()) ? action() : "Waiting for another player"}
        </button>
      </Show>
      <p class="room-note">
        {paceText(view())}{" "}
        <Show when={!canStart(view())}>
          Waiting for{" "}
          <bdi>{view().anyoneCanStart ? "anyone" : (nameIn(view(), view().host) ?? "a host")}</bdi>{" "}
          to start.
        </Show>
      </p>
    </div>
  );
}

/** Asks for a name between games, until the player has chosen one. */
export function NamePrompt(): JSX.Element {
  return (
    <Show when={!hasChosenName()}>
      <section class="panel">
        <NameForm />
      </section>
    </Show>
  );
}

export function LobbyTable(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  return (
    <Seats room={props.room}>
      <small>Room</small>
      <Code code={view().code} />
      <small>{TITLES[view().settings.game]}</small>
    </Seats>
  );
}

export function Lobby(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const names = createMemo(() =>
    view()
      .players.map(({ name }) => name)
      .join(", "),
  );
  createEffect(names, (here) => announce(`In the room: ${here}.`), { defer: true });
  return (
    <RoomFrame wide room={props.room} heading="Live room">
      <div class="column">
        <LobbyTable room={props.room} />
        <NextGame room={props.room} />
      </div>
      <div class="column">
        <Invitation view={view()} />
        <NamePrompt />
        <Choices room={props.room} />
        <ReactionButtons room={props.room} />
      </div>
    </RoomFrame>
  );
}
