import { secureRandom } from "../../platform/random.ts";
import { hashOf, newKey } from "../../rpc/keys.ts";
import type { Profile } from "../../rpc/shapes/players.ts";
import { callShard, openShardNear } from "../../rpc/shards.ts";
import type { Guest, Me } from "../contract/players.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import {
  asCaller,
  callerToken,
  cookieToken,
  forgetCookie,
  keepInCookie,
  withToken,
} from "../http/session.ts";
import { generateName, requireName } from "./names.ts";
import { trophiesOf } from "./trophies.ts";

function profileOf(c: RouteContext, token: string | undefined): Promise<Profile | null> {
  return withToken(c, token, (shard, hash) => shard.profile(hash));
}

async function createGuest(c: RouteContext): Promise<Guest> {
  const known = await profileOf(c, cookieToken(c));
  const shard = await openShardNear(c.env, c.req.raw.cf?.continent);
  const player = { id: newKey(shard.number, "id"), name: generateName(secureRandom()) };
  const token = newKey(shard.number, "secret");
  const hash = await hashOf(token);
  await callShard(c.env, shard, (stub) => stub.signUp(player, hash));
  // A guest's cookie is their only key, so a live one is never replaced.
  if (!known) keepInCookie(c, token, player);
  return { player, token };
}

async function whoIsCalling(c: RouteContext): Promise<Me> {
  const token = callerToken(c);
  const profile = await profileOf(c, token);
  if (profile && token && token === cookieToken(c)) keepInCookie(c, token, profile.player);
  return profile ?? { player: null };
}

export const playerHandlers = {
  "POST /players": createGuest,
  "GET /me": whoIsCalling,
  "PATCH /me": async (c, { body }) => {
    const name = await requireName(body.name);
    return asCaller(c, (shard, token) => shard.changeSelf(token, { name }));
  },
  "DELETE /me": async (c) => {
    await asCaller(c, (shard, token) => shard.changeSelf(token, { deleted: 1 }));
    forgetCookie(c);
  },
  "GET /me/stats/{game}": (c, { params }) =>
    asCaller(c, (shard, token) => shard.stats(token, params.game)),
  "GET /me/trophies": trophiesOf,
} satisfies Partial<Handlers>;
