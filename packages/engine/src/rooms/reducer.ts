/** A room's rules: one pure function from a room and an event to the next room. */
import type { LiveGameId } from "../games/index.ts";
import { advance, markReady, type Offer, offer, outOfOrder, start } from "./match.ts";
import { drop, join, remove, stopAwaiting } from "./members.ts";
import {
  hostOf,
  isRefused,
  type Room,
  type RoomRefusal,
  type Settings,
  type Surroundings,
} from "./room.ts";

type HostAction =
  | { readonly type: "start" }
  | { readonly type: "remove"; readonly player: string }
  | ({ readonly type: "settings" } & Partial<Settings>);

/** What a member asks of the room. */
export type Action = HostAction | Offer | { readonly type: "ready"; readonly index: number };

/** What happened, and to whom. */
export type RoomEvent = { readonly by: string } & (
  | Action
  | { readonly type: "join"; readonly name: string }
  | { readonly type: "drop"; readonly onPurpose: boolean }
);

/** The game whose moves the room takes: the one on the table, or in the lobby the one to come. */
export function gameOf(room: Room): LiveGameId {
  return (room.match ?? room.settings).game;
}

function direct(room: Room, action: HostAction, around: Surroundings): Room | RoomRefusal {
  switch (action.type) {
    case "start":
      return start(room, around);
    case "remove":
      return action.player === hostOf(room)
        ? outOfOrder("You cannot remove yourself. Leave the room instead.")
        : remove(room, action.player);
    case "settings": {
      const { game = room.settings.game, roundSeconds = room.settings.roundSeconds } = action;
      return { ...room, settings: { game, roundSeconds } };
    }
  }
}

function apply(room: Room, event: RoomEvent, around: Surroundings): Room | RoomRefusal {
  switch (event.type) {
    case "join":
      return join(room, { id: event.by, name: event.name });
    case "drop":
      return drop(room, event.by, event.onPurpose, around.now);
    case "move":
    case "draft":
      return offer(room, event.by, event, around);
    case "ready":
      return markReady(room, event.by, event.index);
    default:
      return event.by === hostOf(room)
        ? direct(room, event, around)
        : { code: "forbidden", detail: "Only the host can do that." };
  }
}

/** The room once the clock has been looked at. It is the same object if nothing was due. */
export function roomAt(room: Room, now: number): Room {
  return advance(stopAwaiting(room, now), now);
}

/** The room after an event, or why it is refused. A deadline that has passed comes first. */
export function reduce(room: Room, event: RoomEvent, around: Surroundings): Room | RoomRefusal {
  const next = apply(roomAt(room, around.now), event, around);
  return isRefused(next) ? next : advance(next, around.now);
}
