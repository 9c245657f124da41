import { dynamic, type JSX } from "@solidjs/web";
import type { RoomView } from "@wordhand/engine/rooms";
import { type Component, createMemo, Show, untrack } from "solid-js";
import type { LiveRoom } from "./connection.ts";

export type Screens = Record<RoomView["phase"], Component<{ room: LiveRoom }>>;

/**
 * Draws the screen for the room's phase. Each is made afresh for its own game and move, and sees only
 * the states of that one, so none need allow for a room that has moved on.
 */
export function Phases(props: { room: LiveRoom; screens: Screens }): JSX.Element {
  const { view } = props.room;
  const turn = createMemo(() => `${view().number} ${view().index} ${view().phase}`);
  return (
    <Show when={turn()} keyed>
      {(own) => {
        let last = untrack(view);
        const Screen = dynamic(() => props.screens[last.phase]);
        const ownView = createMemo(() => {
          if (turn() === own) last = view();
          return last;
        });
        const room = { ...props.room, view: ownView };
        return <Screen room={room} />;
      }}
    </Show>
  );
}
