/** A room's sockets. The runtime holds them while the room hibernates, each tagged with its owner. */
import { CLOSE_CODES, type ServerMessage, SILENCE_MS } from "@wordhand/engine/rooms";
import { isWithin } from "../../platform/time.ts";

const SCREEN = "screen";
/** For each player, and for all the shared screens together. */
const MOST_SOCKETS = 4;
const MOST_MESSAGES = 50;
const MESSAGES_COUNTED_MS = 10_000;

/** A room hibernates only after a quiet spell, so these counts need not outlive it. */
const sent = new WeakMap<WebSocket, { since: number; count: number }>();

export function openSockets(ctx: DurableObjectState, tag?: string): WebSocket[] {
  return ctx.getWebSockets(tag).filter(({ readyState }) => readyState === WebSocket.OPEN);
}

/** The id of the player whose socket this is, or `null` for a shared screen. */
export function ownerOf(ctx: DurableObjectState, socket: WebSocket): string | null {
  const [tag = SCREEN] = ctx.getTags(socket);
  return tag === SCREEN ? null : tag;
}

/** Sends a message, or one that is already JSON. */
export function send(socket: WebSocket, message: ServerMessage | string): void {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(typeof message === "string" ? message : JSON.stringify(message));
}

/** Closes a socket in a way that tells its owner not to reconnect, and why. */
export function shutOut(socket: WebSocket, reason: string): void {
  socket.close(CLOSE_CODES.shutOut, reason);
}

/** Takes a new socket. If its owner has too many, the oldest goes, since it may well be dead. */
export function accept(ctx: DurableObjectState, socket: WebSocket, owner: string | null): void {
  const tag = owner ?? SCREEN;
  const newestFirst = openSockets(ctx, tag).sort(
    (a, b) => b.deserializeAttachment() - a.deserializeAttachment(),
  );
  for (const old of newestFirst.slice(MOST_SOCKETS - 1)) {
    shutOut(old, "This room is open in too many other windows.");
  }
  ctx.acceptWebSocket(socket, [tag]);
  socket.serializeAttachment(Date.now());
}

/** Counts a message, and says whether it is one too many. */
export function isFlooding(socket: WebSocket): boolean {
  const before = sent.get(socket);
  const isCounting = before && isWithin(MESSAGES_COUNTED_MS, before.since);
  const { since, count } = isCounting ? before : { since: Date.now(), count: 0 };
  sent.set(socket, { since, count: count + 1 });
  return count >= MOST_MESSAGES;
}

/**
 * Closes the sockets whose heartbeat has stopped, and says how soon another could be found to have.
 * Each is measured against the latest heartbeat in the room, so a stall of the server's own drops
 * nobody. At a deadline the measure is the clock, since a room whose Wi-Fi has failed must pause. A
 * program that sends no heartbeat is left alone.
 */
export function closeSilent(ctx: DurableObjectState, isDeadline: boolean): number {
  const beats = openSockets(ctx).flatMap((socket) => {
    const at = ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime();
    return at ? { socket, at } : [];
  });
  const cutOff = (isDeadline ? Date.now() : Math.max(...beats.map(({ at }) => at))) - SILENCE_MS;
  for (const { socket, at } of beats) {
    if (at <= cutOff) socket.close(CLOSE_CODES.interrupted, "The heartbeat stopped.");
  }
  return Math.min(...beats.map(({ at }) => at - cutOff).filter((margin) => margin > 0));
}
