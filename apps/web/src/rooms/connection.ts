/** A room as the screens see it: its latest state, its clock, and whether it can be reached. */
import { REACTIONS, type Reaction } from "@wordhand/engine";
import type { ClientMessage, Refused, RoomView, ServerMessage } from "@wordhand/engine/rooms";
import { type Accessor, createEffect, createMemo, createSignal, onSettled } from "solid-js";
import { me } from "../shared/storage/current-player.ts";
import { announce } from "../shared/ui/page.tsx";
import { nameIn } from "./seats.ts";
import { openSocket, type RoomSocket } from "./socket.ts";

const REACTION_MS = 3500;

export interface ShownReaction {
  player: string;
  reaction: Reaction;
}

export interface Connection {
  view: Accessor<RoomView | undefined>;
  /** Whether `view` is the room as it is, and what is sent will be heard. */
  isOnline: Accessor<boolean>;
  /** Whether a connection has failed, and none has been made since. */
  isLost: Accessor<boolean>;
  /** Why the room is closed to this visitor, if it is. */
  shutOut: Accessor<string | undefined>;
  /** Why the last thing sent was refused, until the room next changes. */
  refusal: Accessor<Refused | undefined>;
  reactions: Accessor<readonly ShownReaction[]>;
  /** The result of the game before this one, from `showPrevious` until `hidePrevious`. */
  previous: Accessor<RoomView | undefined>;
  showPrevious(): void;
  hidePrevious(): void;
  /** In milliseconds at this instant, by a clock that cannot be set. */
  timeLeft(): number;
  send(message: ClientMessage): void;
  /** Tells the room not to wait for this player. */
  leave(): void;
}

/** A room that has been heard from. */
export interface LiveRoom extends Connection {
  view: Accessor<RoomView>;
}

export function createConnection(code: string, isScreen: boolean): Connection {
  const [view, setView] = createSignal<RoomView>();
  const [status, setStatus] = createSignal<"new" | "online" | "lost">("new", { ownedWrite: true });
  const [shutOut, setShutOut] = createSignal<string>();
  const [refusal, setRefusal] = createSignal<Refused>();
  const [reactions, setReactions] = createSignal<readonly ShownReaction[]>([]);
  const [previous, setPrevious] = createSignal<RoomView>();
  let socket: RoomSocket | undefined;
  let deadline = 0;

  function react(shown: ShownReaction): void {
    const room = view();
    if (room) announce(`${nameIn(room, shown.player)}: ${REACTIONS[shown.reaction].label}`);
    setReactions((all) => [...all.filter(({ player }) => player !== shown.player), shown]);
    setTimeout(() => setReactions((all) => all.filter((one) => one !== shown)), REACTION_MS);
  }

  function onMessage(message: ServerMessage): void {
    if (message.type === "refused") setRefusal(message);
    if (message.type === "reaction" && message.reaction in REACTIONS) react(message);
    if (message.type === "previous") setPrevious(message.state ?? undefined);
    if (message.type !== "state") return;
    deadline = performance.now() + message.remainingMs;
    setView(message);
    setStatus("online");
    setRefusal(undefined);
  }

  onSettled(() => {
    const onLost = (): void => void setStatus("lost");
    socket = openSocket(code, isScreen, { onMessage, onLost, onShutOut: setShutOut });
    return () => socket?.close(false);
  });
  // A socket has the player and the name that it joined with.
  const player = createMemo(() => !isScreen && `${me()?.id} ${me()?.name}`);
  function rejoin(): void {
    socket?.rejoin();
    setStatus("new");
  }
  createEffect(player, rejoin, { defer: true });

  return {
    ...{ view, shutOut, refusal, reactions, previous },
    showPrevious: () => socket?.send({ type: "previous" }),
    hidePrevious: () => setPrevious(undefined),
    isOnline: () => status() === "online",
    isLost: () => status() === "lost",
    timeLeft: () => Math.max(0, deadline - performance.now()),
    send: (message) => socket?.send(message),
    leave: () => socket?.close(true),
  };
}
