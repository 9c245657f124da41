/** Remembers the player's room, so that they can find their way back from another page. */
import type { JSX } from "@solidjs/web";
import { createEffect, Show } from "solid-js";
import * as v from "valibot";
import { ApiError } from "../shared/server/api.ts";
import { createOwnQuery } from "../shared/server/api-query.ts";
import { playerSignal } from "../shared/storage/player-storage.ts";

/** The code of the room that this player was last in. */
export const lastRoom = playerSignal("last-room", v.nullable(v.string()), null);

/** The same, until the room has said that it has no game for them. It is then asked no more. */
export const roomInPlay = playerSignal("room-in-play", v.nullable(v.string()), null);

/** A button that leads back to a live game in play. It draws nothing if there is none. */
export function BackToGame(): JSX.Element {
  const room = createOwnQuery("GET /rooms/{code}", () => {
    const code = roomInPlay.value();
    return code ? { code } : undefined;
  });
  const isOver = (): boolean => {
    const error = room.error();
    return room.data()?.playing === false || (error instanceof ApiError && error.isFinal);
  };
  createEffect(isOver, (over) => void (over && roomInPlay.update(() => null)));
  return (
    <Show when={room.data()?.playing}>
      <a class="button mint" href={room.data()?.url}>
        Back to your live game
      </a>
    </Show>
  );
}
