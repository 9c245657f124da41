import type { Profile } from "../../rpc/shapes/players.ts";
import type { Guest, Me } from "../contract/players.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { asCaller, callerToken, cookieToken, forgetCookie, keepInCookie } from "../http/session.ts";
import { newGuest, profileOf, renewKeptGuests, restoreGuest } from "./guests.ts";
import { requireName } from "./names.ts";
import { trophiesOf } from "./trophies.ts";

async function createGuest(c: RouteContext): Promise<Guest> {
  const known = await profileOf(c, cookieToken(c));
  const guest = await newGuest(c);
  // A guest's cookie is their only key, so a live one is never replaced.
  if (!known) keepInCookie(c, guest.token, guest.player);
  return guest;
}

/** Renews a browser's cookies, given whose its token is. If it is nobody's, a kept guest comes back. */
export async function settleCookies(
  c: RouteContext,
  profile: Profile | null,
): Promise<Profile | null> {
  const token = callerToken(c);
  if (token !== cookieToken(c)) return profile;
  if (!profile || !token) return restoreGuest(c);
  keepInCookie(c, token, profile.player);
  renewKeptGuests(c);
  return profile;
}

async function whoIsCalling(c: RouteContext): Promise<Me> {
  return (await settleCookies(c, await profileOf(c, callerToken(c)))) ?? { player: null };
}

export const playerHandlers = {
  "POST /players": createGuest,
  "GET /me": whoIsCalling,
  "PATCH /me": async (c, { body }) => {
    const name = await requireName(body.name);
    return asCaller(c, (shard, token) => shard.changeSelf(token, { name, nameChosen: 1 }));
  },
  "DELETE /me": async (c) => {
    await asCaller(c, (shard, token) => shard.changeSelf(token, { deleted: 1 }));
    forgetCookie(c);
  },
  "GET /me/stats/{game}": (c, { params }) =>
    asCaller(c, (shard, token) => shard.stats(token, params.game)),
  "GET /me/trophies": trophiesOf,
} satisfies Partial<Handlers>;
