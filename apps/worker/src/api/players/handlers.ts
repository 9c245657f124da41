import { getCookie } from "hono/cookie";
import type { Profile } from "../../rpc/shapes/players.ts";
import type { Guest, Me } from "../contract/players.ts";
import { cookieToken, keepInCookie, PLAYER_COOKIE, writeCookie } from "../http/cookies.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller, callerToken, holderOf } from "../http/session.ts";
import { newGuest, profileOf, restoreGuest } from "./guests.ts";
import { requireName } from "./names.ts";
import { trophiesOf } from "./trophies.ts";

async function createGuest(c: RouteContext): Promise<Guest> {
  const known = await profileOf(c, cookieToken(c));
  const guest = await newGuest(c);
  // A guest's cookie is their only key, so a live one is never replaced.
  if (!known) keepInCookie(c, guest);
  return guest;
}

/** Who is playing, given whose the caller's token is. If it is nobody's, a kept guest comes back. */
export async function whoIsPlaying(c: RouteContext, profile: Profile | null): Promise<Me> {
  const token = callerToken(c);
  const isBrowser = token === cookieToken(c);
  if (profile) {
    const { id } = profile.player;
    if (isBrowser && getCookie(c, PLAYER_COOKIE) !== id) writeCookie(c, PLAYER_COOKIE, id);
    return profile;
  }
  const last = await holderOf(c, token);
  const restored = isBrowser ? await restoreGuest(c) : null;
  const deleted = last?.is === "deleted" ? last.player.id : undefined;
  return { ...(restored ?? { player: null }), deleted };
}

export const playerHandlers = {
  "POST /players": createGuest,
  "GET /me": async (c) => whoIsPlaying(c, await profileOf(c, callerToken(c))),
  "PATCH /me": async (c, { body }) => {
    const name = await requireName(body.name);
    return asCaller(c, (shard, token) => shard.changeSelf(token, { name, nameChosen: 1 }));
  },
  // The cookie stays, so that a tab that misses this answer can still be told of the deletion.
  "DELETE /me": async (c) => {
    await asCaller(c, (shard, token) => shard.changeSelf(token, { deleted: 1 }));
  },
  "GET /me/stats/{game}": (c, { params }) =>
    asCaller(c, (shard, token) => shard.stats(token, params.game)),
  "GET /me/trophies": trophiesOf,
} satisfies Partial<Handlers>;
