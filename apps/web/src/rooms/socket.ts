/** A room's socket, which comes back by itself and notices when it has silently died. */
import {
  CLOSE_CODES,
  type ClientMessage,
  PING,
  type RoomView,
  type ServerMessage,
  SILENCE_MS,
} from "@wordhand/engine/rooms";
import ReconnectingWebSocket from "partysocket/ws";
import { ApiError, api, tokens } from "../shared/server/api.ts";
import { onReturn } from "../shared/server/query.ts";
import { ensurePlayer } from "../shared/server/session.ts";
import { latestPlayerId } from "../shared/storage/current-player.ts";

const PING_MS = 2000;
/** How long the room's own alarm is given to end a phase, before the room is asked. */
const ALARM_MS = 1000;
const NEEDS_COOKIES = "A live room needs cookies, and this browser is refusing them.";

/** The clock runs on meanwhile, so the pauses between tries stay short. */
const RETRYING = { minReconnectionDelay: 500, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 };

interface Listener {
  onMessage(message: ServerMessage): void;
  onLost(): void;
  /** The room will not have this visitor, and no more tries are made. */
  onShutOut(reason: string): void;
}

export interface RoomSocket {
  /** What is sent without a connection is dropped. */
  send(message: ClientMessage): void;
  /** Joins again, as whoever the player is by then. */
  rejoin(): void;
  close(onPurpose: boolean): void;
}

/** Why the room would refuse the socket, which a browser is not told by the socket itself. */
async function whyRefused(code: string, isScreen: boolean): Promise<string | undefined> {
  try {
    await api("GET /rooms/{code}", { code });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // The socket's own pauses are shorter than any that the server asks for.
    await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs));
    if (!error.isFinal || error.isWrongPlayer) throw error;
    if (!isScreen || error.problem?.code === "not-found") return error.message;
  }
  if (isScreen) return undefined;
  await ensurePlayer();
  return tokens.has(latestPlayerId() ?? "") ? NEEDS_COOKIES : undefined;
}

export function openSocket(code: string, isScreen: boolean, listener: Listener): RoomSocket {
  let timers: ReturnType<typeof setTimeout>[] = [];
  let overdue: ReturnType<typeof setTimeout> | undefined;
  let wasOpen = false;
  let isClosed = false;

  async function address(): Promise<string> {
    const reason = !wasOpen && (await whyRefused(code, isScreen));
    wasOpen = false;
    if (reason) shutOut(reason);
    const path = `/api/v1/rooms/${encodeURIComponent(code)}/socket${isScreen ? "?screen" : ""}`;
    return location.origin.replace("http", "ws") + path;
  }

  const socket = new ReconnectingWebSocket(address, undefined, RETRYING);
  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  const rejoin = (): void => void (isClosed || socket.reconnect(CLOSE_CODES.interrupted));
  const send = (message: ClientMessage): void =>
    void (isOpen() && socket.send(JSON.stringify(message)));
  // A device's own clock may have stood still while it slept.
  const stopListening = onReturn(() => (isOpen() ? send({ type: "sync" }) : rejoin()));

  function close(onPurpose: boolean): void {
    if (isClosed) return;
    isClosed = true;
    stopListening();
    clearTimeout(overdue);
    timers.forEach(clearTimeout);
    socket.close(onPurpose ? 1000 : CLOSE_CODES.interrupted);
  }

  function shutOut(reason: string): void {
    close(true);
    listener.onShutOut(reason);
  }

  /** Each beat is timed from the last one's answer, since a hidden tab's intervals all but stop. */
  function beat(pause: number): void {
    timers.forEach(clearTimeout);
    timers = [setTimeout(() => socket.send(PING), pause), setTimeout(rejoin, SILENCE_MS)];
  }

  /** A room's alarm can be a minute late, and any message makes it look at the clock. */
  function askAtDeadline({ phase, paused, remainingMs }: RoomView): void {
    clearTimeout(overdue);
    if (paused || phase === "lobby" || phase === "over") return;
    overdue = setTimeout(() => send({ type: "sync" }), remainingMs + ALARM_MS);
  }

  socket.addEventListener("open", () => {
    wasOpen = true;
    beat(0);
  });
  socket.addEventListener("message", ({ data }) => {
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "state") askAtDeadline(message);
    if (message.type === "pong") beat(PING_MS);
    else listener.onMessage(message);
  });
  socket.addEventListener("error", () => isClosed || listener.onLost());
  socket.addEventListener("close", ({ code: why, reason }) => {
    timers.forEach(clearTimeout);
    if (why === CLOSE_CODES.shutOut) shutOut(reason);
    else if (!isClosed) listener.onLost();
  });
  return { send, rejoin, close };
}
