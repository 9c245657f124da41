/** What is seldom wanted in a room, or should take two taps: leaving, removing and the door. */
import type { JSX } from "@solidjs/web";
import { roomPath, type SeenPerson } from "@wordhand/engine/rooms";
import { createSignal, For, Show } from "solid-js";
import { NameReport } from "../shared/reports/names-and-words.tsx";
import { rename } from "../shared/server/session.ts";
import { me } from "../shared/storage/current-player.ts";
import { Confirm, MoreMenu } from "../shared/ui/dialog.tsx";
import { FieldForm } from "../shared/ui/forms.tsx";
import { PlayingAs } from "../shared/ui/playing-as.tsx";
import type { LiveRoom } from "./connection.ts";
import { Name } from "./people.tsx";
import { canRemove, isHost, seatsOf } from "./seats.ts";

export function NameForm(): JSX.Element {
  return <FieldForm label="Your name" initial={me()?.name} action="Change" onSubmit={rename} />;
}

/** The links that the table's own menu has too. */
export function RoomLinks(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  return (
    <>
      <Show when={view().number > 1}>
        <button type="button" class="link" onClick={() => props.room.showPrevious()}>
          Game {view().number - 1}’s result
        </button>
      </Show>
      <a href="/live" onClick={() => props.room.leave()}>
        Leave the room
      </a>
    </>
  );
}

function Remove(props: { room: LiveRoom; person: SeenPerson }): JSX.Element {
  const { view, send } = props.room;
  const [alsoClose, setAlsoClose] = createSignal(false);
  function remove(): void {
    if (alsoClose()) send({ type: "door", closed: true });
    send({ type: "remove", player: props.person.id });
  }
  return (
    <Confirm
      label="Remove"
      spoken={`Remove ${props.person.name}`}
      question={`Remove ${props.person.name}?`}
      answer="Yes, remove"
      onConfirm={remove}
    >
      <Show when={!view().closed} fallback="They cannot come back while the room is closed.">
        They could come back as a new guest, unless you close the room.
        <Door isClosed={alsoClose()} onChange={setAlsoClose} />
      </Show>
    </Confirm>
  );
}

function Door(props: { isClosed: boolean; onChange(isClosed: boolean): void }): JSX.Element {
  return (
    <button
      type="button"
      class="switch room-door"
      role="switch"
      aria-checked={props.isClosed ? "true" : "false"}
      onClick={() => props.onChange(!props.isClosed)}
    >
      Close the room to newcomers
    </button>
  );
}

function HostControls(props: { room: LiveRoom }): JSX.Element {
  const { view, send } = props.room;
  const removable = (): SeenPerson[] => seatsOf(view()).filter((one) => canRemove(view(), one));
  return (
    <>
      <Door isClosed={view().closed} onChange={(closed) => send({ type: "door", closed })} />
      <ul class="listing" aria-label="Players">
        <For each={removable()} keyed={({ id }) => id}>
          {(person) => (
            <li>
              <Name view={view()} person={person()} />
              <Remove room={props.room} person={person()} />
            </li>
          )}
        </For>
      </ul>
    </>
  );
}

export function RoomMenu(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  return (
    <MoreMenu title="Menu">
      <div class="links">
        <a href="/">Today</a>
        <a href={`/rules/${view().settings.game}`} target="_blank" rel="noopener">
          Rules
        </a>
        <a href={`${roomPath(view().code)}/screen`} onClick={() => props.room.leave()}>
          Make this the shared screen
        </a>
        <RoomLinks room={props.room} />
      </div>
      <Show when={view().phase === "lobby" || view().phase === "over"}>
        <NameForm />
        <PlayingAs />
      </Show>
      <Show when={isHost(view())}>
        <HostControls room={props.room} />
      </Show>
      <NameReport rows={seatsOf(view()).map((player) => ({ player }))} />
    </MoreMenu>
  );
}
