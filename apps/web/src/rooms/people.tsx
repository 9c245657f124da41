/** Who is in a room, and the reactions that pass between them. */
import type { JSX } from "@solidjs/web";
import { REACTION_IDS, REACTIONS } from "@wordhand/engine";
import { byId, type RoomView, type SeenPerson } from "@wordhand/engine/rooms";
import { For, Show } from "solid-js";
import { Avatar } from "../shared/ui/avatar.tsx";
import { Confirm } from "../shared/ui/dialog.tsx";
import { counted } from "../shared/ui/format.ts";
import { isHost, type LiveRoom, type ShownReaction } from "./connection.ts";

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

export function Name(props: { room: LiveRoom; person: SeenPerson }): JSX.Element {
  return (
    <b class="room-name">
      <bdi translate="no">{props.person.name}</bdi>
      {props.person.id === props.room.view().you?.id && <small> (you)</small>}
    </b>
  );
}

function activityOf({ phase, players }: RoomView, person: SeenPerson): string | false {
  const player = byId(players, person.id);
  if (phase === "move" && player?.moved) return "Finished ✓";
  if (!person.connected) return "Away";
  if (!player) return "Plays next game";
  return phase === "move" && "Thinking…";
}

function notesOn(view: RoomView, person: SeenPerson): string {
  const player = view.index > 0 && byId(view.players, person.id);
  const wins = view.phase === "over" && counted(person.wins, "win");
  const score = player && counted(player.score, "point");
  return [person.id === view.host && "Host", wins, score, activityOf(view, person)]
    .filter(Boolean)
    .join(" · ");
}

/** Everyone in the room and what they are doing, with the host's way to remove them. */
export function People(props: { room: LiveRoom }): JSX.Element {
  const { view, send } = props.room;
  const people = (): SeenPerson[] => {
    const all = [...view().players.toSorted((a, b) => b.score - a.score), ...view().watchers];
    return view().phase === "over" ? all.sort((a, b) => b.wins - a.wins) : all;
  };
  return (
    <ul class="room-people" aria-label="Who is here">
      <For each={people()} keyed={({ id }) => id}>
        {(person) => (
          <li>
            <Face room={props.room} person={person()} />
            <p>
              <Name room={props.room} person={person()} />{" "}
              <small>{notesOn(view(), person())}</small>
            </p>
            <Show when={isHost(view()) && person().id !== view().host}>
              <Confirm
                label="Remove"
                spoken={`Remove ${person().name}`}
                question={`Remove ${person().name}?`}
                answer="Yes, remove"
                onConfirm={() => send({ type: "remove", player: person().id })}
              >
                They will not be able to join this room again.
              </Confirm>
            </Show>
          </li>
        )}
      </For>
    </ul>
  );
}

/** Who has finished this move, small enough to sit beside the clock. */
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
      <fieldset class="actions room-reactions" aria-label="React" data-quick-taps>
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
