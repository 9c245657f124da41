/** The people in a room as they are drawn, and the reactions that pass between them. */
import "./people.css";
import type { JSX } from "@solidjs/web";
import { REACTION_IDS, REACTIONS } from "@wordhand/engine";
import { MOST_PLAYERS, type RoomView, type SeenPerson } from "@wordhand/engine/rooms";
import { For, Repeat, Show } from "solid-js";
import { Avatar } from "../shared/ui/avatar.tsx";
import type { LiveRoom, ShownReaction } from "./connection.ts";
import { notesOn, seatsOf } from "./seats.ts";

/** A person's avatar, with their reaction while it lasts. */
export function Face(props: { room: LiveRoom; person: SeenPerson }): JSX.Element {
  const shown = (): ShownReaction | undefined =>
    props.room.reactions().find(({ player }) => player === props.person.id);
  return (
    <span class={["room-face", { away: !props.person.connected }]}>
      <Avatar player={props.person} />
      <Show when={shown()} keyed>
        {({ reaction }) => <i aria-hidden="true">{REACTIONS[reaction].emoji}</i>}
      </Show>
    </span>
  );
}

export function Name(props: { view: RoomView; person: SeenPerson }): JSX.Element {
  return (
    <b class="room-name">
      <bdi translate="no">{props.person.name}</bdi>
      {props.person.id === props.view.you?.id && <small> (you)</small>}
    </b>
  );
}

/** Everyone in their seat round a table, on which the children lie. */
export function Seats(props: { room: LiveRoom; children: JSX.Element }): JSX.Element {
  const { view } = props.room;
  return (
    <div class="room-table">
      <div class="room-cloth">{props.children}</div>
      <ul aria-label="Who is here">
        <For each={seatsOf(view())} keyed={({ id }) => id}>
          {(person) => (
            <li>
              <Face room={props.room} person={person()} />
              <Name view={view()} person={person()} /> <small>{notesOn(view(), person())}</small>
            </li>
          )}
        </For>
        <Repeat count={Math.max(0, MOST_PLAYERS - seatsOf(view()).length)}>
          {() => <li class="free" aria-hidden="true" />}
        </Repeat>
      </ul>
    </div>
  );
}

/** Who has finished this move, small enough to sit above the cards. */
export function Finished(props: { room: LiveRoom }): JSX.Element {
  const { view } = props.room;
  const label = (): string => {
    const names = view().players.flatMap(({ name, moved }) => (moved ? name : []));
    return `Finished: ${names.join(", ") || "nobody yet"}`;
  };
  return (
    <div class="room-finished" role="img" aria-label={label()} title={label()}>
      <For each={view().players} keyed={({ id }) => id}>
        {(player) => (
          <span class={{ moved: player().moved }}>
            <Avatar player={player()} />
          </span>
        )}
      </For>
    </div>
  );
}

export function ReactionButtons(props: { room: LiveRoom }): JSX.Element {
  return (
    <Show when={props.room.view().you}>
      <fieldset class="room-reactions" aria-label="React">
        <For each={REACTION_IDS}>
          {(reaction) => (
            <button
              type="button"
              class="button"
              aria-label={REACTIONS[reaction].label}
              onClick={() => props.room.send({ type: "react", reaction })}
            >
              {REACTIONS[reaction].emoji}
            </button>
          )}
        </For>
      </fieldset>
    </Show>
  );
}
