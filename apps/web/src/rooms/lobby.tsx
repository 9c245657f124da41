/** Before a game: the invitation, who has come, and the host's choices. */
import type { JSX } from "@solidjs/web";
import { GAMES, LIVE_GAME_IDS, type LiveGameId } from "@wordhand/engine/games";
import { FEWEST_PLAYERS, ROUND_SECONDS, type RoomView, roomPath } from "@wordhand/engine/rooms";
import { createEffect, createMemo, Show } from "solid-js";
import { NameReport } from "../shared/reports/names-and-words.tsx";
import { hasChosenName, me, rename } from "../shared/server/identity.ts";
import { Choice } from "../shared/ui/choice.tsx";
import { FieldForm } from "../shared/ui/forms.tsx";
import { announce } from "../shared/ui/page.tsx";
import { PlayingAs } from "../shared/ui/playing-as.tsx";
import { QrCode } from "../shared/ui/qr-code.tsx";
import { ShareButtons } from "../shared/ui/share-buttons.tsx";
import { isHost, type LiveRoom, nameIn } from "./connection.ts";
import { LeaveLink, RoomFrame } from "./frame.tsx";
import { People, ReactionButtons } from "./people.tsx";

const TITLES = Object.fromEntries(LIVE_GAME_IDS.map((game) => [game, GAMES[game].title])) as Record<
  LiveGameId,
  string
>;
const PACES = { 60: "Quick", 120: "Steady", 180: "Relaxed" };

function linkTo(code: string): string {
  return location.origin + roomPath(code);
}

export function Invitation(props: { code: string; children?: JSX.Element }): JSX.Element {
  return (
    <section class="panel room-invitation" aria-label="Invitation">
      <div>
        <p class="muted">
          Scan this, or go to <b translate="no">{location.host}/live</b> and type
        </p>
        <p class="room-code" translate="no">
          <span aria-hidden="true">{props.code}</span>
          <span class="sr-only">{[...props.code].join(" ")}</span>
        </p>
      </div>
      <QrCode text={linkTo(props.code)} />
      <Show when={["localhost", "127.0.0.1"].includes(location.hostname)}>
        <p class="muted">
          This address works only on this computer. For other devices, open Wordhand here by its
          address on your network.
        </p>
      </Show>
      {props.children}
    </section>
  );
}

function paceText({ settings: { game, roundSeconds } }: RoomView): string {
  const { title, roundName, live } = GAMES[game];
  const seconds = live.moveMs(0, roundSeconds * 1000) / 1000;
  return `${title}, ${seconds} seconds a ${roundName.toLowerCase()}.`;
}

/** The host's choices and the button that deals. Everyone else is told what is coming. */
export function NextGame(props: { room: LiveRoom; action: string }): JSX.Element {
  const { view, send } = props.room;
  const isEnough = (): boolean =>
    [...view().players, ...view().watchers].filter(({ connected }) => connected).length >=
    FEWEST_PLAYERS;
  return (
    <div class="room-next">
      <Show
        when={isHost(view())}
        fallback={
          <p class="room-note">
            {paceText(view())} Waiting for <bdi>{nameIn(view(), view().host) ?? "a host"}</bdi> to
            start.
          </p>
        }
      >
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
        <p class="room-note">{paceText(view())}</p>
        <button
          type="button"
          class={["button", { primary: isEnough() }]}
          onClick={() => send({ type: "start" })}
        >
          {isEnough() ? props.action : "Waiting for another player"}
        </button>
      </Show>
    </div>
  );
}

/** The small print under a room's people. */
export function RoomLinks(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  return (
    <>
      <p class="links">
        <a href={`/rules/${view().settings.game}`} target="_blank" rel="noopener">
          How to play
        </a>
        <a href={`${roomPath(view().code)}/screen`} onClick={() => props.room.leave()}>
          Make this the shared screen
        </a>
        <LeaveLink room={props.room} />
      </p>
      <NameReport rows={[...view().players, ...view().watchers].map((player) => ({ player }))} />
    </>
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
  const invitation = (): string => `Play Wordhand with me, live!\n${linkTo(view().code)}`;
  return (
    <RoomFrame wide room={props.room} heading="Live room">
      <div class="column">
        <Invitation code={view().code}>
          <ShareButtons label="Invite" copyLabel="Copy the link" text={invitation} />
        </Invitation>
      </div>
      <div class="column">
        <section class="panel">
          <People room={props.room} />
        </section>
        <NextGame room={props.room} action="Start the game" />
        <section class="panel">
          <Show when={!hasChosenName()} fallback={<PlayingAs />}>
            <FieldForm label="Your name" initial={me()?.name} action="Change" onSubmit={rename} />
          </Show>
        </section>
        <ReactionButtons room={props.room} />
        <RoomLinks room={props.room} />
      </div>
    </RoomFrame>
  );
}
