import { newCode, type Person, readCode, roomPath, type Settings } from "@wordhand/engine/rooms";
import { secureRandom } from "../../platform/random.ts";
import { callRoom, callRoomCodes } from "../../rpc/call.ts";
import { type EntryRefusal, NO_ROOM, socketRequest } from "../../rpc/shapes/rooms.ts";
import type { FoundRoom, RoomLink } from "../contract/rooms.ts";
import { refuseCrossSite } from "../http/guards.ts";
import { countedAddress } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { type Handlers, type RouteContext, siteUrl } from "../http/routes.ts";
import { asCaller, callerToken } from "../http/session.ts";
import { profileOf } from "../players/guests.ts";

/** An id that is no member's, for a visitor who is not a player yet. */
const A_NEWCOMER = "";

const TOO_MANY_CODES = "Too many wrong codes have been tried from this network. Wait a minute.";

function problemOf({ code, detail }: EntryRefusal): Problem {
  return new Problem(code, detail);
}

/** The code as its room has it. Only a code that has been given out ever reaches an object. */
async function requireCode(c: RouteContext, typed: string, player?: string): Promise<string> {
  const code = readCode(typed);
  const isPastCap = c.req.header("CF-Wordhand-Members-Only") !== undefined;
  const asker = { player, address: countedAddress(c), isPastCap };
  const answer = code && (await callRoomCodes(c.env, (codes) => codes.check(code, asker)));
  if (answer === "too-many") throw new Problem("rate-limited", TOO_MANY_CODES);
  if (!code || answer === "wrong") throw problemOf(NO_ROOM);
  return code;
}

async function callingPerson(c: RouteContext): Promise<Person> {
  return (await asCaller(c, (shard, token) => shard.profile(token))).player;
}

function linkTo(c: RouteContext, code: string): RoomLink {
  return { code, url: siteUrl(c, roomPath(code)) };
}

async function makeRoom(c: RouteContext, settings: Settings): Promise<RoomLink> {
  const host = await callingPerson(c);
  for (;;) {
    const code = newCode(secureRandom());
    if (!(await callRoom(c.env, code, (room) => room.open(code, settings, host)))) continue;
    // Listed second, since it is the room that takes its code off the list again.
    await callRoomCodes(c.env, (codes) => codes.add(code, host.id));
    return linkTo(c, code);
  }
}

async function findRoom(c: RouteContext, typed: string): Promise<FoundRoom> {
  const id = (await profileOf(c, callerToken(c)))?.player.id;
  const code = await requireCode(c, typed, id);
  const answer = await callRoom(c.env, code, (room) => room.knock(id ?? A_NEWCOMER));
  if ("detail" in answer) throw problemOf(answer);
  return { ...linkTo(c, code), playing: answer.playing };
}

async function joinRoom(c: RouteContext, typed: string, isScreen: boolean): Promise<Response> {
  // A socket is a GET that carries the cookie, and no browser keeps another site from opening one.
  refuseCrossSite(c);
  const visitor = isScreen ? null : await callingPerson(c);
  const code = await requireCode(c, typed, visitor?.id);
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    throw new Problem("malformed", "This address is a WebSocket: ask for it with Upgrade.");
  }
  const answer = await callRoom(c.env, code, (room) => room.fetch(socketRequest(visitor)));
  if (!answer.webSocket) throw problemOf(await answer.json());
  // A new answer, since a fetched one's headers cannot be added to.
  return new Response(null, { status: 101, webSocket: answer.webSocket });
}

export const roomHandlers = {
  "POST /rooms": (c, { body }) => makeRoom(c, body),
  "GET /rooms/{code}": (c, { params }) => findRoom(c, params.code),
  "GET /rooms/{code}/socket": (c, { params, query }) => joinRoom(c, params.code, "screen" in query),
} satisfies Partial<Handlers>;
