import { DurableObject } from "cloudflare:workers";
import type { Version } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import * as rules from "@wordhand/engine/rooms";
import type { Env } from "../../env.ts";
import { logFailure } from "../../platform/log.ts";
import { secureRandom } from "../../platform/random.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callRoomCodes } from "../../rpc/call.ts";
import { type EntryRefusal, NO_ROOM, visitorOf } from "../../rpc/shapes/rooms.ts";
import { dealingVersion } from "../../rpc/spelling.ts";
import { endOf, type RoomRecord, readRecord, wakeAt, writeRecord } from "./record.ts";
import { accept, closeSilent, isFlooding, openSockets, ownerOf, send, shutOut } from "./sockets.ts";

/** A close that its sender asked for, with a code of 1000 or with none. */
const ON_PURPOSE = [1000, 1005];

const ENDED = "This room has ended.";
const DELETED = "This account has been deleted.";
const TOO_FAST = { code: "rate-limited", detail: "That is too many messages. Wait a moment." };
const ONLY_WATCHING = { code: "forbidden", detail: "A shared screen only watches." };

const random = secureRandom();

function surroundings(env: Env): rules.Surroundings {
  const list: rules.Surroundings["list"] = (version, name) => lexicon(version as Version, name);
  return { now: Date.now(), random, dictionary: dealingVersion(env), list };
}

/**
 * One live room. The rules are the engine's: this stores their state, keeps their clock with an alarm
 * and tells the sockets. The runtime sends nothing until what was written before it is durable, so a
 * state that shows a move is also its acknowledgement.
 */
