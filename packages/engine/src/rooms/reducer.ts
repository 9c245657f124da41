/** A room's rules: one pure function from a room and an event to the next room. */
import type { LiveGameId } from "../games/index.ts";
import { advance, markReady, type Offer, offer, outOfOrder, start } from "./match.ts";
import { drop, forget, goOnWithoutTheAway, join, remove, stopAwaiting } from "./members.ts";
import {
  hostOf,
  isRefused,
  type Room,
  type RoomRefusal,
  runningMatch,
  type Settings,
  type Surroundings,
  waitForHost,
} from "./room.ts";

type HostAction =
  | { readonly type: "start" }
  | { readonly type: "go-on" }
  | { readonly type: "door"; readonly closed: boolean }
  | { readonly type: "remove"; readonly player: string }
  | ({ readonly type: "settings" } & Partial<Settings>);

/** What a member asks of the room. */
export type Action = HostAction | Offer | { readonly type: "ready"; readonly index: number };

/** What happened, and to whom. */
export type RoomEvent = { readonly by: string } & (
  | Action
  | { readonly type: "join"; readonly name: string }
  | { readonly type: "forget" }
  | { readonly type: "drop"; readonly onPurpose: boolean }
);

/** The game whose moves the room takes: the one on the table, or in the lobby the one to come. */
export function gameOf(room: Room): LiveGameId {
  return (room.match ?? room.settings).game;
}

export function canAnyoneStart(room: Room): boolean {
  return room.anyoneStartsAt === null && !runningMatch(room);
}

function direct(room: Room, action: HostAction, around: Surroundings): Room | RoomRefusal {
  switch (action.type) {
    case "start":
      return start(room, around);
    case "go-on":
      return goOnWithoutTheAway(room);
    case "door":
      return { ...room, closed: action.closed };
    case "remove":
      if (action.player === hostOf(room)) {
        return outOfOrder("You cannot remove yourself. Leave the room instead.");
      }
      return action.player === room.maker
        ? { code: "forbidden", detail: "Whoever made the room cannot be removed." }
        : remove(room, action.player);
    case "settings": {
      const { game = room.settings.game, roundSeconds = room.settings.roundSeconds } = action;
      return waitForHost({ ...room, settings: { game, roundSeconds } }, around.now);
    }
  }
}

function apply(room: Room, event: RoomEvent, around: Surroundings): Room | RoomRefusal {
  switch (event.type) {
    case "join":
      return join(room, { id: event.by, name: event.name }, around.now);
    case "forget":
      return forget(room, event.by);
    case "drop":
      return drop(room, event.by, event.onPurpose, around.now);
    case "move":
    case "draft":
    case "finish":
      return offer(room, event.by, event, around);
    case "ready":
      return markReady(room, event.by, event.index);
    default:
      return event.by === hostOf(room) || (event.type === "start" && canAnyoneStart(room))
        ? direct(room, event, around)
        : { code: "forbidden", detail: "Only the host can do that." };
  }
}

function stopWaitingForHost(room: Room, now: number): Room {
  const isDue = !runningMatch(room) && room.anyoneStartsAt !== null && now >= room.anyoneStartsAt;
  return isDue ? { ...room, anyoneStartsAt: null } : room;
}

/** The room once the clock has been looked at. It is the same object if nothing was due. */
export function roomAt(room: Room, now: number): Room {
  return advance(stopWaitingForHost(stopAwaiting(room, now), now), now);
}

/** The room after an event, or why it is refused. A deadline that has passed comes first. */
export function reduce(room: Room, event: RoomEvent, around: Surroundings): Room | RoomRefusal {
  const next = apply(roomAt(room, around.now), event, around);
  return isRefused(next) ? next : advance(next, around.now);
}