export class Room extends DurableObject<Env> {
  #record = readRecord(this.ctx.storage);
  #alarmAt = Number.POSITIVE_INFINITY;
  /** How soon a socket could be found dead, as of the last look. */
  #silentIn = Number.POSITIVE_INFINITY;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(rules.PING, rules.PONG));
  }

  /** Makes the room, unless its code is already another's. */
  open(code: string, settings: rules.Settings, host: rules.Person): boolean {
    if (this.#record) return false;
    const now = Date.now();
    this.#store({ room: rules.newRoom(code, settings, host, now), usedAt: now });
    return true;
  }

  /** Why a player may not join, or else whether they are wanted in a game. */
  knock(id: string): EntryRefusal | { playing: boolean } {
    const room = this.#catchUp()?.room;
    if (!room) return NO_ROOM;
    return rules.refuseEntry(room, id, Date.now()) ?? { playing: rules.isPlaying(room, id) };
  }

  /** For a player who has deleted their account. */
  forget(id: string): void {
    if (!this.#catchUp()) return;
    for (const socket of openSockets(this.ctx, id)) shutOut(socket, DELETED);
    this.#apply({ type: "forget", by: id });
  }

  override fetch(request: Request): Response {
    const visitor = visitorOf(request);
    const room = this.#catchUp()?.room;
    const refusal = room ? visitor && rules.refuseEntry(room, visitor.id, Date.now()) : NO_ROOM;
    if (refusal) return Response.json(refusal, { status: 409 });
    const { 0: theirs, 1: ours } = new WebSocketPair();
    accept(this.ctx, ours, visitor?.id ?? null);
    if (visitor) this.#apply({ type: "join", by: visitor.id, name: visitor.name });
    else this.#tell([ours]);
    return new Response(null, { status: 101, webSocket: theirs });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const isLimited = this.env.WORDHAND_RATE_LIMITS !== "off" && isFlooding(socket);
    const refusal = isLimited ? TOO_FAST : this.#receive(socket, data);
    if (refusal) send(socket, { type: "refused", ...refusal });
  }

  override webSocketClose(socket: WebSocket, code: number): void {
    socket.close(1000);
    const by = ownerOf(this.ctx, socket);
    if (by === null || openSockets(this.ctx, by).length > 0) return;
    this.#apply({ type: "drop", by, onPurpose: ON_PURPOSE.includes(code) });
  }

  override webSocketError(): void {
    this.#catchUp();
  }

  override async alarm(): Promise<void> {
    this.#alarmAt = Number.POSITIVE_INFINITY;
    const code = this.#record?.room.code;
    if (this.#catchUp() || !code) return;
    for (const socket of openSockets(this.ctx)) shutOut(socket, ENDED);
    try {
      await callRoomCodes(this.env, (codes) => codes.remove(code));
      await this.ctx.storage.deleteAll();
      this.#record = undefined;
    } catch (error) {
      logFailure("room-deletion", error);
      await this.ctx.storage.setAlarm(Date.now() + 10 * MINUTE_MS);
    }
  }

  #receive(socket: WebSocket, data: string | ArrayBuffer): Omit<rules.Refused, "type"> | undefined {
    const room = this.#catchUp()?.room;
    if (!room) return NO_ROOM;
    const message = rules.readMessage(rules.gameOf(room), data);
    if (message.type === "refused") return message;
    const by = ownerOf(this.ctx, socket);
    if (message.type === "ping") return void send(socket, { type: "pong" });
    if (message.type === "sync") return void this.#tell([socket]);
    if (message.type === "previous") {
      const state = rules.previousView(room, surroundings(this.env), by);
      return void send(socket, { type: "previous", state });
    }
    if (by === null) return ONLY_WATCHING;
    if (message.type !== "react") return this.#apply({ ...message, by });
    for (const each of openSockets(this.ctx)) {
      send(each, { type: "reaction", player: by, reaction: message.reaction });
    }
    return undefined;
  }

  #apply(event: rules.RoomEvent): rules.RoomRefusal | undefined {
    const before = this.#living()?.room;
    const room = before && rules.reduce(before, event, surroundings(this.env));
    if (!room || rules.isRefused(room)) return room;
    if (room !== before) this.#store({ room, usedAt: Date.now() });
    if (event.type === "remove" && room !== before) {
      for (const socket of openSockets(this.ctx, event.player)) shutOut(socket, rules.REMOVED);
    }
    // A draft or a repeat changes nothing that anyone else can see.
    const isPrivate =
      room === before || (event.type === "draft" && room.match?.phase === before?.match?.phase);
    this.#tell(openSockets(this.ctx, isPrivate ? event.by : undefined));
    return undefined;
  }

  /**
   * Brings the room up to date with its sockets and the clock, and sets its alarm. Every call begins
   * here, since a restart drops sockets without a word and an alarm may ring late.
   */
  #catchUp(): RoomRecord | undefined {
    const before = this.#living();
    if (!before) return undefined;
    const now = Date.now();
    const match = rules.runningMatch(before.room);
    this.#silentIn = closeSilent(this.ctx, match !== undefined && now >= match.deadline);
    const connected = openSockets(this.ctx).map((socket) => ownerOf(this.ctx, socket));
    const record = {
      ...before,
      room: rules.roomAt(rules.keepOnly(before.room, connected, now), now),
    };
    if (record.room === before.room) {
      this.#setAlarm(record);
    } else {
      this.#store(record);
      this.#tell(openSockets(this.ctx));
    }
    return record;
  }

  /** Setting an alarm is a write, so one that will ring too early is left to ring. */
  #setAlarm(record: RoomRecord): void {
    const at = wakeAt(record, this.#silentIn, Date.now());
    if (at >= this.#alarmAt) return;
    this.#alarmAt = at;
    void this.ctx.storage.setAlarm(at);
  }

  #living(): RoomRecord | undefined {
    return this.#record && Date.now() < endOf(this.#record) ? this.#record : undefined;
  }

  #store(record: RoomRecord): void {
    writeRecord(this.ctx.storage, record);
    this.#record = record;
    this.#setAlarm(record);
  }

  #tell(sockets: WebSocket[]): void {
    if (!this.#record) return;
    const viewOf = rules.viewsOf(this.#record.room, surroundings(this.env));
    // Views differ only in `you`, so the rest, which is long in a reveal, is written once.
    const { you: _, ...shared } = viewOf(null);
    const opening = JSON.stringify(shared).slice(0, -1);
    for (const socket of sockets) {
      const { you } = viewOf(ownerOf(this.ctx, socket));
      send(socket, `${opening},"you":${JSON.stringify(you)}}`);
    }
  }
}
